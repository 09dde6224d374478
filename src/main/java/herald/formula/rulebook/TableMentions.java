package herald.formula.rulebook;

import herald.formula.syntax.SourceText;
import herald.game.table.Cell;
import herald.game.table.Location;
import herald.game.text.Spelling;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds the names that formulas and phrases may use as tables. It searches the raw text, because the tables must be known before anything
 * can be compiled.
 */
final class TableMentions {
    private static final String NAME = "([\\p{L}_][\\p{L}\\d_]*+)";
    private static final Pattern LOOKUP = Pattern.compile("(?i)\\blookup\\s*+\\(\\s*+\"*+([^\",;()]{1,60})");
    private static final Pattern SLOT = Pattern.compile("\\{\\s*+([^:{}]{1,60}):\\s*+(?:(?i)own\\s++)?([^{}]{1,60})}");

    /** Matches the only places where a name means a whole table: the list argument of a function or of {@code for each}. */
    private static final Pattern LIST =
            Pattern.compile("(?i)\\b(?:count|sum|any|all|where|max|min|has|first|last|best|pick)\\s*+\\(\\s*+" + NAME
                    + "\\s*+[,;)]|\\bin\\s++" + NAME + "\\s*+:");

    private static final Pattern DEFINITION = Pattern.compile("(?i)\\b(?:let|each)\\b[\\s(]++" + NAME);

    private final List<String> formulas;
    private final Set<String> tables = new HashSet<>();

    /**
     * Collects the table names.
     *
     * @param kinds the cells that hold a kind or a table's name and nothing else
     */
    TableMentions(List<String> formulas, List<String> phrases, List<String> kinds) {
        this.formulas = formulas.stream()
                .map(text -> SourceText.of(new Cell(text, Location.ofFile(""))).text())
                .toList();
        tables.addAll(found(this.formulas, LIST, 1));
        tables.addAll(found(this.formulas, LIST, 2));
        tables.removeAll(found(this.formulas, DEFINITION, 1));
        tables.removeAll(found(phrases, SLOT, 1));
        Stream.concat(found(phrases, SLOT, 2).stream(), kinds.stream().map(Spelling::key))
                .filter(kind -> !Set.of("", "number", "text", "yesno", "player", "place", "force")
                        .contains(kind))
                .forEach(tables::add);
        tables.addAll(found(this.formulas, LOOKUP, 1));
    }

    private static Set<String> found(List<String> texts, Pattern pattern, int group) {
        return texts.stream()
                .flatMap(text -> pattern.matcher(text).results())
                .flatMap(result -> Stream.ofNullable(result.group(group)))
                .map(Spelling::key)
                .collect(Collectors.toSet());
    }

    boolean names(String table) {
        return tables.contains(Spelling.key(table));
    }

    boolean anyFormulaHas(Pattern pattern) {
        return formulas.stream().anyMatch(text -> pattern.matcher(text).find());
    }
}
