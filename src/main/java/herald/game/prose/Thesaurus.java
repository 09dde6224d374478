package herald.game.prose;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Lists the hobby's synonyms for the words in a rule set's phrases. A phrase that has an entry's first word accepts the words after the
 * equals sign in its place. The words after the plus sign add no meaning, and are skipped when they stand beside it.
 */
public final class Thesaurus {
    /** Verbs that tell how a force travels, and so mean no more than "move". */
    public static final String GAITS =
            "trudge|tramp|plod|stomp|stride|step|shuffle|creep|sneak|slip|slide|dash|race|speed|sprint|hasten|spur|thunder|smash|roll|rumble|sweep|swing|circle|wander|venture|journey|trek|hike|hop|pop|nip|surge|pour|skirmish|scurry|scamper|sidle|inch|drift|dart|ease|reposition|manoeuvre|maneuver";

    private static final String PRICE =
            "[for|at|costing|cost|pay|spend|use|with] [the] # gp|g|gold|dinars|d|ep|rp|coins [to|on|and], use it|them|that to, cost #, # gold pieces|coins, pay # to, at a cost of # [gp|gold|dinars|ep|rp], = # gp|gold|dinars|d|ep, leaves # gp|gold|dinars|ep, with|from|using my|his|its|the [own] gold|money|treasury|purse";
    private static final String REFUSAL =
            "decline|refuse|avoid [the] battle|combat|fight [and|by], decline|refuse to fight [and], won't fight [and], will|does not fight [and], rather than fight, give ground and, does|will not give battle [and], without a fight|battle, without fighting";
    private static final String ONWARD = """
            out to|into, in|at|round|around|out|hard|fast, first to|into|via|through, mountains|province|region|area, across|over the border, the border, in good order, in line|column|formation, \
            one|two|three|four|# space|step|point|area|province|hex|inch|inches, # ", on|off|onward|forward|forth|ahead|up|down|over|across|for|upon|home, north|south|east|west|inland, \
            up|down|along|by [the] road|coast, and claim|explore|occupy it, in force, at full speed, with all speed|haste, with [all] [his|her|their|its|my|the] [whole|entire] army|men|troops|force|knights|host, \
            his|her|their|the [whole|entire] army|men|force|troops|host|horses, and stop|halt|stay|wait|camp|rest [there] [for the night], \
            and end his|her|its|their move|turn there, where he|she|it|they stop|halt|stay, and take it, keep [the] same facing""";

