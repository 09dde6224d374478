package herald.rules.diplomacy.orders;

import herald.game.prose.Thesaurus;
import herald.game.text.Spelling;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lists the words that orders are written in, other than names. */
final class OrderWords {
    static final List<String> NUMBERS = List.of("one", "two", "three", "four", "five", "six");

    private static final PhraseIndex<TokenKind> WORDS = new PhraseIndex<>();
    private static final List<String> COMMON = List.of(
            "supports support convoys convoy holds moves attacks retreats disbands build remove waive army fleet dislodged"
                    .split(" "));

    /** Abbreviations, including those of e-mail judges. A word that is also a prefix of a province's name is read as the province. */
    private static final Map<TokenKind, Set<String>> SHORT = new EnumMap<>(Map.of(
            TokenKind.ARMY, Set.of("amy"),
            TokenKind.MOVE, Set.of("mov", "mto", "cto", "att", "atk"),
            TokenKind.HOLD, Set.of("hld", "u"),
            TokenKind.CONVOY, Set.of("t", "cv", "cvs", "trans"),
            TokenKind.RETREAT, Set.of("rto", "retr"),
            TokenKind.DISBAND, Set.of("dsb", "dis", "disb", "rem"),
            TokenKind.BUILD, Set.of("bld"),
            TokenKind.WAIVE, Set.of("wve")));

