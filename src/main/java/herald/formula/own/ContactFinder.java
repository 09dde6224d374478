package herald.formula.own;

import herald.formula.language.Evaluation;
import herald.formula.rulebook.TurnKeeper;
import herald.formula.state.BattleColumns;
import herald.formula.state.Datum;
import herald.formula.state.GameColumn;
import herald.formula.state.GameModel;
import herald.formula.state.GameRow;
import herald.formula.state.GameState;
import herald.formula.state.GameTable;
import herald.game.battle.BattleSheet;
import herald.game.table.Common;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Updates the pending battles to match the forces' positions. */
record ContactFinder(OwnReferee rules, Evaluation evaluation) {
    private GameState state() {
        return evaluation.state();
    }

    /** Removes battles in which a side no longer exists, and contact battles whose forces have separated or are no longer hostile. */
    void dropLapsed() {
        for (GameRow battle : BattleColumns.due(state())) {
            GameRow attacker = (GameRow) state().get(battle, BattleSheet.ATTACKER);
            GameRow defender = (GameRow) state().get(battle, BattleSheet.DEFENDER);
            boolean stands = state().has(attacker)
                    && state().has(defender)
                    && (!BattleColumns.is(state(), battle, BattleColumns.State.CONTACT)
                            || inContact(attacker, defender, battle));
            if (!stands) {
                state().remove(battle);
            }
        }
    }

    private boolean inContact(GameRow attacker, GameRow defender, GameRow battle) {
        Datum place = state().get(battle, Common.PLACE);
        return Stream.of(attacker, defender)
                        .allMatch(side -> side.is(GameTable.Kind.FORCES)
                                && state().get(side, Common.PLACE).equals(place))
                && rules.hostility().between(attacker, defender, evaluation);
    }

    /**
     * Creates a battle for each pair of hostile forces in the same place.
     *
     * @param again whether a pair that has already fought there this turn fights again, as it does after another step of orders
     */
    void find(boolean again) {
        dropLapsed();
        GameModel model = state().model();
        if (rules.mode() != OwnSettings.BattleMode.CONTACT
                || model.basis().sides().isEmpty()) {
            return;
        }
        Set<Set<Datum>> known = state().rows(model.battles()).stream()
                .filter(battle -> !again || !BattleColumns.is(state(), battle, BattleColumns.State.FOUGHT))
                .map(battle -> Stream.of(BattleSheet.ATTACKER, BattleSheet.DEFENDER, Common.PLACE)
                        .map(part -> state().get(battle, part))
                        .collect(Collectors.toSet()))
                .collect(Collectors.toSet());
        GameColumn standsIn = model.forces().column(Common.PLACE);
        TurnKeeper turn = new TurnKeeper(state());
        for (GameRow place : state().rows(model.places())) {
            List<Datum> here = state().referring(standsIn, place).items();
            if (here.size() > 1) {
                pair(
                        here.stream()
                                .map(GameRow.class::cast)
                                .sorted(Comparator.comparingDouble(turn::arrival))
                                .toList(),
                        place,
                        known);
            }
        }
    }

    private void pair(List<GameRow> byArrival, GameRow place, Set<Set<Datum>> known) {
        if (byArrival.stream().map(state()::owner).distinct().count() < 2) {
            return;
        }
        for (int later = 1; later < byArrival.size(); later++) {
            GameRow attacker = byArrival.get(later);
            for (GameRow defender : byArrival.subList(0, later)) {
                if (rules.hostility().between(attacker, defender, evaluation)
                        && !known.contains(Set.of(attacker, defender, place))) {
                    BattleColumns.add(state(), attacker, defender, place, BattleColumns.State.CONTACT);
                }
            }
        }
    }
}
