package herald.rules.crusade;

import static herald.rules.crusade.Crusade.MESSAGES;
import static herald.rules.crusade.CrusadeSections.BATTLES;

import herald.game.Form;
import herald.game.Step;
import herald.game.StepSpec;
import herald.game.battle.BattleSheet;
import herald.game.battle.PendingBattle;
import herald.game.battle.ResultRow;
import herald.game.battle.Role;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.Value;
import herald.kit.StepHandler;
import herald.kit.StepLog;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The step {@code battles}, which applies the results that have come in (C24, C25). */
final class CrusadeBattlesStep implements StepHandler<CrusadeState, CrusadeContext> {
    @Override
    public StepSpec spec() {
        return new StepSpec(Crusade.BATTLES, CrusadeColumns.BATTLES, "14 days");
    }

    @Override
    public void announce(CrusadeState state, Step step, StepLog notices) {
        CrusadeBattleNotice notice = new CrusadeBattleNotice(state);
        if (!state.pairings().isEmpty()) {
            Stream.concat(state.pairings().stream().flatMap(notice::entries), notice.commonTerms().stream())
                    .forEach(entry -> notices.add(MESSAGES.of("notices.battles"), entry));
        }
    }

    @Override
    public Form form(CrusadeState state, Step step) {
        return MESSAGES.form(
                state.pairings().stream().map(pairing -> line(state, pairing)), "attacking-army", "defending-army");
    }

    @Override
    public void resolve(CrusadeContext context) {
        CrusadeState state = context.state();
        Map<PendingBattle, Pairing> due = new LinkedHashMap<>();
        state.pairings().forEach(pairing -> due.put(pairing.fixture(state), pairing));
        Map<PendingBattle, ResultRow> results =
                BattleSheet.match(List.copyOf(due.keySet()), context.answers().results(), context.faults());
        due.forEach((battle, pairing) -> {
            Optional<ResultRow> result = Optional.ofNullable(results.get(battle));
            if (result.isPresent() && result.get().decision() == ResultRow.Decision.CARRIED_OVER) {
                carryOver(context, pairing, result.get());
            } else {
                result.flatMap(row -> CrusadeBattleOutcome.read(context, pairing, row))
                        .ifPresentOrElse(
                                outcome -> {
                                    settle(context, pairing, outcome, due.values());
                                    context.recordBattle(outcome.fought(result.orElseThrow()));
                                },
                                () -> context.waits().forResult(battle.awaited()));
            }
        });
    }

    private static void carryOver(CrusadeContext context, Pairing pairing, ResultRow result) {
        Stream.of(CrusadeColumns.ENDING, CrusadeColumns.CAMP)
                .filter(result.row()::has)
                .forEach(column ->
                        context.faults().add(result.row().cell(column).at(), Message.of("battle.carried-with-result")));
        context.state().remove(pairing);
        context.state().add(pairing.late());
        context.log().headline(BATTLES, "", result.fixture().carriedOver());
    }

    private static void settle(
            CrusadeContext context, Pairing pairing, CrusadeBattleOutcome outcome, Collection<Pairing> due) {
        CrusadeState state = context.state();
        PlaceId place = pairing.place();
        new BattleResolver(context, state.front(place).orElseThrow(), pairing, outcome).settle();
        state.remove(pairing);
        if (state.pairings().stream().noneMatch(other -> other.place().equals(place))) {
            Function<Role, List<Force>> fought = role -> due.stream()
                    .filter(other -> other.place().equals(place))
                    .map(other -> other.force(role, state))
                    .toList();
            new CrusadeAftermath(context, BATTLES)
                    .clear(state.front(place).orElseThrow(), fought.apply(Role.ATTACKER), fought.apply(Role.DEFENDER));
        }
    }

    private static Form.Line line(CrusadeState state, Pairing pairing) {
        PendingBattle fixture = pairing.fixture(state);
        List<Value> armies = Stream.of(Role.values())
                .map(role -> pairing.army(role, state).describe())
                .toList();
        List<String> takers =
                List.of(fixture.attacker().spelt(), fixture.defender().spelt(), BattleSheet.BOTH);
        return fixture.line(armies, List.of(), Form.Field.offering(CrusadeColumns.CAMP, takers));
    }
}
