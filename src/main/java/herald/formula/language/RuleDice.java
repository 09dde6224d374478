package herald.formula.language;

import herald.formula.state.Datum;
import herald.formula.state.GameRow;
import herald.formula.state.GameTable;
import herald.formula.state.PlayFault;
import herald.formula.state.Visibility;
import herald.formula.syntax.FormulaLimit;
import herald.game.dice.Dice;
import herald.game.report.Audience;
import herald.game.text.Message;
import herald.game.text.Reading;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The dice of {@code ROLL} and {@code PICK}, with their labels and their limit. */
final class RuleDice {
    private static final Pattern NOTATION = Pattern.compile("(?i)(\\d{0,9}) ?d ?(\\d{1,6}|%)(?: ?([-+]) ?(\\d{1,6}))?");
    private static final int LONGEST_LABEL = 200;

    /** A roll such as {@code 2d6+1}. */
    record Throw(int dice, int sides, int bonus) {}

    /** Dice under one label. */
    record Labelled(Dice dice, String label) {}

    private final Dice dice;
    private int thrown;

    RuleDice(Dice dice) {
        this.dice = dice;
    }

    static Reading<Throw> read(String notation) {
        Matcher parts = NOTATION.matcher(notation.strip());
        if (!parts.matches() || parts.group(2).matches("0+")) {
            return Reading.refused(Message.of("formula.dice.notation").with("text", notation));
        }
        int count = parts.group(1).isEmpty() ? 1 : Integer.parseInt(parts.group(1));
        return count > FormulaLimit.DICE_IN_A_ROLL.most()
                ? Reading.refused(FormulaLimit.DICE_IN_A_ROLL.exceeded())
                : Reading.of(new Throw(
                        count,
                        parts.group(2).equals("%") ? 100 : Integer.parseInt(parts.group(2)),
                        parts.group(3) == null ? 0 : Integer.parseInt(parts.group(3) + parts.group(4))));
    }

    /** Returns dice with the label that the formula gives, or with the rule's id and its subjects if that label is blank. */
    Labelled labelled(String given, Audience audience, Evaluation evaluation) {
        RuleInvocation invocation = evaluation.invocation();
        String label = given.isEmpty() ? usualLabel(invocation) : given;
        return new Labelled(
                dice.seenBy(Visibility.both(invocation.seesRolls(evaluation.visibility()), audience)),
                label.substring(0, Math.min(label.length(), LONGEST_LABEL)));
    }

    /** Returns the default label. For an order, a hand-thrown die may also be listed under just the sender or just the slots' rows. */
    private String usualLabel(RuleInvocation invocation) {
        List<GameRow> subjects = invocation.subjects();
        String whole = label(invocation.rule(), subjects);
        return subjects.size() < 2 || !subjects.get(0).is(GameTable.Kind.PLAYERS)
                ? whole
                : Stream.of(subjects, subjects.subList(1, subjects.size()), subjects.subList(0, 1))
                        .map(some -> label(invocation.rule(), some))
                        .filter(dice::thrownByHand)
                        .findFirst()
                        .orElse(whole);
    }

    private static String label(String rule, List<GameRow> subjects) {
        return Stream.concat(Stream.of(rule), subjects.stream().map(GameRow::text))
                .collect(Collectors.joining(" "));
    }

    int roll(Throw roll, Labelled with) {
        count(roll.dice());
        int total = roll.bonus();
        if (roll.sides() == 66) {
            for (int i = 0; i < roll.dice(); i++) {
                total += with.dice().tensAndUnits(with.label());
            }
        } else if (roll.dice() > 0) {
            total += with.dice().total(with.label(), roll.dice(), roll.sides());
        }
        return total;
    }

    /** Draws items at random, without replacement. Each roll is a position among the remaining items. */
    List<Datum> pick(List<Datum> items, int wanted, Labelled with) {
        List<Datum> left = new ArrayList<>(items);
        List<Datum> drawn = new ArrayList<>();
        while (drawn.size() < wanted && !left.isEmpty()) {
            count(1);
            drawn.add(left.remove(left.size() == 1 ? 0 : with.dice().roll(with.label(), left.size()) - 1));
        }
        return drawn;
    }

    private void count(int more) {
        thrown += more;
        PlayFault.check(FormulaLimit.DICE, thrown);
    }
}
