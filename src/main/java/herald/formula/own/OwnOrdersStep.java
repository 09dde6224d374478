package herald.formula.own;

import herald.formula.effects.StepRun;
import herald.formula.rulebook.OrderChoices;
import herald.formula.rulebook.OrderRule;
import herald.formula.rulebook.OwnOrder;
import herald.formula.rulebook.OwnOrderReader;
import herald.formula.rulebook.OwnOrders;
import herald.formula.rulebook.StateSurvey;
import herald.formula.rulebook.TurnKeeper;
import herald.formula.state.BattleColumns;
import herald.formula.state.GameModel;
import herald.formula.state.GameRow;
import herald.formula.state.GameState;
import herald.game.Answers;
import herald.game.Form;
import herald.game.Sent;
import herald.game.Step;
import herald.game.Wait;
import herald.game.order.Choice;
import herald.game.report.Reporter;
import herald.game.report.Viewer;
import herald.game.scene.Arrow;
import herald.game.table.Common;
import herald.game.table.Faults;
import herald.game.text.ForceId;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.text.Value;
import herald.game.text.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** A step of orders in one state. It finds who must send orders, lists their choices and plays the orders. */
record OwnOrdersStep(OwnReferee rules, GameState state, Step step) {
    /** The waits and arrows that result from playing the orders. */
    record Played(List<Wait> waits, List<Arrow> arrows) {}

    /** The players who must send orders. There are none if the step has no orders defined. */
    private List<PlayerId> owing() {
        return orders().isEmpty()
                ? List.of()
                : rules.steps().who(step.name(), rules.book().query(state));
    }

    private List<OrderRule> orders() {
        return rules.book().ordersOf(step.name());
    }

    List<Choice> choices(PlayerId player) {
        return owing().contains(player) ? OrderChoices.of(rules.book(), state, step.name(), player) : List.of();
    }

    /** A line for each force, place or player that an order may be about, with its choices as a drop-down. */
    Form form() {
        List<Form.Line> lines = new ArrayList<>();
        for (PlayerId player : owing()) {
            Map<Value, List<String>> bySubject = new LinkedHashMap<>();
            forcesToOrder(player).forEach(force -> bySubject.put(force.describe(), new ArrayList<>()));
            OrderChoices.of(rules.book(), state, step.name(), player)
                    .forEach(choice -> bySubject
                            .computeIfAbsent(choice.subject(), any -> new ArrayList<>())
                            .add(choice.order()));
            if (bySubject.isEmpty()) {
                bySubject.put(player, List.of());
            }
            bySubject.forEach((subject, offers) ->
                    lines.add(Form.Line.order(player, hints(subject, player), draft(offers), offers)));
        }
        return new Form(List.of(Message.of("own.heading.subject"), Message.of("own.heading.state")), lines);
    }

    private List<Value> hints(Value subject, PlayerId player) {
        GameModel model = state.model();
        Optional<GameRow> row = subject instanceof ForceId force
                ? state.find(model.forces(), force.name())
                : subject instanceof PlaceId place
                        ? state.find(model.places(), place.code())
                        : state.find(model.players(), player.name());
        StateSurvey survey = new StateSurvey(rules.book().query(state));
        return List.of(
                subject,
                row.filter(found -> found.describe().equals(subject))
                        .<Value>map(found -> OwnScene.describe(
                                found, survey, audience -> Viewer.of(player).sees(audience), true))
                        .orElse(Words.NONE));
    }

    /** The leading words that all the offers share. */
    private static String draft(List<String> offers) {
        List<String> words =
                offers.size() < 2 ? List.of() : List.of(offers.get(0).split(" "));
        int shared = words.size();
        for (String offer : offers) {
            int differs = Arrays.mismatch(words.toArray(), offer.split(" "));
            shared = differs < 0 ? shared : Math.min(shared, differs);
        }
        return String.join(" ", words.subList(0, shared));
    }

    /** The player's forces that each need an order. There are none unless some order is given once per force. */
    private List<GameRow> forcesToOrder(PlayerId player) {
        GameModel model = state.model();
        return orders().stream().noneMatch(OrderRule::isForEachForce)
                ? List.of()
                : state
                        .referring(
                                model.forces().column(Common.PLAYER),
                                state.find(model.players(), player.name()).orElseThrow())
                        .items()
                        .stream()
                        .map(GameRow.class::cast)
                        .filter(force -> !BattleColumns.isLocked(state, force))
                        .toList();
    }

    /**
     * Plays the step's orders.
     *
     * @param run the run, which changes a copy of this step's state
     */
    Played play(StepRun run, Answers answers, Reporter reporter, Faults faults) {
        List<PlayerId> owing = owing();
        List<Sent<OwnOrder>> sent = new OwnOrderReader(rules.book(), state, step).read(answers, faults);
        OwnOrders played = new OwnOrders(rules.book(), run, sent, answers.secondOrder());
        played.play(step.name(), player -> orders().isEmpty() || owing.contains(player));
        Set<GameRow> turnedBack = new CrossingJudge(rules, run, played).judge();
        new TurnKeeper(run.state())
                .noteArrivals(run.takeMoves().stream()
                        .filter(move -> !turnedBack.contains(move.force()))
                        .toList());
        new ContactFinder(rules, run.evaluation()).find(true);
        played.verdicts().forEach(reporter::add);
        return new Played(waits(owing, sent, answers), played.arrows());
    }

    private List<Wait> waits(List<PlayerId> owing, List<Sent<OwnOrder>> sent, Answers answers) {
        Set<String> deciding = orders().stream()
                .filter(OrderRule::isForEachForce)
                .map(OrderRule::id)
                .collect(Collectors.toSet());
        Set<List<?>> named = sent.stream()
                .filter(order -> deciding.contains(order.command().id()))
                .flatMap(order -> order.command().slots().stream()
                        .filter(slot -> slot.size() == 1)
                        .map(slot -> List.of(order.player(), slot.get(0).text())))
                .collect(Collectors.toSet());
        List<Wait> waits = answers.stillOwedBy(
                owing,
                player -> forcesToOrder(player).stream()
                        .allMatch(force -> named.contains(List.of(player, force.text()))));
        return waits.isEmpty() || !rules.steps().isWhoSecret(step.name())
                ? new SilenceForecast(rules, state, step).warn(waits)
                : List.of(new Wait(List.of(), Message.of("common.wait.orders"), true));
    }
}