    private static final String ENTRIES = """
            move = march|go|ride|head|advance|proceed|travel|send|return|relocate|shift|push|walk|run|rush|hurry|cross|continue|redeploy|mv|bring|take|lead|gallop|trot|canter|withdraw|retire|retreat|limp|expand|put|GAITS, come back|up|down|over, edge|scout forward|ahead|up, \
            carry|fan on|out, sally forth, wheel round|around, form up, take up [a] position, end his|her|its|their move, take|follow the [coast] road|route, give ground, pull|fall|drop back, \
            set out|off, make|leave|depart for, make his|her|its|their way, press on, is|are sent|moved|off, enter, occupy|get, be sent|moved, move|march|ride|set|head out|off, dispatch|despatch|forward|onward|onwards|deploy|migrate|motor|mvs, double|turn back, strike out, break out, sally out, make haste, be off, order|direct|off, back to, descend on|upon, reach, bear down on|upon, close in on, make tracks for + ONWARD, with them|it, in the direction of, to the relief|aid of, end his|her|its|their move|turn
            attack = invade|assault|storm|strike|hit|besiege|capture|seize|conquer|engage|charge|raid|retake, lay siege to, fall on|upon, \
            go after, launch|make|mount an attack|assault, make a hostile move|entry, march|move|advance|ride|go [in|out] against, overrun|assail + on|against|at|into
            sail = go|head|cruise|row|steer|return|proceed|send|voyage|slip|put, leave port for, set sail|out|off|course, put to sea, make for, leave port|harbour, put out, weigh anchor, make sail, dispatch|despatch|travel|bring|take|run|advance, cast off [for], shape a course + ONWARD
            hold = stay|remain|wait|rest|halt|stand|sit|camp|keep|guard|defend, dig in, do nothing, [make] no move [for] + put|still|firm|fast|tight|steady|stationary|fire|ground|position|here|there|home, \
            at home, the line, and see, as he|she|it|they is|are, \
            in place|position|port|town|camp|reserve, where he|she|it|they is|are
            stand = hold + firm|fast|ground|position, to fight, and fight
            retreat = withdraw|retire|flee|run|escape|evacuate|limp|scurry|slink|evade, take|seek refuge|shelter [in|at], slip away, fall|pull|draw back, pull [out], regroup, scarper|bolt|scuttle|stagger|hobble + away|home|towards|on|for, in the direction of, to safety, in good order
            fall = pull|draw|drop|run + on, REFUSAL
            withdraw = + REFUSAL
            recruit = buy|raise|purchase|enlist|levy|muster|train|add|build|get|make, call up, SPEND, recruitment|conscript|draft|acquire, sign up + new|another|me, PRICE, for the garrison, as [a] garrison, to|into his army, himself|herself|itself
            raise = purchase|enlist|muster|levy|create|form|build|buy|recruit|field, call up, SPEND, assemble|gather|mobilise|mobilize|conscript|draft|establish|train|recruitment + new|further|small|large|fresh|native|another|strong|worth, [of] troops|men, PRICE, a second|third|fourth, more|brand, me|us|myself|ourselves
            hire = employ|engage|appoint|buy, take on + new, PRICE
            build = construct|erect|found|make|buy|commission|establish|launch|add|put|place|new|order, SPEND, lay down, set|put up, start|begin [building], start|begin work|construction on|of, construction, raise + new|more|another|one, PRICE, from the shipyards, in the shipyards, me|us|myself|ourselves, harbour|harbor|shipyard
            upgrade = enlarge|expand|increase|grow|boost|raise|improve|bring|turn|make|develop|bump|promote|take, strengthen|enhance|build, beef|bulk|scale up + up, in size, size, from town, from #, PRICE, from a town, strong
            reinforce = replenish|refill|refit|heal|recover|restore|rebuild|resupply, top up, replace|recover [his|its|their] losses, rest and refit|recover|reinforce|replenish, make good his|its|their losses, reconstitute|revive, top + [up] to full [strength], [up] to strength, the ranks of, PRICE, to full size, [up] to full
            repair = fix|mend|refit, patch up, overhaul|restore + PRICE
            convert = [pay] for the conversion of, conversion of + PRICE, to my|our [own] side|cause|race|people
            disband = dismiss|remove|dissolve|demobilise|demobilize|scrap|discharge, get rid of, send home, stand down, pay off, sack|sell, let go, retire, lay off
            give = hand|pass|transfer|pay|lend|send|donate|gift|loan|grant|detach, gift of, contribute, dispatch|despatch|reassign|spare, turn, slip + over|across|purse|treasury|command, as [a] gift|tribute|present, gift|tribute|subsidy|sum of, with my|our compliments|thanks, on|along
            transfer = move|shift, swap|switch
            take = collect|draw|withdraw|grab|get|absorb|receive|borrow, pick up, take on|over, help himself to, take command|charge|control of, requisition|gather, pull + along, with him|her
            leave = drop|deposit|station|put|detach|place, post|keep + off|behind, as|for [a|the] garrison, to garrison|guard|hold it, to man the walls, on garrison duty
            cede = surrender|yield|give|hand|transfer|grant|gift, make over, sign over, turn|sign + over|up|away
            raze = burn|destroy|demolish|torch|level|sack, tear|pull down, flatten|ruin, set fire to, lay waste [to], wipe out, wipe, tear|knock + down, to the ground, off the map
            concede = surrender|abandon|yield|resign, give up + the field|day|game
            claim = take|grab|want
            release = free|ransom, set free, let go
            fight = lead|command, do the fighting, take command|charge, take the field, give battle, lead the attack|army|defence|assault, fight the battle, is my|our champion|fighter|choice, do battle, take this one, take [on] the|this fight|battle, is the one who|to fight, is the one fighting + for us|me, this one|battle, in the|this battle, the battle
            deploy = set|line|form|draw up, start|take|choose|pick|want|enter, come on, defend, place|put|station + table|board|map|along, of the table|board|map|field|battlefield
            invest = besiege|starve|blockade|surround, lay siege to, begin|start|continue|maintain [the|a] siege of, investment|siege|encircle, starve them|it out, settle down|in for a siege, sit down before + out, settle down|in to, into submission|surrender, the city|town, them, and starve it|them [out], and wait [for it to starve], to starve it|them [out], until it starves|falls|surrenders, camp|sit|wait outside to|and, dig in to|and
            assault = storm|attack + the walls [of], the city|town
            sortie = sally + forth
            board = embark, go|get aboard|on, go on board + onto|aboard|with
            land = disembark|unload, go|put ashore, drop off, is|are landed, drop, set down + off|ashore
            charge = attack|engage|hit, go in against, ride down, go for|at + into|against|home
            countercharge = counterattack, counter [-] charge|attack
            fire = shoot|loose|bombard|target|aim, let fly, open up, take a shot, open fire, lob|hurl|throw a rock|stone + upon
            flee = run|rout|escape|bolt, leave|quit the table|field, ride|move|go off the table|field, withdraw|retreat off [the] table|field + away, for it, for his|her|their life|lives, the battlefield, from the battle|battlefield
            join = attach, is|are attached, link up, fall in, take command|charge of, go|move|ride [up] to join, ride|move|go over|across to join, take his place with + up|with|himself
            reveal = show|unmask|uncover
            face = look, turn|wheel|swing|pivot|rotate [round|around] [on the spot] to [face], change facing, end|finish [up] facing + towards|due
            turn = wheel|pivot|rotate|swing + towards|due
            declare = go to, now at, it's + officially
            break = end|cancel|dissolve|terminate|renounce|leave|quit, break off, tear up, withdraw from, abandon|revoke|sever, pull out of, call off
            offer = propose|seek|request|make|form|sign|conclude|enter, agree [to], accept, ask|sue for, enter into, proposal
            sign = accept|conclude|ratify|seek, agree [to], enter into, ask|sue for, approve|confirm
            accept = take, yes to, agree [to], say yes to, ratify|sign|approve|welcome, take up
            ally = + myself|ourselves|themselves|itself
            support = help|assist|aid|back, back up, lend|give|provide [his|its|their] support [to|for], is in support of, move to support, send a detachment to [help|support|assist|aid], join in as|in support, lend a hand [to] + up
            treaty = agreement|pact|deal + accepted|agreed|offered|confirmed, is accepted|agreed|confirmed, [-] yes, proposed
            alliance = pact + accepted|agreed|offered|confirmed, is accepted|agreed|confirmed, [-] yes, proposed
            peace = truce + accepted|agreed|offered|confirmed, is accepted|agreed|confirmed, [-] yes, proposed
            leader = commander|general|lord|emir|noble|baron
            galley = gallies|warship|trireme|quinquereme, war galley
            cargo = transport|merchant|merchantman
            army = force|host|banner
            outpost = fort
            ep = eps
            dinar = d|gold|coins
            north = northern
            called = named|name, [and] call|name it|them|him, to be called|named, under|by the name [of], [to be] known as, his|her|its name is, whose name is
            to = into|onto|unto|>|-, as far as
            into = to|onto|>|-
            at = in|@|:, on
            in = at|@|:
            on = onto|upon|aboard, on board
            via = through|thru|by, by way of, passing|going|marching|travelling through|by|via, passing|crossing, stop|call at|in, past + on the way
            with = take|bring, along with, accompanied by, play|use, using + along, with him|her
            city = + status, level|size
            place = put|site|establish|found|locate
            ransom = redeem, buy [back] + paid|payable
            patrol = + off|around|along
            backed = + up
            load = pick up, take aboard
            restore = return
            regroup = bring
            from = out of, off
            """;

