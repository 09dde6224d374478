package herald.formula.own;

import herald.formula.language.Evaluation;
import herald.formula.rulebook.StateSurvey;
import herald.formula.rulebook.VictoryGoals;
import herald.formula.state.GameColumn;
import herald.formula.state.GameState;
import herald.formula.state.ValueType;
import herald.game.Survey;
import herald.game.report.Figure;
import herald.game.report.Reporter;
import herald.game.table.Common;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The standings and the records of an own game. */
record OwnSurvey(OwnReferee rules, Evaluation evaluation) {
    private static final Message POSITION = Message.of("own.section.position");

    Survey survey() {
        Reporter records = new Reporter();
        evaluation
                .state()
                .model()
                .tables()
                .forEach(table -> new StateSurvey(evaluation)
                        .records(table, OwnScene::isShown)
                        .forEach(found -> records.tabulate(POSITION, found)));
        return new Survey(figures(), records.report(), new OwnScene(rules, evaluation).scene());
    }

    /** The figures in ranking order: Score first, then the number of places held, then the other numbers. */
    private List<Figure> figures() {
        StateSurvey survey = new StateSurvey(evaluation);
        Map<Boolean, List<GameColumn>> numbers = evaluation.state().model().players().columns().stream()
                .filter(column -> column.type().is(ValueType.Kind.NUMBER))
                .collect(Collectors.partitioningBy(StateSurvey::isScore));
        return Stream.of(
                        survey.figures(
                                numbers.getOrDefault(true, List.of()),
                                rules.book().goals()),
                        placesHeld(),
                        survey.figures(
                                numbers.getOrDefault(false, List.of()),
                                rules.book().goals()))
                .flatMap(List::stream)
                .toList();
    }

    private List<Figure> placesHeld() {
        GameState state = evaluation.state();
        GameColumn owner = state.model().places().column(Common.PLAYER);
        return state.list(owner.table()).isBlank()
                ? List.of()
                : state.rows(state.model().players()).stream()
                        .map(player -> new Figure(
                                new PlayerId(player.text()),
                                Message.of("own.figure.places"),
                                Figure.Measure.TERRITORY,
                                state.referring(owner, player).items().size(),
                                evaluation.visibility().of(player, owner.seenBy())))
                        .map(figure -> rules.book().goals().mark(figure, VictoryGoals.PLACES, evaluation))
                        .toList();
    }
}