    static {
        words(
                TokenKind.ARMY,
                "a, army, armies, troops, soldiers, legion, legions, infantry, regiment, regiments, men, warriors, battalion, brigade, garrison of, second army");
        words(
                TokenKind.FLEET,
                "f, fleet, fleets, flt, navy, navies, ships, squadron, armada, flotilla, warships, boat, boats, vessels, galleys, sailors, second fleet");
        words(
                TokenKind.DISLODGED,
                "dislodged, dislodgement, forced out, driven out, pushed out, forced, defeated, beaten, has to retreat, have to retreat, must retreat, needs to retreat");
        words(TokenKind.NEEDED, "necessary, needed, need be");
        words(
                TokenKind.BACKED,
                "supported, backed, backed up, helped, aided, assisted, reinforced, bolstered, seconded, strengthened, defended, protected, guarded, has support, has the support");
        verbs(
                TokenKind.BACKED,
                "get support, get the support, receive support, need support, want support, request support, ask for support, accept support, get help");
        words(TokenKind.TO, "to");
        words(
                TokenKind.MOVE,
                "m, mt, mv, into, unto, in to, on to, over to, across to, back to, back into, onto, towards, toward, upon, offensive, invasion, movement, onslaught");
        verbs(
                TokenKind.MOVE,
                "move, go, attack, march, sail, advance, invade, enter, head, proceed, travel, take, capture, seize, occupy, assault, storm, steam, strike, push, send, return, cross, conquer, charge, claim, relocate, redeploy, make for, set sail, set out, set course, ride, walk, liberate, annex, dislodge, retake, venture, land, come, take over, leave for, depart for, lay siege to, besiege");
        verbs(
                TokenKind.MOVE,
                "deploy, transfer, press, descend, raid, set off, set a course, weigh anchor, cruise, dock, put in at, put out, put to sea, voyage, journey, navigate, steer, rush, hurry, race, sweep, swing, shift, trek, limp, pour, overrun, grab, secure, recapture, reclaim, hit, bounce, contest, assail, disembark, arrive, reposition, manoeuvre, maneuver, make landfall");
        verbs(
                TokenKind.MOVE,
                Thesaurus.GAITS.replace("|", ", ") + ", tap, backfill, follow into, follow to, cut support in");
        words(
                TokenKind.HOLD,
                "h, xxx, held, stood, not move, not moving, no move, nothing, sits, sit, sitting, in place, unordered, digs in, dig in, against attack, against any attack, against all attacks, against all comers");
        verbs(
                TokenKind.HOLD,
                "hold, stand, stay, remain, wait, rest, halt, keep, hold on to, hold onto, stand by, anchor, idle, drop anchor, keep station, patrol, entrench, camp, hunker down, hold the line, hold the fort, pass");
        words(TokenKind.GUARD, "defence, defense");
        verbs(TokenKind.GUARD, "defend, guard, protect, garrison, fortify");
        words(TokenKind.SUPPORT, "s, sm, sh, sup, supp, supt, spt, sups, assistance, backup, behind it, behind them");
        verbs(
                TokenKind.SUPPORT,
                "support, back, back up, help, aid, assist, reinforce, bolster, second, stand behind, join, join in, cover, shore up, prop up, lend a hand, give a hand, strengthen, side with");
        words(TokenKind.CONVOY, "c, conv, cvy, shipped, by sea, via sea, by ship, by boat, by water, over sea");
        verbs(
                TokenKind.CONVOY,
                "convoy, carry, ferry, transport, convey, ship, bring, escort, pick up, lift, board, embark");
        words(TokenKind.RETREAT, "r, ret");
        verbs(TokenKind.RETREAT, "retreat, flee, escape, run, run away");
        verbs(TokenKind.WITHDRAW, "withdraw, fall back, pull, pull back, pull out, retire");
        words(
                TokenKind.DISBAND,
                "d, otb, off the board, off board, off the map, removal, removals, rid of, has to go, must go");
        verbs(
                TokenKind.DISBAND,
                "disband, remove, destroy, dissolve, scuttle, scrap, dismiss, decommission, demobilise, demobilize, stand down, lay down its arms, lay down their arms, disarm, eliminate, kill, sink, give up, take away, delete, lose, surrender");
        words(TokenKind.BUILD, "b, built, new");
        verbs(
                TokenKind.BUILD,
                "build, raise, recruit, construct, create, commission, muster, add, lay down, train, levy, enlist, conscript, mobilise, mobilize");
        verbs(TokenKind.WAIVE, "waive, forgo, forego, skip, postpone, save, defer");
        verbs(TokenKind.TRANSFORM, "transform, convert, become, change into, change to, turn into");
        words(TokenKind.CONCEDE, "concession");
        verbs(TokenKind.CONCEDE, "concede, concede defeat, concede the game");
        words(TokenKind.DRAW, "draw, dias");
        words(TokenKind.FROM, "from, out of, leaves, leave");
        words(TokenKind.BY, "by, with, via, using, through, across, over, aboard");
        words(TokenKind.AGAINST, "against, v, vs, versus");
        words(TokenKind.IF, "if, unless, when, provided, as long as, so long as, in case, in the event");
        words(
                TokenKind.NOT,
                "not, no, never, don't, doesn't, won't, cannot, can't, without, except, instead of, rather than");
        verbs(
                TokenKind.NOT,
                "cancel, ignore, reject, refuse, decline, oppose, revoke, retract, veto, disregard, forget");
        words(
                TokenKind.ALL,
                "all, every, everything, everyone, everybody, both, each, the rest, everything else, everyone else");
        NUMBERS.forEach(number -> WORDS.add(number, TokenKind.NUMBER));
        words(
                TokenKind.AND,
                "and, plus, as well as, or, then, else, otherwise, failing that, while, whilst, also, but, if not, if that fails, if that is not possible, if not possible, if it cannot, if it can't, if blocked");
        words(TokenKind.FILLER, """
                the, an, my, our, his, her, their, its, your, this, that, these, those, in, at, on, of, off, for, as, so, i, we, it, he, she, they, me, us, him, them, \
                itself, will, shall, would, should, must, may, can, could, is, are, be, am, was, been, being, has, have, do, does, please, thanks, thank you, now, again, \
                once, more, still, just, too, there, here, up, out, down, forth, forward, forwards, onward, onwards, ahead, away, home, fast, firm, put, tight, ground, \
                position, where, which, who, currently, stationed, based, located, lying, unit, units, force, forces, province, territory, sea, seas, ocean, \
                coast, port, island, city, centre, center, order, orders, ordered, let, like, love, another, other, others, own, first, next, last, \
                turn, season, year, time, spring, fall, autumn, winter, yes, aye, favour, favor, hereby, instead, effort, bid, fire, full, way, well, fresh, by land, via land, overland, preference, preferences, \
                if possible, if it can, no convoy, not by convoy, without convoy, getting, remaining, steady, made, led, happy with, set, isle, harbour, harbor, waters, border, boys, lads, asap""");
        verbs(
                TokenKind.FILLER,
                "want, wish, give, lend, provide, offer, try, attempt, use, continue, vote, propose, accept, agree, call, request, ask, choose, need, get, make, launch, intend, prefer, place, order");
    }

    private OrderWords() {}

    static PhraseIndex.@Nullable Hit<TokenKind> at(List<Word> words, int start) {
        return WORDS.at(words, start);
    }

    static Optional<TokenKind> abbreviated(String key) {
        return SHORT.keySet().stream()
                .filter(kind -> SHORT.getOrDefault(kind, Set.of()).contains(key))
                .findFirst();
    }

    /** Suggests the common order word of which the text is probably a misspelling. */
    static Optional<String> nearest(String text) {
        return text.length() < 4 ? Optional.empty() : Spelling.nearest(text, COMMON);
    }

    private static void words(TokenKind kind, String list) {
        Stream.of(list.split(", ")).forEach(word -> WORDS.add(word, kind));
    }

    /** Adds each verb with its regular endings. A form that is not English, such as "gos", does no harm. */
    private static void verbs(TokenKind kind, String list) {
        for (String phrase : list.split(", ", -1)) {
            String verb = phrase.split(" ", 2)[0];
            String rest = phrase.substring(verb.length());
            String stem = verb.replaceFirst("e$", "");
            String softened = stem.replaceFirst("y$", "i");
            Stream.of(verb, verb + "s", softened + "es", softened + "ed", stem + "ed", stem + "ing")
                    .forEach(form -> WORDS.add(form + rest, kind));
        }
    }
}
