package herald.game.dice;

import herald.game.report.Audience;
import herald.game.table.Cell;
import herald.game.table.Faults;
import herald.game.text.Spelling;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * The dice of one step. Within the step, a roll depends only on its label and on how often that label has been rolled. Callers should
 * therefore build labels from stable ids ({@code prisoners Bohemond}), and draw from lists in a stable order.
 */
public final class Dice {
    private final Shared shared;
    private final Audience audience;

    /** The state that a step's dice share with the copies that {@link Dice#seenBy} makes. */
    private record Shared(
            String step,
            Secret secret,
            HandDice hand,
            Map<String, Roll> published,
            Faults faults,
            Map<String, Integer> counts,
            List<Roll> rolls) {}

    public Dice(String step, Secret secret, HandDice hand, Faults faults) {
        this(step, secret, hand, List.of(), faults);
    }

    /**
     * Makes the dice for a step that is played again. A published roll keeps its value, even if the secret has changed
     * since.
     */
    public Dice(String step, Secret secret, HandDice hand, List<Roll> published, Faults faults) {
        this(
                new Shared(step, secret, hand, new HashMap<>(), faults, new HashMap<>(), new ArrayList<>()),
                Audience.PUBLIC);
        published.forEach(roll -> shared.published().put(roll.signedText(), roll));
    }

    private Dice(Shared shared, Audience audience) {
        this.shared = shared;
        this.audience = audience;
    }

    /** Returns the same dice with a smaller audience, for rolls whose labels would give a secret away. */
    public Dice seenBy(Audience others) {
        return new Dice(shared, others);
    }

    /** Rolls one die, from 1 to {@code sides}. A d10 that was thrown by hand and shows 0 may be typed as 0 or as 10. */
    public int roll(String label, int sides) {
        return total(label, 1, sides);
    }

    /** Rolls several dice and adds them. If they were thrown by hand, one row gives the sum. */
    public int total(String label, int dice, int sides) {
        int occurrence = shared.counts().merge(Spelling.key(label), 1, Integer::sum);
        List<Cell> thrown = shared.hand().labelled(label);
        if (occurrence <= thrown.size()) {
            Cell cell = thrown.get(occurrence - 1);
            boolean zeroFace = dice == 1 && sides == 10 && cell.text().equals("0");
            int value = zeroFace ? 10 : cell.whole(dice, dice * sides, shared.faults());
            shared.rolls().add(new Roll(label, "", dice, sides, value, audience));
            return value;
        }
        String salt = shared.hand().salt(shared.step());
        int total = 0;
        for (int die = 1; die <= dice; die++) {
            String input = shared.step() + "/" + label + "/" + occurrence + (dice > 1 ? "." + die : "")
                    + (salt.isEmpty() ? "" : "/" + salt);
            Roll earlier = shared.published().get(input);
            Roll roll = earlier != null && earlier.sides() == sides
                    ? new Roll(label, earlier.input(), 1, sides, earlier.value(), audience)
                    : new Roll(label, input, 1, sides, shared.secret().roll(input, sides), audience);
            shared.rolls().add(roll);
            total += roll.value();
        }
        return total;
    }

    /** Rolls two d6 as tens and units. If they were thrown by hand, one row may give both, as 35, or two rows one each. */
    public int tensAndUnits(String label) {
        List<Cell> thrown = shared.hand().labelled(label);
        int made = shared.counts().getOrDefault(Spelling.key(label), 0);
        if (made < thrown.size() && thrown.get(made).text().matches("[1-6][1-6]")) {
            return roll(label, 66);
        }
        int tens = roll(label, 6);
        return tens * 10 + roll(label, 6);
    }

    /**
     * Whether the moderator has thrown a die by hand under that label. A rule that accepts either of two labels for a
     * roll uses this to choose between them.
     */
    public boolean thrownByHand(String label) {
        return !shared.hand().labelled(label).isEmpty();
    }

    /** Picks one of the choices by lot. No die is rolled if there is only one. */
    public <T> T pick(String label, List<T> choices) {
        return choices.get(choices.size() == 1 ? 0 : roll(label, choices.size()) - 1);
    }

    /**
     * Puts things in order by lot. Each rolls a d100 under a label that ends in its own id, the highest comes first, and
     * ties roll again. Unlike {@link #shuffle}, the result does not depend on the order in which the things are given.
     */
    public <T> List<T> rank(String label, Collection<T> things, Function<T, String> id) {
        if (things.size() < 2) {
            return List.copyOf(things);
        }
        SortedMap<Integer, List<T>> byRoll = new TreeMap<>(Comparator.reverseOrder());
        things.forEach(thing -> byRoll.computeIfAbsent(
                        roll(label + " " + id.apply(thing), 100), any -> new ArrayList<>())
                .add(thing));
        return byRoll.values().stream()
                .flatMap(tied -> rank(label, tied, id).stream())
                .toList();
    }

    public <T> List<T> shuffle(String label, List<T> things) {
        List<T> left = new ArrayList<>(things);
        List<T> drawn = new ArrayList<>();
        while (!left.isEmpty()) {
            drawn.add(left.remove(left.size() == 1 ? 0 : roll(label, left.size()) - 1));
        }
        return drawn;
    }

    public List<Roll> rolls() {
        return List.copyOf(shared.rolls());
    }
}
