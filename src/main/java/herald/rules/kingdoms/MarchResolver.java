package herald.rules.kingdoms;

import static herald.rules.kingdoms.Kingdoms.MESSAGES;

import herald.game.dice.Dice;
import herald.game.text.ForceId;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Determines which marching armies arrive (K9, K10, K13). Entry to a province depends on whether its current occupant
 * leaves, so the occupant's destination is resolved first.
 */
final class MarchResolver {
    /** The rule and the reason that stopped an army's march. */
    record Halt(String rule, Message why) {}

    private final KingdomsState state;
    private final Dice dice;
    private final Map<ForceId, Set<PlayerId>> yields;
    private final Map<PlaceId, Army> residents = new HashMap<>();
    private final Map<ForceId, PlaceId> marching;
    private final Map<PlaceId, List<Army>> entrants = new LinkedHashMap<>();
    private final Map<ForceId, Halt> halts = new HashMap<>();
    private final Map<ForceId, Army> metHeadOn = new HashMap<>();
    private final Set<PlaceId> settled = new HashSet<>();

    /**
     * The winner of each lot. A province in a ring of marches may be contested twice, and the second contest must reuse
     * the first roll.
     */
    private final Map<List<Army>, Army> lots = new HashMap<>();

    /**
     * Resolves all the marches.
     *
     * @param marches each army's destination, in the sequence in which the orders were listed
     * @param yields the allies to whom each army gives way
     */
    MarchResolver(KingdomsState state, Map<ForceId, PlaceId> marches, Map<ForceId, Set<PlayerId>> yields, Dice dice) {
        this.state = state;
        this.dice = dice;
        this.yields = yields;
        marching = new HashMap<>(marches);
        state.armies().forEach(army -> residents.put(army.place(), army));
        marches.forEach((army, to) ->
                entrants.computeIfAbsent(to, any -> new ArrayList<>()).add(state.army(army)));
        marches.keySet().forEach(army -> meetHeadOn(state.army(army)));
        entrants.keySet().forEach(this::settle);
    }

    Optional<Halt> halt(ForceId army) {
        return Optional.ofNullable(halts.get(army));
    }

    /**
     * Returns the enemy that met this army head-on in this army's province, when each marched on the other's province.
     */
    Optional<Army> metHeadOnBy(ForceId army) {
        return Optional.ofNullable(metHeadOn.get(army));
    }

    /**
     * Settles where two enemies fight if each marches on the other's province. A roll of 4 or more puts the battle in
     * the province that the roll's label names. A die thrown by hand may be labelled with either province.
     */
    private void meetHeadOn(Army one) {
        Army other = residents.get(marching.get(one.id()));
        if (other != null && one.place().equals(marching.get(other.id())) && !allied(one, other)) {
            boolean ownNamed = dice.thrownByHand(label(one.place())) && !dice.thrownByHand(label(other.place()));
            List<Army> pair = ownNamed ? List.of(other, one) : List.of(one, other);
            Army caught = byLot(pair.get(1).place(), pair);
            marching.remove(caught.id());
            metHeadOn.put(caught.id(), caught.equals(one) ? other : one);
        }
    }

    private void settle(PlaceId start) {
        List<PlaceId> chain = new ArrayList<>();
        for (PlaceId place = start; place != null && !settled.contains(place); place = residentsGoal(place)) {
            if (chain.contains(place)) {
                settleRing(chain.subList(chain.indexOf(place), chain.size()));
                settle(start);
                return;
            }
            chain.add(place);
        }
        Collections.reverse(chain);
        for (PlaceId place : chain) {
            stop(new Contest(place).losers);
            settled.add(place);
        }
    }

    /**
     * Resolves a ring of marches, in which each army is bound for the next one's province. All of them move if each
     * wins the contest for its destination. Otherwise the losers are stopped, which breaks the ring.
     */
    private void settleRing(List<PlaceId> ring) {
        List<Contest> contests = ring.stream().map(Contest::new).toList();
        List<Contest> breaking = contests.stream()
                .filter(contest -> contest.losers.keySet().stream().anyMatch(army -> ring.contains(army.place())))
                .toList();
        (breaking.isEmpty() ? contests : breaking).forEach(contest -> stop(contest.losers));
        if (breaking.isEmpty()) {
            settled.addAll(ring);
        }
    }

