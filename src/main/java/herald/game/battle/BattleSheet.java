package herald.game.battle;

import herald.game.table.Cell;
import herald.game.table.Column;
import herald.game.table.Common;
import herald.game.table.Faults;
import herald.game.table.Row;
import herald.game.table.TableSpec;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.Spelling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The columns that every {@code battles} sheet has, and the matching of its rows to the battles that are due. */
public final class BattleSheet {
    public static final Column BATTLE = Column.text("Battle");
    public static final Column ATTACKER = Column.text("Attacker");
    public static final Column DEFENDER = Column.text("Defender");
    public static final Column WINNER = Column.text("Winner").answer();
    public static final Column ATTACKER_LOSSES = Column.text("Attacker losses").answer();
    public static final Column DEFENDER_LOSSES = Column.text("Defender losses").answer();
    public static final Column REPORT = Column.text("Report").cosmetic();

    /** The {@code Winner} value that asks {@link Odds} to settle a battle that nobody played. */
    public static final String DICE = "dice";

    public static final String DRAW = "draw";

    /** The {@code Winner} value that postpones a late battle to the next turn. */
    public static final String CARRIED_OVER = "carried over";

    private static final Set<String> WORDS_FOR_CARRIED_OVER =
            Set.of("carriedover", "carryover", "postponed", "postpone", "nextturn");

    /** The value that means both sides in a cell such as {@code Camp taken by}. */
    public static final String BOTH = "both";

    private final List<PendingBattle> battles;
    private final Map<String, List<PendingBattle>> byName = new HashMap<>();
    private final Faults faults;

    private BattleSheet(List<PendingBattle> battles, Faults faults) {
        this.battles = battles;
        this.faults = faults;
        for (PendingBattle battle : battles) {
            Stream.of(
                            List.of(battle.id()),
                            battle.attacker().names(),
                            battle.defender().names())
                    .flatMap(List::stream)
                    .map(Spelling::key)
                    .distinct()
                    .forEach(key -> byName.computeIfAbsent(key, any -> new ArrayList<>())
                            .add(battle));
        }
    }

    /** The sheet, with a rule set's own columns before {@code Report}. */
    public static TableSpec with(Column... own) {
        return TableSpec.of(
                        "Battles",
                        TableSpec.Role.STEP,
                        BATTLE,
                        ATTACKER,
                        DEFENDER,
                        WINNER,
                        ATTACKER_LOSSES,
                        DEFENDER_LOSSES)
                .with(own)
                .with(REPORT, Common.NOTE);
    }

    /**
     * Matches the rows to the battles, and returns the results in the order of the battles. A row is a fault if it fits no battle, or if
     * another row already gives that battle's result.
     */
    public static Map<PendingBattle, ResultRow> match(List<PendingBattle> battles, List<Row> rows, Faults faults) {
        BattleSheet sheet = new BattleSheet(battles, faults);
        Map<PendingBattle, Row> rowOf = new HashMap<>();
        for (Row row : rows) {
            sheet.battleOf(row).ifPresent(battle -> {
                Row earlier = rowOf.putIfAbsent(battle, row);
                if (earlier != null) {
                    faults.add(
                            naming(row).at(),
                            Message.of("battle.twice")
                                    .with("battle", battle.id())
                                    .with("other", naming(earlier).at().toString()));
                }
            });
        }
        Map<PendingBattle, ResultRow> results = new LinkedHashMap<>();
        for (PendingBattle battle : battles) {
            Optional.ofNullable(rowOf.get(battle))
                    .flatMap(row -> sheet.result(battle, row))
                    .ifPresent(result -> results.put(battle, result));
        }
        return results;
    }

