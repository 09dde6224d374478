package herald.formula.language;

import herald.formula.state.Datum;
import herald.formula.state.GameRow;
import herald.formula.state.Secrecy;
import herald.formula.state.Visibility;
import herald.game.report.Audience;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One execution of an order or rule, which determines the labels of its rolls and who sees them.
 *
 * @param subjects the sender and the rows in his order's slots, or the rows for which a rule is played
 * @param audience who may know that the order or rule is being played
 * @param writes the strictest secrecy among the columns that it changes
 * @param destination who may see the cell that the next roll goes into, if that is known
 */
public record RuleInvocation(
        String rule,
        List<GameRow> subjects,
        Audience audience,
        Secrecy writes,
        @Nullable Audience destination) {
    public static RuleInvocation of(String rule, List<GameRow> subjects, Audience audience, Secrecy writes) {
        return new RuleInvocation(rule, subjects, audience, writes, null);
    }

    public RuleInvocation citing(String other) {
        return new RuleInvocation(other, subjects, audience, writes, destination);
    }

    public RuleInvocation about(Datum subject) {
        return subject instanceof GameRow row
                ? new RuleInvocation(
                        rule, Stream.concat(subjects.stream(), Stream.of(row)).toList(), audience, writes, destination)
                : this;
    }

    public RuleInvocation rollingFor(Audience cell) {
        return new RuleInvocation(rule, subjects, audience, writes, cell);
    }

    /** Returns who may see the rolls. A roll that may be stored in a secret column would reveal its value, so it is equally secret. */
    Audience seesRolls(Visibility visibility) {
        Audience result = destination != null
                ? destination
                : subjects.isEmpty()
                        ? (writes == Secrecy.ALL ? Audience.PUBLIC : Audience.MODERATOR)
                        : visibility.of(subjects.get(0), writes);
        return subjects.stream().map(visibility::ofEvent).reduce(Visibility.both(audience, result), Visibility::both);
    }
}
