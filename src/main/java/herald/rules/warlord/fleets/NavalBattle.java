package herald.rules.warlord.fleets;

import static herald.rules.warlord.Warlord.MESSAGES;
import static herald.rules.warlord.WarlordSections.FLEETS;

import herald.game.report.Audience;
import herald.game.report.Tabulation;
import herald.game.scene.Icon;
import herald.game.text.Amount;
import herald.game.text.ForceId;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.text.Value;
import herald.rules.warlord.WarlordContext;
import herald.rules.warlord.setup.CombatCharts.Harm;
import herald.rules.warlord.setup.CombatCharts.MatchResult;
import herald.rules.warlord.state.Ship;
import herald.rules.warlord.state.WarlordHistory.Fight;
import herald.rules.warlord.state.WarlordHistory.Party;
import herald.rules.warlord.state.WarlordState;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A naval battle, round by round, until a side is gone or breaks off (W31, W32). */
final class NavalBattle {
    /**
     * The limit on a battle's rounds. The default chart removes a ship in every match, but a moderator's chart could
     * let a battle go on for ever.
     */
    private static final int MOST_ROUNDS = 30;

    private final WarlordContext context;
    private final WarlordState state;
    private final PlaceId place;
    private final List<Ship> attackers;
    private final List<Ship> defenders;
    private final Set<String> fought = new HashSet<>();
    private final Set<String> lost = new HashSet<>();
    private final Set<ForceId> fled = new HashSet<>();
    private final List<List<Value>> matches = new ArrayList<>();

    NavalBattle(WarlordContext context, PlaceId place, List<Ship> attackers, List<Ship> defenders) {
        this.context = context;
        this.state = context.state();
        this.place = place;
        this.attackers = attackers;
        this.defenders = defenders;
    }

    /** Fights the battle, and returns the fleets that broke off. */
    Set<ForceId> fight() {
        List<ForceId> aboard = ShipLoads.passengers(
                Stream.concat(attackers.stream(), defenders.stream()).toList());
        for (int round = 1; round <= MOST_ROUNDS && goesOn(); round++) {
            playRound(round);
            if (!matches.isEmpty() && goesOn()) {
                breakOff(attackers);
                breakOff(defenders);
            }
        }
        report(state.armies().captives(aboard.stream()));
        return fled;
    }

    private boolean goesOn() {
        return !engaged(attackers).isEmpty()
                && !engaged(defenders).isEmpty()
                && Stream.concat(engaged(attackers).stream(), engaged(defenders).stream())
                        .anyMatch(Ship::fights);
    }

    /** A side's ships that are still in the battle. Galleys come first, led by those that have yet to fight. */
    private List<Ship> engaged(List<Ship> side) {
        return side.stream()
                .filter(ship -> !lost.contains(ship.name()) && !fled.contains(ship.fleet()))
                .map(ship -> state.ships().get(ship.name()))
                .sorted(Comparator.comparing((Ship ship) -> !ship.fights())
                        .thenComparing(ship -> fought.contains(ship.name())))
                .toList();
    }

    /**
     * Plays one round, in which galleys pair off against each other. From the second round, unpaired galleys attack
     * cargo ships.
     */
    private void playRound(int round) {
        List<Ship> ours = engaged(attackers);
        List<Ship> theirs = engaged(defenders);
        for (int i = 0; i < Math.min(ours.size(), theirs.size()); i++) {
            Ship one = ours.get(i);
            Ship other = theirs.get(i);
            if (round == 1 ? one.fights() && other.fights() : one.fights() || other.fights()) {
                match(round, state.ships().get(one.name()), state.ships().get(other.name()));
            }
        }
    }

    private void match(int round, Ship one, Ship other) {
        ShipRoll ours = one.fights() ? ShipRoll.of(context, one) : ShipRoll.HELPLESS;
        ShipRoll theirs = other.fights() ? ShipRoll.of(context, other) : ShipRoll.HELPLESS;
        int difference = Math.abs(ours.score() - theirs.score());
        Ship winner = ours.score() >= theirs.score() ? one : other;
        Ship loser = winner.equals(one) ? other : one;
        MatchResult result = context.rules().charts().naval(difference);
        fought.addAll(List.of(one.name(), other.name()));
        List<Message> effects = Stream.concat(
                        suffer(loser, result.loser(), winner).stream(), suffer(winner, result.winner(), loser).stream())
                .toList();
        Message match = MESSAGES.of("match")
                .with("round", round)
                .with("ship", one.name())
                .with("other", other.name());
        matches.add(List.of(match, ours.label(), theirs.label(), new Amount(difference), Listing.commas(effects)));
    }

    private Optional<Message> suffer(Ship ship, Harm harm, Ship enemy) {
        Optional<Message> effect =
                ShipDamage.inflict(context, state.ships().get(ship.name()), harm, Optional.of(enemy));
        if (state.ships()
                .find(ship.name())
                .filter(now -> now.player().equals(ship.player()))
                .isEmpty()) {
            lost.add(ship.name());
        }
        return effect;
    }

    private void breakOff(List<Ship> side) {
        List<Ship> left = engaged(side);
        if (left.stream().filter(Ship::fights).allMatch(galley -> fought.contains(galley.name()))) {
            for (Ship ship : left) {
                long losses = side.stream()
                        .filter(mate -> mate.fleet().equals(ship.fleet()) && lost.contains(mate.name()))
                        .count();
                if (ship.tactics().breaksOff().stream().anyMatch(limit -> losses >= limit)) {
                    fled.add(ship.fleet());
                }
            }
        }
    }

    private Party party(List<Ship> side) {
        return new Party(side.get(0).player(), (int)
                side.stream().filter(ship -> lost.contains(ship.name())).count());
    }

    private void report(List<ForceId> prisoners) {
        Party attacker = party(attackers);
        Party defender = party(defenders);
        boolean attackerStays = !engaged(attackers).isEmpty();
        Optional<PlayerId> winner = Optional.of(attackerStays ? attacker.player() : defender.player())
                .filter(player -> attackerStays == engaged(defenders).isEmpty());
        Message title = MESSAGES.of("sea-fight")
                .with("place", place)
                .with("player", attacker.player())
                .with("other", defender.player());
        Message seaFight = MESSAGES.of("event.sea-fight")
                .with("place", place)
                .with("winner", winner)
                .with("player", attacker.player())
                .with("lost", attacker.losses())
                .with("other", defender.player())
                .with("others", defender.losses());
        context.log().headline(FLEETS, "W31", seaFight);
        List<Value> headings = List.of(
                MESSAGES.of("heading.match"),
                attacker.player(),
                defender.player(),
                MESSAGES.of("heading.difference"),
                MESSAGES.of("heading.result"));
        Tabulation table = new Tabulation(title, headings, List.copyOf(matches), Audience.PUBLIC);
        context.log().add(FLEETS, table);
        context.drawMarker(place, Icon.BATTLE, title);
        state.recordFight(place, Fight.Kind.NAVAL, attacker, defender, winner.orElse(null), prisoners);
    }
}