    private Optional<PendingBattle> battleOf(Row row) {
        Cell name = naming(row);
        if (name.isBlank()) {
            faults.add(name.at(), Message.of("battle.unnamed"));
            return Optional.empty();
        }
        List<PendingBattle> named = byName.getOrDefault(Spelling.key(name.text()), List.of());
        List<PendingBattle> candidates = !row.has(BATTLE)
                ? (named.isEmpty() ? battles : named)
                : named.isEmpty()
                        ? battles.stream()
                                .filter(battle -> Spelling.same(battle.place().code(), name.text()))
                                .toList()
                        : named;
        List<PendingBattle> fitting = candidates.stream()
                .filter(battle -> fits(battle, row, Role.ATTACKER) || fits(battle, row, Role.DEFENDER))
                .toList();
        if (fitting.size() == 1) {
            return Optional.of(fitting.get(0));
        }
        if (row.has(BATTLE) && candidates.size() == 1) {
            PendingBattle meant = candidates.get(0);
            boolean attackerFits =
                    !row.has(ATTACKER) || meant.named(row.text(ATTACKER)).isPresent();
            faults.add(row.cell(attackerFits ? DEFENDER : ATTACKER).at(), sides("battle.disagrees", meant));
        } else {
            String typed = row.has(BATTLE)
                    ? name.text()
                    : Stream.of(ATTACKER, DEFENDER)
                            .filter(row::has)
                            .map(row::text)
                            .collect(Collectors.joining(" v "));
            List<PendingBattle> choices = !fitting.isEmpty() ? fitting : candidates.isEmpty() ? battles : candidates;
            faults.add(
                    name.at(),
                    Message.of(fitting.isEmpty() ? "battle.unknown" : "battle.ambiguous")
                            .with("text", typed)
                            .with(
                                    "battles",
                                    Listing.ofWords(
                                            Listing.Joint.SEMICOLON,
                                            choices.stream()
                                                    .limit(8)
                                                    .map(PendingBattle::id)
                                                    .toList())));
        }
        return Optional.empty();
    }

    /** Whether the row names the battle's two sides, with {@code first} in its {@code Attacker} column. */
    private static boolean fits(PendingBattle battle, Row row, Role first) {
        return (!row.has(ATTACKER) || battle.named(row.text(ATTACKER)).equals(Optional.of(first)))
                && (!row.has(DEFENDER) || battle.named(row.text(DEFENDER)).equals(Optional.of(first.other())));
    }

    private Optional<ResultRow> result(PendingBattle battle, Row row) {
        boolean reversed = !fits(battle, row, Role.ATTACKER);
        Cell winner = row.cell(WINNER);
        if (winner.isBlank()) {
            return Optional.of(new ResultRow(battle, row, reversed, ResultRow.Decision.BLANK));
        }
        if (WORDS_FOR_CARRIED_OVER.contains(Spelling.key(winner.text()))) {
            Stream.of(ATTACKER_LOSSES, DEFENDER_LOSSES)
                    .filter(row::has)
                    .map(row::cell)
                    .forEach(cell -> faults.add(cell.at(), Message.of("battle.carried-with-result")));
            return Optional.of(new ResultRow(battle, row, reversed, ResultRow.Decision.CARRIED_OVER));
        }
        if (Spelling.same(winner.text(), DICE) || Spelling.same(winner.text(), DRAW)) {
            return Optional.of(new ResultRow(
                    battle,
                    row,
                    reversed,
                    Spelling.same(winner.text(), DICE) ? ResultRow.Decision.DICE : ResultRow.Decision.DRAW));
        }
        Optional<Role> role = ResultRow.side(battle, reversed, winner.text());
        if (role.isEmpty()) {
            faults.add(winner.at(), sides("battle.not-a-winner", battle).with("text", winner.text()));
        }
        return role.map(side -> new ResultRow(
                battle,
                row,
                reversed,
                side == Role.ATTACKER ? ResultRow.Decision.ATTACKER_WON : ResultRow.Decision.DEFENDER_WON));
    }

    private static Cell naming(Row row) {
        return row.cell(Stream.of(BATTLE, ATTACKER, DEFENDER)
                .filter(row::has)
                .findFirst()
                .orElse(BATTLE));
    }

    static Message sides(String key, PendingBattle battle) {
        return Message.of(key)
                .with("battle", battle.id())
                .with("attacker", battle.attacker().spelt())
                .with("defender", battle.defender().spelt());
    }
}
