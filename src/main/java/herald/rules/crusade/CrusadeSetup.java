package herald.rules.crusade;

import herald.game.Setup;
import herald.game.battle.Odds;
import herald.game.board.Board;
import herald.game.board.Roster;
import herald.game.table.Faults;
import herald.game.troops.Troops;
import herald.kit.NumberSettings;

/** The parts of a Crusade campaign that play does not change. */
record CrusadeSetup(
        CrusadeGeography geography,
        Roster roster,
        NumberSettings<CrusadeNumber> numbers,
        ArmyLists lists,
        Odds odds,
        CrusadeVictory victory) {
    static CrusadeSetup read(Setup setup, Faults faults) {
        NumberSettings<CrusadeNumber> numbers = new NumberSettings<>(CrusadeNumber.class, setup, faults);
        return new CrusadeSetup(
                CrusadeGeography.read(setup, numbers, faults),
                Roster.read(setup.tables(), faults),
                numbers,
                ArmyLists.read(setup, faults),
                Odds.read(setup.rows(Odds.TABLE), faults),
                CrusadeVictory.read(setup, faults));
    }

    Board board() {
        return geography.board();
    }

    int number(CrusadeNumber key) {
        return numbers.whole(key);
    }

    /** The most elements that a leader or a city may have (C10). */
    int limit(Force force) {
        CrusadeNumber garrison =
                geography.isCapital(force.place()) ? CrusadeNumber.CAPITAL_GARRISON : CrusadeNumber.CITY_GARRISON;
        return force instanceof Leader leader ? leader.charisma() : number(garrison);
    }

    /** The name of a leader or a city as an order spells it. */
    String nameOf(Force force) {
        return force instanceof City
                ? board().nameOf(force.place())
                : force.ref().spelt();
    }

    int firstCharisma(Leader.Rank rank) {
        return number(rank == Leader.Rank.PRINCE ? CrusadeNumber.PRINCE_CHARISMA : CrusadeNumber.LORD_CHARISMA);
    }

    /**
     * Raises a charisma as far as the limit allows (C3, C18). A charisma that a ruling put above the limit stays as it
     * is.
     */
    int raised(int charisma, int gain) {
        return Math.max(charisma, Math.min(charisma + gain, number(CrusadeNumber.CHARISMA_LIMIT)));
    }

    boolean tooFewToFight(Troops army) {
        return army.size() < number(CrusadeNumber.SMALLEST_ARMY);
    }
}
