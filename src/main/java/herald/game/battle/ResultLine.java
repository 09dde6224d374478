package herald.game.battle;

import herald.game.table.Column;
import herald.game.table.TableSpec;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.Reading;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The line in which a player posts a result, such as {@code Result: Battle = ID; Winner = NAME; Attacker losses = 1
 * Kn}.
 */
public final class ResultLine {
    private static final String GAP = "…";
    private static final Pattern OPENING = Pattern.compile("(?i)^\\W{0,4}result\\s*:");
    /** A semicolon separates two pairs only where a heading follows it, so that a value may contain one. */
    private static final Pattern BETWEEN_PAIRS = Pattern.compile(";(?=[\\p{L} ]{1,40}=)");

    private static final Set<String> UNFILLED = Set.of("", GAP, "...", "?");

    private ResultLine() {}

    /** The line for a battle, with a gap for each answer. A game that the players arrange themselves has a blank id. */
    public static String blank(String battle, TableSpec sheet) {
        Stream<String> gaps = sheet.columns().stream()
                .filter(column -> column.is(Column.Trait.ANSWER))
                .map(column -> column.name() + " = " + GAP);
        return Stream.concat(
                        Stream.of(battle).filter(id -> !id.isEmpty()).map(id -> BattleSheet.BATTLE.name() + " = " + id),
                        gaps)
                .collect(Collectors.joining("; ", "Result: ", ""));
    }

    /** Whether the line begins with {@code Result:}. */
    public static boolean opens(String line) {
        return OPENING.matcher(line.strip()).find();
    }

    /** Returns the cells that the line fills, in the order written. Gaps that the player did not fill in are left out. */
    public static Reading<Map<Column, String>> read(String line, TableSpec sheet) {
        Map<Column, String> cells = new LinkedHashMap<>();
        for (String pair : BETWEEN_PAIRS
                .splitAsStream(OPENING.matcher(line.strip()).replaceFirst(""))
                .toList()) {
            int equals = pair.indexOf('=');
            Optional<Column> column = equals < 0 ? Optional.empty() : sheet.column(pair.substring(0, equals));
            if (column.isEmpty() || cells.containsKey(column.get())) {
                return Reading.refused(Message.of("battle.bad-pair")
                        .with("text", pair.strip())
                        .with("columns", Listing.ofWords(Listing.Joint.OR, sheet.headings())));
            }
            String value =
                    pair.substring(equals + 1).strip().replaceFirst(";$", "").strip();
            if (!UNFILLED.contains(value)) {
                cells.put(column.get(), value);
            }
        }
        return Reading.of(Collections.unmodifiableMap(cells));
    }
}
