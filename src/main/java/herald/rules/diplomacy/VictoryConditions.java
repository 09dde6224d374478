package herald.rules.diplomacy;

import static herald.rules.diplomacy.Diplomacy.MESSAGES;

import herald.game.Setup;
import herald.game.board.Board;
import herald.game.table.Cell;
import herald.game.table.Common;
import herald.game.table.Faults;
import herald.game.table.Row;
import herald.game.text.PlayerId;
import herald.rules.diplomacy.judge.ProvinceGraph;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The conditions for a win, and for a draw without a vote (D9, D15).
 *
 * @param centresToWin the setting, or null if it is blank
 * @param goals the rows of Winning centres
 * @param quietYears the years in a row without a capture that draw the game, or 0 if none do
 */
record VictoryConditions(
        @Nullable Integer centresToWin, int allCentres, List<Goal> goals, AfterLastYear afterLastYear, int quietYears) {
    enum AfterLastYear {
        MOST_CENTRES_WIN,
        DRAW
    }

    /**
     * A number of centres that a winner must hold.
     *
     * @param player null if the goal is every player's
     * @param among the provinces that count, or none if every supply centre does
     */
    record Goal(@Nullable PlayerId player, List<Integer> among, int needed) {
        boolean binds(PlayerId side) {
            return player == null || player.equals(side);
        }

        boolean isMet(DiplomacyState state, PlayerId side) {
            return held(state, side) >= needed;
        }

        int held(DiplomacyState state, PlayerId side) {
            return (int) among.stream().filter(at -> state.holds(side, at)).count();
        }
    }

    static VictoryConditions read(Setup input, Board board, ProvinceGraph graph, Powers powers, Faults faults) {
        List<Goal> goals = new ArrayList<>();
        for (Row row : input.rows(DiplomacyColumns.WINNING_CENTRES)) {
            List<Integer> among = row.cell(DiplomacyColumns.CENTRES).list(board.names()).stream()
                    .flatMap(cell -> ownable(cell, board, graph, faults).stream())
                    .distinct()
                    .toList();
            Cell needed = row.cell(DiplomacyColumns.NEEDED);
            if (needed.isBlank() && !row.has(DiplomacyColumns.CENTRES)) {
                faults.add(needed.at(), MESSAGES.of("setup.empty-goal"));
            }
            int most = among.isEmpty() ? graph.centres().size() : among.size();
            goals.add(new Goal(
                    powers.named(row.cell(Common.PLAYER), faults).orElse(null),
                    among,
                    needed.isBlank() ? most : needed.whole(1, most, faults)));
        }
        Cell toWin = input.setting(DiplomacyColumns.CENTRES_TO_WIN);
        return new VictoryConditions(
                toWin.isBlank() ? null : toWin.whole(1, 100_000, faults),
                graph.centres().size(),
                List.copyOf(goals),
                input.setting(DiplomacyColumns.AFTER_LAST_YEAR).choice(AfterLastYear.class, faults),
                input.setting(DiplomacyColumns.QUIET_YEARS_TO_DRAW).count(faults));
    }

    private static Optional<Integer> ownable(Cell cell, Board board, ProvinceGraph graph, Faults faults) {
        Optional<Integer> province = cell.named(board.names(), faults).map(graph::number);
        province.map(graph::province)
                .filter(place -> !place.centre() && !place.ground().bearsArmies())
                .ifPresent(place ->
                        faults.add(cell.at(), MESSAGES.of("setup.unownable").with("place", place.id())));
        return province;
    }

    /**
     * Returns how many centres the player needs. A goal of named centres replaces the default of more than half, but
     * not a number that the moderator has set.
     */
    int target(PlayerId player) {
        List<Goal> his = goals.stream().filter(goal -> goal.binds(player)).toList();
        return his.stream()
                .filter(goal -> goal.among().isEmpty())
                .max(Comparator.comparing(goal -> goal.player() != null))
                .map(Goal::needed)
                .orElse(centresToWin != null ? centresToWin : his.isEmpty() ? allCentres / 2 + 1 : 1);
    }

    boolean areMet(DiplomacyState state, PlayerId player) {
        return state.countCentres(player) >= target(player)
                && named().allMatch(goal -> !goal.binds(player) || goal.isMet(state, player));
    }

    Stream<Goal> named() {
        return goals.stream().filter(goal -> !goal.among().isEmpty());
    }
}