    private @Nullable PlaceId residentsGoal(PlaceId place) {
        Army resident = residents.get(place);
        return resident == null ? null : marching.get(resident.id());
    }

    private void stop(Map<Army, Halt> losers) {
        losers.forEach((army, halt) -> {
            marching.remove(army.id());
            halts.put(army.id(), halt);
        });
    }

    /** Determines which of the armies still marching to a province are turned back. It does not stop them itself. */
    private final class Contest {
        private final PlaceId place;
        private final List<Army> left;
        private final Map<Army, Halt> losers = new HashMap<>();

        Contest(PlaceId place) {
            this.place = place;
            left = new ArrayList<>(entrants.getOrDefault(place, List.of()));
            left.removeIf(army -> !marching.containsKey(army.id()));
            Optional<Army> staying =
                    Optional.ofNullable(residents.get(place)).filter(army -> !marching.containsKey(army.id()));
            staying.ifPresent(resident -> {
                turnBack(army -> allied(army, resident), "K9", because("failed.blocked", resident));
                metHeadOnBy(resident.id())
                        .ifPresent(foe -> turnBack(army -> !army.equals(foe), "K13", MESSAGES.of("failed.crowded")));
            });
            for (int i = 0; i < left.size() - 1; i++) {
                Army first = left.get(i);
                turnBack(
                        army -> !army.equals(first) && army.player().equals(first.player()),
                        "K10",
                        because("failed.listed-later", first));
            }
            settleByAgreement();
            settleAlliesByLot();
            int room = staying.isPresent() ? 1 : 2;
            if (left.size() > room) {
                List<Army> unpicked = new ArrayList<>(left);
                for (int picked = 0; picked < room; picked++) {
                    unpicked.remove(byLot(place, unpicked));
                }
                turnBack(unpicked::contains, "K13", MESSAGES.of("failed.crowded"));
            }
        }

        /**
         * Applies the orders to yield. An army yields only to an army that is not itself yielding. If allies all yield
         * to each other, a lot decides later.
         */
        private void settleByAgreement() {
            for (int before = 0; before != left.size(); ) {
                before = left.size();
                left.stream()
                        .filter(army -> left.stream().noneMatch(other -> givesWay(army, other)))
                        .toList()
                        .forEach(
                                firm -> turnBack(army -> givesWay(army, firm), "K10", because("failed.yielded", firm)));
            }
        }

        /**
         * Draws lots between allied armies. An ally's ally may be an enemy, so the winner turns back only its own
         * allies.
         */
        private void settleAlliesByLot() {
            for (List<Army> rivals = withAllies(); !rivals.isEmpty(); rivals = withAllies()) {
                Army winner = byLot(place, rivals);
                turnBack(
                        army -> !army.equals(winner) && allied(army, winner),
                        "K10",
                        because("failed.lost-roll", winner));
            }
        }

        private List<Army> withAllies() {
            return left.stream()
                    .filter(army -> left.stream().anyMatch(other -> !other.equals(army) && allied(army, other)))
                    .toList();
        }

        private void turnBack(Predicate<Army> which, String rule, Message why) {
            left.stream().filter(which).forEach(army -> losers.put(army, new Halt(rule, why.with("place", place))));
            left.removeIf(which);
        }
    }

    /**
     * Picks one of the rivals by lot. The faces of a d6 are divided evenly, with the low faces going to the army whose
     * order was listed first. Any leftover face is rolled again.
     */
    private Army byLot(PlaceId place, List<Army> rivals) {
        return lots.computeIfAbsent(List.copyOf(rivals), any -> {
            int sides = Math.max(6, rivals.size());
            int index;
            do {
                index = (dice.roll(label(place), sides) - 1) / (sides / rivals.size());
            } while (index >= rivals.size());
            return rivals.get(index);
        });
    }

    private static String label(PlaceId place) {
        return "contest " + place.code();
    }

    private boolean givesWay(Army army, Army other) {
        return yields.getOrDefault(army.id(), Set.of()).contains(other.player());
    }

    private boolean allied(Army one, Army other) {
        return state.relations().allied(one.player(), other.player());
    }

    private static Message because(String key, Army other) {
        return MESSAGES.of(key).with("other", other.id());
    }
}
