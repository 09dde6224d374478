package herald.formula.house;

import herald.formula.language.Evaluation;
import herald.formula.rulebook.StateSurvey;
import herald.formula.rulebook.VictoryGoals;
import herald.formula.state.GameColumn;
import herald.formula.state.GameTable;
import herald.formula.state.ValueType;
import herald.game.Survey;
import herald.game.report.Figure;
import herald.game.report.Reporter;
import herald.game.text.Message;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Adds the house rules' columns and tables to a game's standings and records. */
record HouseSurvey(BuiltInTables builtIn, VictoryGoals goals, Evaluation evaluation) {
    private static final Message SECTION = Message.of("house.section.position");

    /** Returns the extended survey. A Score column comes before the game's own figures, because the first figure ranks the players. */
    Survey with(Survey game) {
        StateSurvey survey = new StateSurvey(evaluation);
        Map<Boolean, List<GameColumn>> numbers = builtIn.model().players().columns().stream()
                .filter(column -> builtIn.isOwn(column) && column.type().is(ValueType.Kind.NUMBER))
                .collect(Collectors.partitioningBy(StateSurvey::isScore));
        List<Figure> figures = Stream.of(
                        survey.figures(numbers.getOrDefault(true, List.of()), goals),
                        game.figures(),
                        survey.figures(numbers.getOrDefault(false, List.of()), goals))
                .flatMap(List::stream)
                .toList();
        Reporter records = new Reporter();
        for (GameTable table : builtIn.model().tables()) {
            Predicate<GameColumn> shown = column -> column.isListed() && builtIn.isOwn(column);
            if (table.columns().stream().anyMatch(shown)) {
                survey.records(table, shown).forEach(found -> records.tabulate(SECTION, found));
            }
        }
        return new Survey(figures, game.records().plus(records.report()), game.scene());
    }
}
