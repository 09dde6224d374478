package herald.game.table;

import herald.game.text.Spelling;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The definition of a table: its name, role and columns.
 *
 * @param key the columns that identify a row, both for rulings and for replacement by {@code From turn}
 */
public record TableSpec(String name, Role role, List<Column> key, List<Column> columns) {
    public enum Role {
        /** The board and the players, which are read from the set-up on every turn. */
        FIXED,
        /** Numbers and charts of the rules. They are published, and take {@code From turn}. */
        RULES,
        /** Rules whose default rows are Herald's own house rules, and are marked as such wherever they are shown. */
        HOUSE_RULES,
        /** The position, which is read from the set-up once and then exported after each step. */
        POSITION,
        /** Part of the position that only Herald writes; a new set-up workbook leaves it out. */
        REMEMBERED,
        /** A sheet in a turn's folder, or an export for the moderator alone. */
        STEP,
        /** A sheet with no headings. It is read as a row for each filled cell, with the cell's address and its text. */
        GRID
    }

    /** A table whose first column is its key. */
    public static TableSpec of(String name, Role role, Column... columns) {
        return new TableSpec(name, role, List.of(columns[0]), List.of(columns));
    }

    public TableSpec keyedBy(Column... columns) {
        return new TableSpec(name, role, List.of(columns), this.columns);
    }

    /** Returns this table with more columns. A new column replaces an existing column of the same name. */
    public TableSpec with(Column... more) {
        Map<String, Column> all = new LinkedHashMap<>();
        Stream.concat(columns.stream(), Stream.of(more)).forEach(column -> all.put(column.name(), column));
        return new TableSpec(name, role, key, List.copyOf(all.values()));
    }

    /** Returns the table with the column {@code From turn}, if a moderator may add that to it. */
    public TableSpec asTyped() {
        return takesFromTurn() ? with(Common.FROM_TURN) : this;
    }

    /** Whether a row may apply from a later turn: to change a rule, to let a player join or leave, or to give him a start. */
    public boolean takesFromTurn() {
        return holdsRules() || role == Role.POSITION || name.equals("Players") || name.equals("Settings");
    }

    public List<String> headings() {
        return columns.stream().map(Column::name).toList();
    }

    public boolean holdsRules() {
        return role == Role.RULES || role == Role.HOUSE_RULES;
    }

    public boolean holdsPosition() {
        return role == Role.POSITION || role == Role.REMEMBERED;
    }

    public Optional<Column> column(String heading) {
        return columns.stream()
                .filter(column -> Spelling.same(column.name(), heading))
                .findFirst();
    }
}