    /** The verbs that can take their subject as an object, as in "Move Tancred to Harim". */
    private static final List<String> REVERSIBLE = List.of(
            "move", "sail", "hold", "retreat", "fall", "deploy", "board", "land", "face", "turn", "join", "fire");

    private static final WordList LIGHT_VERB = new WordList(
            "launch|make|mount|begin|start|order|conduct|beat|sound|attempt|continue|lead, carry out, go for, proceed with, press home");
    private static final WordList BEFORE_NOUN = new WordList(
            "a|an|the|his|her|its|their|my|our [immediate|full|direct|hasty|general|frontal], a|an all|full [-] out|scale");
    private static final WordList AFTER_NOUN = new WordList("on|upon|of|against");

    private static final Map<String, String> BY_STEM = ENTRIES.lines()
            .collect(Collectors.toMap(
                    entry -> Tokens.stem(entry.substring(0, entry.indexOf(' '))),
                    entry -> entry.substring(entry.indexOf('=') + 1)));
    private static final Map<String, Entry> MADE = new ConcurrentHashMap<>();

    /**
     * A fixed word of a phrase, with its synonyms.
     *
     * @param spelt the words as the phrase lists them
     * @param companions the words that may stand beside it and add nothing
     */
    public record Entry(List<String> spelt, Set<String> stems, WordList exact, WordList synonyms, WordList companions) {
        public boolean means(String word) {
            return stems.contains(Tokens.stem(word));
        }

