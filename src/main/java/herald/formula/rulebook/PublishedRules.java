package herald.formula.rulebook;

import herald.formula.state.ColumnsSheet;
import herald.formula.state.Secrecy;
import herald.formula.syntax.SourceText;
import herald.game.OwnRule;
import herald.game.Setup;
import herald.game.order.Example;
import herald.game.table.Cell;
import herald.game.table.Column;
import herald.game.table.Faults;
import herald.game.table.Row;
import herald.game.table.Table;
import herald.game.table.TableSpec;
import herald.game.table.Tables;
import herald.game.text.Message;
import herald.game.text.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Builds the players' view of the rule sheets: the cheat sheet, and the tables of the rules page. */
public final class PublishedRules {
    private PublishedRules() {}

    /** A line of the cheat sheet for each phrase in force. */
    public static List<Example> examples(Setup rulebook) {
        List<Example> examples = new ArrayList<>();
        for (Row row : rulebook.rows(RuleSheets.ORDERS)) {
            OwnRule about =
                    new OwnRule(row.text(RuleSheets.ORDER), OwnRule.Kind.ORDER, row.text(RuleSheets.TEXT), row.at());
            List<String> steps = row.cell(RuleSheets.STEP).list().stream()
                    .map(step -> Spelling.slug(step.text()))
                    .toList();
            List<Example> phrases = SourceText.of(row.cell(RuleSheets.PHRASE)).lines().stream()
                    .flatMap(line -> OrderPhrase.parse(line, new Faults()).stream())
                    .map(phrase -> example(phrase, about, steps))
                    .toList();
            phrases.stream().limit(1).forEach(examples::add);
            phrases.stream()
                    .skip(1)
                    .forEach(other -> examples.add(new Example(
                            other.order(),
                            Message.of("formula.example.again")
                                    .with("first", phrases.get(0).order()),
                            steps)));
        }
        return examples;
    }

    static Example example(OrderPhrase phrase, OwnRule about, List<String> steps) {
        return new Example(
                OrderPhrase.spell(phrase.variants().get(0), PhraseSlot::shown),
                Message.of("formula.example").with("text", about.text()).with("id", about.id()),
                steps);
    }

    /**
     * Removes possible secrets from the rule tables: the values of a secret column, the formulas that name a moderator-only column, and the
     * look-up tables and their columns that no remaining formula names.
     *
     * @param lookUps the look-up tables that the sheets brought into the game
     */
    public static Setup withoutSecrets(Setup rulebook, List<TableSpec> lookUps) {
        Set<String> secrets = rulebook.rows(ColumnsSheet.SPEC).stream()
                .filter(row -> Spelling.same(row.text(ColumnsSheet.SEEN_BY), Secrecy.MODERATOR.name()))
                .map(row -> Spelling.key(row.text(ColumnsSheet.COLUMN)))
                .collect(Collectors.toSet());
        Tables tables = new Tables(rulebook.tables().all().stream()
                .map(table -> table.withRows(table.rows().stream()
                        .map(row -> withoutSecrets(table, row, secrets))
                        .toList()))
                .toList());
        String published = tables.all().stream()
                .filter(table -> lookUps.stream().noneMatch(spec -> spec.name().equals(table.name())))
                .flatMap(table -> table.lines().stream().flatMap(List::stream))
                .map(Spelling::key)
                .collect(Collectors.joining(" "));
        for (TableSpec spec : lookUps) {
            tables = tables.with(namedPart(tables.get(spec), published));
        }
        return new Setup(rulebook.settings(), tables);
    }

    private static Row withoutSecrets(Table table, Row row, Set<String> secrets) {
        Optional<TableSpec> spec = Stream.of(ColumnsSheet.SPEC, RuleSheets.ORDERS, RuleSheets.RULES)
                .filter(one -> one.name().equals(table.name()))
                .findFirst();
        List<Column> formulas = spec.stream()
                .flatMap(one -> one.columns().stream())
                .filter(column -> column.is(Column.Trait.FORMULA))
                .toList();
        boolean listsSecret = spec.equals(Optional.of(ColumnsSheet.SPEC))
                && row.has(ColumnsSheet.SEEN_BY)
                && !Spelling.same(row.text(ColumnsSheet.SEEN_BY), Secrecy.ALL.name());
        boolean namesSecret = formulas.stream()
                .flatMap(column -> Stream.of(row.text(column).split("[^\\p{L}\\d_]+")))
                .anyMatch(word -> secrets.contains(Spelling.key(word)));
        List<Column> hidden = new ArrayList<>(listsSecret ? List.of(ColumnsSheet.START) : List.of());
        if (namesSecret || (listsSecret && secrets.contains(Spelling.key(row.text(ColumnsSheet.COLUMN))))) {
            hidden.addAll(formulas);
        }
        return blanked(row, hidden.stream().map(Column::name).toList());
    }

    /**
     * Keeps the columns of a look-up table that published formulas name. If they name the table but no column, all columns are kept,
     * because the column is then chosen in play, as in an odds chart.
     */
    private static Table namedPart(Table table, String published) {
        List<String> headings = table.header().names();
        List<String> unnamed = headings.stream()
                .skip(1)
                .filter(heading ->
                        heading.chars().anyMatch(Character::isLetter) && !published.contains(Spelling.key(heading)))
                .toList();
        List<String> hidden = unnamed.size() == headings.size() - 1 ? List.of() : unnamed;
        return table.withRows(
                published.contains(Spelling.key(table.name()))
                        ? table.rows().stream().map(row -> blanked(row, hidden)).toList()
                        : List.of());
    }

    private static Row blanked(Row row, List<String> headings) {
        Row rest = row;
        for (String heading : headings) {
            rest = rest.with(heading, new Cell("", row.at()));
        }
        return rest;
    }
}
