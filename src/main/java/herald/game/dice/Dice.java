package herald.game.dice;

import herald.game.report.Audience;
import herald.game.table.Cell;
import herald.game.table.Faults;
import herald.game.text.Spelling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The dice of one step. A roll depends on its label and on how often that label has been rolled in the step, and on
 * nothing else: so make labels of stable ids ({@code prisoners Bohemond}), and draw from lists in a stable order.
 */
public final class Dice {
    private final Cup cup;
    private final Audience audience;

    /** What all the views of a step's dice share. */
    private record Cup(
            String step, Secret secret, HandDice hand, Faults faults, Map<String, Integer> counts, List<Roll> rolls) {}

    public Dice(String step, Secret secret, HandDice hand, Faults faults) {
        this(new Cup(step, secret, hand, faults, new HashMap<>(), new ArrayList<>()), Audience.PUBLIC);
    }

    private Dice(Cup cup, Audience audience) {
        this.cup = cup;
        this.audience = audience;
    }

    /** The same dice, for rolls whose labels would give a secret away. */
    public Dice seenBy(Audience others) {
        return new Dice(cup, others);
    }

    /** From 1 to {@code sides}. A d10's 0 face is 10, and may be typed as either. */
    public int roll(String label, int sides) {
        return total(label, 1, sides);
    }

    /** The sum of several dice. By hand, one row gives the sum. */
    public int total(String label, int dice, int sides) {
        int occurrence = cup.counts().merge(Spelling.key(label), 1, Integer::sum);
        List<Cell> thrown = cup.hand().labelled(label);
        if (occurrence <= thrown.size()) {
            Cell cell = thrown.get(occurrence - 1);
            boolean zeroFace = dice == 1 && sides == 10 && cell.text().equals("0");
            int value = zeroFace ? 10 : cell.whole(dice, dice * sides, cup.faults());
            cup.rolls().add(new Roll(label, "", dice, sides, value, audience));
            return value;
        }
        String salt = cup.hand().salt(cup.step());
        int total = 0;
        for (int die = 1; die <= dice; die++) {
            String input = cup.step() + "/" + label + "/" + occurrence + (dice > 1 ? "." + die : "")
                    + (salt.isEmpty() ? "" : "/" + salt);
            int value = cup.secret().roll(input, sides);
            cup.rolls().add(new Roll(label, input, 1, sides, value, audience));
            total += value;
        }
        return total;
    }

    /** One by lot. A choice of one takes no roll. */
    public <T> T pick(String label, List<T> choices) {
        return choices.get(choices.size() == 1 ? 0 : roll(label, choices.size()) - 1);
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
        return List.copyOf(cup.rolls());
    }
}
