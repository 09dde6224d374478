package herald.formula.house;

import herald.game.OwnRule;
import herald.game.Position;
import herald.game.Referee;
import herald.game.Step;
import herald.game.board.Board;
import herald.game.board.Roster;
import herald.game.table.Faults;
import herald.game.table.Tables;
import herald.game.text.Message;
import java.util.List;

/** Wraps a built-in game's referee, and hides from it the set-up rows that exist only for house rules. */
sealed class FilteredReferee implements Referee permits HouseReferee {
    private final Referee game;
    private final HoldingsFilter holdings;

    FilteredReferee(HouseRules rules, Referee game) {
        this.game = game;
        holdings = new HoldingsFilter(rules.game().schema(), rules.schema());
    }

    @Override
    public Board board() {
        return game.board();
    }

    @Override
    public Roster roster() {
        return game.roster();
    }

    @Override
    public Message title(Step step) {
        return game.title(step);
    }

    @Override
    public Position read(Tables position, Step next, Faults faults) {
        return game.read(holdings.forTheGame(position), next, faults);
    }

    @Override
    public List<OwnRule> ownRules() {
        return game.ownRules();
    }
}
