package herald.rules.warlord.encounters;

import herald.game.scene.Arrow;
import herald.game.text.ForceId;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.rules.warlord.commanders.Fates;
import herald.rules.warlord.encounters.EncounterOrders.GiveGround;
import herald.rules.warlord.encounters.EncounterOrders.Stance;
import herald.rules.warlord.play.Decision;
import herald.rules.warlord.play.Given;
import herald.rules.warlord.play.Play;
import herald.rules.warlord.play.Topic;
import herald.rules.warlord.state.Annals.Fight;
import herald.rules.warlord.state.Annals.Party;
import herald.rules.warlord.state.Arrival;
import herald.rules.warlord.state.Commander;
import herald.rules.warlord.state.Commander.Posture;
import herald.rules.warlord.state.Estate.Defence;
import herald.rules.warlord.state.Theatre;
import herald.rules.warlord.state.Threats;
import herald.rules.warlord.world.Passage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Where a beaten force goes (W22). */
public final class Retreats {
    private Retreats() {}

    /** The friendly neighbours or, failing any, the empty ones nearest a friendly point. The first is the default. */
    private static List<PlaceId> options(Theatre theatre, Commander commander) {
        Threats threats = new Threats(theatre, commander.player());
        Passage land = theatre.realms().byLand();
        List<PlaceId> neighbours = land.from(commander.place()).keySet().stream()
                .sorted(Comparator.comparing(
                        next -> !next.equals(commander.arrival().from())))
                .toList();
        List<PlaceId> friendly = neighbours.stream()
                .filter(next -> threats.friendly(next) && !threats.enemyArmyAt(next))
                .toList();
        if (!friendly.isEmpty()) {
            return friendly;
        }
        SortedMap<Integer, List<PlaceId>> byDistance = new TreeMap<>();
        for (PlaceId next : neighbours) {
            if (isUnoccupied(theatre, commander.player(), next)) {
                int distance = land.avoiding(commander.place()::equals)
                        .steps(next, threats::friendly)
                        .orElse(Integer.MAX_VALUE);
                byDistance.computeIfAbsent(distance, any -> new ArrayList<>()).add(next);
            }
        }
        return byDistance.values().stream().findFirst().orElse(List.of());
    }

    /** Nobody but his own side is there, not even a neutral city's one element. */
    static boolean isUnoccupied(Theatre theatre, PlayerId player, PlaceId place) {
        boolean neutralCity =
                theatre.point(place).isCity() && theatre.estate(place).holder() == null;
        return !neutralCity
                && Threats.occupants(theatre, place).stream()
                        .allMatch(other -> theatre.bonds().friends(player, other));
    }

    /** A retreat with only one way open needs no order. */
    public static List<Decision> decisions(Theatre theatre) {
        List<Decision> decisions = new ArrayList<>();
        for (Commander commander : theatre.commanders().all()) {
            String name = commander.id().name();
            boolean must = commander.posture() == Posture.RETREATING;
            if (must || commander.posture() == Posture.FREE_TO_GO) {
                List<String> offers = Stream.concat(
                                must ? Stream.empty() : Stream.of(name + " stands"),
                                options(theatre, commander).stream()
                                        .map(place -> name + " retreats to "
                                                + theatre.realms().board().nameOf(place)))
                        .toList();
                if (offers.size() > 1) {
                    decisions.add(new Decision(
                            commander.player(),
                            commander.place(),
                            Message.of(must ? "warlord.wait.retreat" : "warlord.wait.stay")
                                    .with("commander", commander.id()),
                            must ? name + " retreats to" : name + " stands",
                            offers));
                }
            }
        }
        return decisions;
    }

