package herald.game;

import herald.game.battle.FoughtBattle;
import herald.game.report.Report;
import herald.game.scene.Scene;
import herald.game.table.Tables;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The result of a step.
 *
 * @param orders the map of the orders, which is usually the scene before the step {@linkplain Scene#plus with} arrows
 *     and markers; {@link Scene#EMPTY} if there is nothing to show
 * @param waiting the decisions that have no answer. The step is complete when there are none
 * @param extras further tables for the moderator's folder, which are no part of the position
 * @param battles those that the step settled, for house rules to act on
 */
public record Resolution(
        Position after,
        Report report,
        Scene orders,
        List<Wait> waiting,
        @Nullable Ending ending,
        Tables extras,
        List<FoughtBattle> battles) {
    public Resolution(
            Position after, Report report, Scene orders, List<Wait> waiting, @Nullable Ending ending, Tables extras) {
        this(after, report, orders, waiting, ending, extras, List.of());
    }

    public static Resolution of(Position after, Report report, Scene orders, List<Wait> waiting) {
        return new Resolution(after, report, orders, List.copyOf(waiting), null, Tables.NONE);
    }

    public Resolution endingIn(Optional<Ending> end) {
        return new Resolution(after, report, orders, waiting, end.orElse(null), extras, battles);
    }

    public Resolution exporting(Tables tables) {
        return new Resolution(after, report, orders, waiting, ending, tables, battles);
    }

    public Resolution leadingTo(Position other) {
        return new Resolution(other, report, orders, waiting, ending, extras, battles);
    }

    /** Returns this resolution with further entries appended to its report. */
    public Resolution reporting(Report more) {
        return new Resolution(after, report.plus(more), orders, waiting, ending, extras, battles);
    }

    public Resolution showing(Scene scene) {
        return new Resolution(after, report, scene, waiting, ending, extras, battles);
    }

    public Resolution waitingFor(List<Wait> waits) {
        return new Resolution(after, report, orders, List.copyOf(waits), ending, extras, battles);
    }

    public Resolution settling(List<FoughtBattle> fought) {
        return new Resolution(after, report, orders, waiting, ending, extras, List.copyOf(fought));
    }
}