        public boolean isReversible() {
            return REVERSIBLE.stream().anyMatch(this::means);
        }

        public boolean at(Tokens line, int at) {
            return exact.at(line, at) || synonyms.at(line, at);
        }

        public List<Integer> ends(Tokens line, int at) {
            return Stream.concat(exact.ends(line, at).stream(), synonyms.ends(line, at).stream())
                    .toList();
        }

        /** Returns the ends of the verb where it is used as a noun, as in "launches an assault on". */
        public List<Integer> endsAsNoun(Tokens line, int at) {
            return LIGHT_VERB.ends(line, at).stream()
                    .flatMap(noun -> ends(line, BEFORE_NOUN.skip(line, noun)).stream())
                    .flatMap(end -> Stream.of(end, AFTER_NOUN.skip(line, end)))
                    .distinct()
                    .toList();
        }
    }

    private Thesaurus() {}

    /** Whether the token is a light verb, which only introduces the real action, like "launches" in "launches an assault". */
    public static boolean isLightVerb(Tokens line, int at) {
        return LIGHT_VERB.at(line, at) && BEFORE_NOUN.at(line, at + 1);
    }

    /** Looks up a fixed word of a pattern, such as {@code moves|marches}. */
    public static Entry of(String alternatives) {
        return MADE.computeIfAbsent(alternatives, any -> {
            List<String> spelt = List.of(alternatives.toLowerCase(Locale.ROOT).split("\\|", -1));
            WordList exact = new WordList(alternatives);
            return new Entry(spelt, exact.stems(), exact, column(spelt, 0), column(spelt, 1));
        });
    }

    private static WordList column(List<String> words, int column) {
        return new WordList(words.stream()
                .map(word -> (BY_STEM.getOrDefault(Tokens.stem(word), "") + "+").split("\\+", -1)[column].strip())
                .filter(list -> !list.isEmpty())
                .collect(Collectors.joining(", "))
                .replace("GAITS", GAITS)
                .replace("PRICE", PRICE)
                .replace("SPEND", "spend|pay # gp|gold|dinars|d|ep|rp on|for")
                .replace("REFUSAL", REFUSAL)
                .replace("ONWARD", ONWARD));
    }
}