    public static void resolve(Play play) {
        Theatre theatre = play.theatre();
        Map<ForceId, Given<Stance>> stances =
                EncounterOrders.stances(play, (order, commander) -> isLawful(theatre, order, commander));
        List<Commander> trapped = new ArrayList<>();
        for (Commander commander : theatre.commanders().all()) {
            Optional<GiveGround> ordered = Optional.ofNullable(stances.get(commander.id()))
                    .map(Given::command)
                    .filter(GiveGround.class::isInstance)
                    .map(GiveGround.class::cast);
            if (commander.posture() == Posture.RETREATING || ordered.isPresent()) {
                List<PlaceId> options = options(theatre, commander);
                Optional<PlaceId> place = ordered.flatMap(GiveGround::place)
                        .filter(options::contains)
                        .or(() -> options.stream().findFirst());
                if (place.isPresent()) {
                    withdraw(play, commander, place.get(), "W22", "warlord.event.retreats");
                } else if (commander.posture() == Posture.RETREATING) {
                    trapped.add(commander);
                }
            }
        }
        trapped.forEach(commander -> layDownArms(play, commander));
    }

    private static boolean isLawful(Theatre theatre, Given<Stance> order, Commander commander) {
        if (!(order.command() instanceof GiveGround retreat)) {
            return order.requires(commander.posture() != Posture.RETREATING, "W22", "warlord.void.must-retreat");
        }
        List<PlaceId> options = options(theatre, commander);
        return order.requires(
                        commander.posture() == Posture.RETREATING || commander.posture() == Posture.FREE_TO_GO,
                        "W22",
                        "warlord.void.no-retreat-owed")
                && order.requires(
                        retreat.place().map(options::contains).orElse(!options.isEmpty()),
                        "W22",
                        Message.of("warlord.void.cannot-go").with("places", Listing.or(options)));
    }

    static void withdraw(Play play, Commander commander, PlaceId place, String rule, String key) {
        play.theatre()
                .commanders()
                .update(
                        commander.id(),
                        now -> now.at(place, Arrival.late(play.theatre().turn())));
        play.news()
                .tell(
                        Topic.RETREATS,
                        rule,
                        Message.of(key)
                                .with("commander", commander.id())
                                .with("from", commander.place())
                                .with("place", place));
        play.news().trace(Arrow.Kind.RETREAT, List.of(commander.place(), place), commander.player(), commander.id());
    }

    /** One who was beaten at the gates of his own side's city can still go in, and one with no enemy left need not yield. */
    private static void layDownArms(Play play, Commander commander) {
        Theatre theatre = play.theatre();
        Threats threats = new Threats(theatre, commander.player());
        Optional<PlayerId> captor = Threats.occupants(theatre, commander.place()).stream()
                .filter(threats::isEnemy)
                .findFirst();
        if (captor.isEmpty() || Fates.isRefuge(theatre, commander, commander.place())) {
            theatre.commanders().update(commander.id(), now -> now.in(Posture.READY));
            play.news()
                    .tell(
                            Topic.RETREATS,
                            "W22",
                            Message.of("warlord.event.stays")
                                    .with("commander", commander.id())
                                    .with("place", commander.place()));
            return;
        }
        play.news()
                .headline(
                        Topic.RETREATS,
                        "W22",
                        Message.of("warlord.event.trapped")
                                .with("commander", commander.id())
                                .with("place", commander.place()));
        theatre.annals()
                .fights()
                .add(new Fight(
                        theatre.turn(),
                        commander.place(),
                        Fight.Kind.SURRENDER,
                        new Party(captor.get(), 0),
                        new Party(commander.player(), commander.size()),
                        captor.get(),
                        List.of(commander.id())));
        Fates.surrender(play, List.of(commander), captor.get());
    }

    /** Forgets what held for this turn only. A relieving force stays outside for as long as the siege lasts. */
    public static void standDown(Theatre theatre) {
        for (Commander commander : theatre.commanders().all()) {
            if (commander.posture() != Posture.RELIEVING
                    || !new Threats(theatre, commander.player()).besieged(commander.place())) {
                theatre.commanders().put(commander.in(Posture.READY));
            }
        }
        theatre.estates().all().stream()
                .filter(estate -> estate.siege().defence() != Defence.WALLS)
                .forEach(estate ->
                        theatre.estates().put(estate.under(estate.siege().metBy(Defence.WALLS))));
    }
}
