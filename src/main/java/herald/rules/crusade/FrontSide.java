package herald.rules.crusade;

import static herald.rules.crusade.Crusade.MESSAGES;

import herald.game.battle.Role;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.game.troops.Troops;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The leaders and the garrison on one side of a front.
 *
 * @param garrison the side's city, if that has a garrison
 */
record FrontSide(Role side, List<Leader> leaders, Optional<City> garrison) {
    static FrontSide of(Front front, Role side, CrusadeState state) {
        return new FrontSide(side, state.leadersOf(front, side), state.garrisonOf(front, side));
    }

    /** How many battles are fought at that front (C16). */
    static int battles(Front front, CrusadeState state) {
        return Math.min(
                of(front, Role.ATTACKER, state).armies().size(),
                of(front, Role.DEFENDER, state).armies().size());
    }

    /** The leaders who can fight: those with troops and, where there is a garrison to share, the others too (C36). */
    List<Leader> able() {
        return leaders.stream()
                .filter(leader -> leader.hasArmy() || garrison.isPresent())
                .toList();
    }

    /** The leaders who can fight or, if there are none, the garrison as one army. */
    List<Force> armies() {
        return leaders.isEmpty() ? garrison.<Force>map(city -> city).stream().toList() : List.copyOf(able());
    }

    List<PlayerId> players() {
        return armies().stream()
                .flatMap(army -> Stream.ofNullable(army.player()))
                .distinct()
                .toList();
    }

    /** The largest army that the side could bring to one battle. Only leaders who do not fight can give troops (C19, C20). */
    Troops strongest(int battles, Troops ofBystanders) {
        Troops lent = garrison.map(City::troops).orElse(Troops.NONE);
        Stream<Troops> own = leaders.stream().map(Leader::troops);
        return (able().size() > battles ? own.reduce(Troops::plus) : own.max(Comparator.comparingInt(Troops::size)))
                .orElse(Troops.NONE)
                .plus(ofBystanders)
                .plus(lent.first(share(lent, battles)));
    }

    /** Each fighter's share of a garrison, rounded up (C20). */
    static int share(Troops garrison, int fighters) {
        return (garrison.size() + fighters - 1) / fighters;
    }

    List<Leader> reserves() {
        return leaders.stream().filter(leader -> !leader.fought()).toList();
    }

    /**
     * Returns the allied leaders who lend a fighter charisma: those in his place who do not fight, whether or not they are on his side of
     * the front (C18).
     */
    static List<Leader> lenders(Leader fighter, CrusadeState state) {
        return state.leadersAt(fighter.place()).stream()
                .filter(leader -> !leader.fought() && state.relations().allied(leader.player(), fighter.player()))
                .sorted(Comparator.comparing(Leader::id))
                .toList();
    }

    /** A fighter's charisma for this battle (C18). */
    static int charismaInBattle(Leader fighter, CrusadeState state) {
        int each = state.setup().number(CrusadeNumber.BORROWED_CHARISMA);
        return state.setup().raised(fighter.charisma(), lenders(fighter, state).size() * each);
    }

    /** Returns the leaders in the place who are on neither side, and who could give troops to an ally on this side (C22). */
    List<Leader> helpers(Front front, CrusadeState state) {
        return state.leadersAt(front.place()).stream()
                .filter(leader ->
                        leader.hasArmy() && front.sideOf(leader.player()).isEmpty())
                .filter(leader ->
                        able().stream().anyMatch(ally -> state.relations().allied(ally.player(), leader.player())))
                .toList();
    }

    Listing describe() {
        return Listing.and(Stream.concat(
                        leaders.stream().map(Leader::name), garrison.map(city -> MESSAGES.of("the-garrison")).stream())
                .toList());
    }

    /** A sentence that names a front's place, its attackers and its defenders. */
    static Message describeBoth(String key, Front front, CrusadeState state) {
        return MESSAGES.of(key)
                .with("place", front.place())
                .with("attackers", of(front, Role.ATTACKER, state).describe())
                .with("defenders", of(front, Role.DEFENDER, state).describe());
    }
}
