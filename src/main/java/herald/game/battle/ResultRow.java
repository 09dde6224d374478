package herald.game.battle;

import herald.game.table.Cell;
import herald.game.table.Column;
import herald.game.table.Faults;
import herald.game.table.Row;
import herald.game.text.Link;
import herald.game.text.Message;
import herald.game.text.Spelling;
import herald.game.troops.TroopCatalogue;
import herald.game.troops.Troops;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * A row of a {@code battles} sheet, matched to its battle.
 *
 * @param reversed whether the row gives the sides the other way round. Read a side's cells through {@link #cell}, which
 *     allows for that
 */
public record ResultRow(PendingBattle fixture, Row row, boolean reversed, Decision decision) {
    private static final Pattern ROLE = Pattern.compile("(?i)^(?:attacker|defender)");

    /** The meaning of the {@code Winner} cell. A rule set decides what a draw or a blank means. */
    public enum Decision {
        ATTACKER_WON,
        DEFENDER_WON,
        DRAW,
        DICE,
        /** The game is late, so the battle waits for the next turn with its armies locked. */
        CARRIED_OVER,
        BLANK
    }

    public Optional<Role> winner() {
        return switch (decision) {
            case ATTACKER_WON -> Optional.of(Role.ATTACKER);
            case DEFENDER_WON -> Optional.of(Role.DEFENDER);
            case DRAW, DICE, CARRIED_OVER, BLANK -> Optional.empty();
        };
    }

    /** Returns a side's cell from a pair of columns, such as the two for losses. */
    public Cell cell(Role role, Column attackers, Column defenders) {
        return row.cell((role == Role.ATTACKER) != reversed ? attackers : defenders);
    }

    public Cell losses(Role role) {
        return cell(role, BattleSheet.ATTACKER_LOSSES, BattleSheet.DEFENDER_LOSSES);
    }

    /** Reads a side's losses in elements. It is a fault to lose troops that the army does not have. */
    public Troops losses(Role role, Troops army, TroopCatalogue catalogue, Faults faults) {
        Troops lost = catalogue.read(losses(role), faults);
        if (army.contains(lost)) {
            return lost;
        }
        faults.add(
                losses(role).at(),
                Message.of("battle.never-had")
                        .with("side", fixture.side(role).shown())
                        .with("lost", lost.describe())
                        .with("army", army.describe()));
        return Troops.NONE;
    }

    /** The sides named in a cell such as {@code Camp taken by}, which may say {@code both}. A name that is neither side is a fault. */
    public List<Role> sides(Cell cell, Faults faults) {
        if (Spelling.same(cell.text(), BattleSheet.BOTH)) {
            return List.of(Role.values());
        }
        return cell.list().stream()
                .filter(name -> !name.saysNobody())
                .flatMap(name -> side(name, faults).stream())
                .distinct()
                .toList();
    }

    private Optional<Role> side(Cell cell, Faults faults) {
        Optional<Role> role = side(fixture, reversed, cell.text());
        if (role.isEmpty()) {
            faults.add(
                    cell.at(), BattleSheet.sides("battle.not-a-side", fixture).with("text", cell.text()));
        }
        return role;
    }

    /** The sentence that gives the players' own account or its address, if the row has one. */
    public Optional<Message> report() {
        return row.cell(BattleSheet.REPORT)
                .filled()
                .map(cell -> Message.of("battle.report").with("report", Link.orWords(cell.text())));
    }

    /**
     * Finds the side that the text names. The word "attacker" means the army in the row's own {@code Attacker} column,
     * even if the row gives the sides the other way round.
     */
    static Optional<Role> side(PendingBattle fixture, boolean reversed, String text) {
        return fixture.named(text).map(role -> reversed && Spelling.same(role.name(), text) ? role.other() : role);
    }

    /**
     * Returns the cell under a heading, allowing for reversed sides. If the row gives the sides the other way round, its "Attacker score"
     * cell holds the defender's score.
     */
    public Cell typed(String heading) {
        String mirrored = ROLE.matcher(heading)
                .replaceFirst(role ->
                        (Spelling.same(role.group(), Role.ATTACKER.name()) ? Role.DEFENDER : Role.ATTACKER).name());
        return row.typed(reversed && row.header().indexOf(mirrored) >= 0 ? mirrored : heading);
    }

    /**
     * Returns the battle as it was settled. The caller supplies the winner and the losses, because a row that says
     * {@code dice} does not give them.
     */
    public FoughtBattle fought(Optional<Role> victor, Function<Role, String> lost) {
        Row turned = row;
        for (String heading : row.header().names()) {
            turned = turned.with(heading, typed(heading));
        }
        Row settled = turned.with(BattleSheet.ATTACKER_LOSSES.name(), new Cell(lost.apply(Role.ATTACKER), row.at()))
                .with(BattleSheet.DEFENDER_LOSSES.name(), new Cell(lost.apply(Role.DEFENDER), row.at()));
        return new FoughtBattle(fixture, settled, victor.orElse(null));
    }

    /** Returns this result with one cell replaced by text that the rules have supplied or normalised. */
    public ResultRow with(Column column, String text) {
        return new ResultRow(fixture, row.with(column.name(), new Cell(text, row.at())), reversed, decision);
    }
}
