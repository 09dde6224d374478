package herald.formula.own;

import herald.formula.rulebook.RuleSheets;
import herald.game.table.Column;
import herald.game.table.Common;
import herald.game.table.TableSpec;
import java.util.List;

/** The settings of own games, and the two sheets that only they have. */
final class OwnSettings {
    /** The ways in which battles arise. */
    enum BattleMode {
        CONTACT,
        REPORTED,
        DECLARED
    }

    /** The outcome when hostile forces swap places. */
    enum CrossingRule {
        PASS,
        FIGHT,
        BOUNCE
    }

    static final Column BATTLES = Column.choice("Battles", BattleMode.CONTACT);
    static final Column HOSTILE = Column.text("Hostile");
    static final Column CROSSING = Column.choice("Crossing", CrossingRule.PASS);
    static final Column GRID = Column.choice("Grid", "hexes", "squares");
    static final Column SIGHT = Column.number("Sight");
    static final Column STRENGTH = Column.text("Strength");
    static final Column COUNTERS_SHOW = Column.text("Counters show").cosmetic();
    static final Column PLACES_SHOW = Column.text("Places show").cosmetic();
    static final List<Column> ALL =
            List.of(BATTLES, HOSTILE, CROSSING, GRID, SIGHT, STRENGTH, COUNTERS_SHOW, PLACES_SHOW);

    static final Column STEP = Column.text("Step").required();
    static final Column KIND = Column.choice("Kind", "orders", "battles");
    static final Column WHO = Column.formula("Who");
    static final TableSpec STEPS = TableSpec.of("Steps", TableSpec.Role.RULES, STEP, KIND, RuleSheets.ONLY_IF, WHO);

    static final TableSpec GRID_SHEET = TableSpec.of("Grid", TableSpec.Role.GRID, Column.text("Place"), Common.KIND);

    private OwnSettings() {}
}
