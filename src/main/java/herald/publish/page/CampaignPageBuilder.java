package herald.publish.page;

import herald.engine.history.CampaignInfo;
import herald.game.Help;
import herald.game.OwnRule;
import herald.game.RuleSet;
import herald.game.board.Player;
import herald.game.order.Example;
import herald.game.report.Tabulation;
import herald.game.table.Column;
import herald.game.table.Row;
import herald.game.table.Settings;
import herald.game.table.TableSpec;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.game.text.Spelling;
import herald.game.text.Value;
import herald.game.text.Words;
import herald.publish.page.CampaignPage.Phrasing;
import herald.publish.page.CampaignPage.Side;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Builds the {@link CampaignPage} from the set-up. */
public record CampaignPageBuilder(CampaignInfo info, ReportFormatter formatter) {
    /** These shared settings affect how orders are judged. The others concern only the moderator. */
    private static final List<Column> JUDGING = List.of(Settings.SECOND_ORDER, Settings.LATE_ORDERS);

    public CampaignPage page() {
        RuleSet rules = info.rules();
        String site = info.rulebook().setting(Settings.SITE_URL).text().replaceFirst("/index\\.html?$", "/");
        return new CampaignPage(
                info.title(),
                info.rulebook().setting(Settings.DESCRIPTION).text(),
                formatter.narrator().say(rules.name() + ".title"),
                formatter.narrator().say(rules.name() + ".summary"),
                site.isEmpty() || site.endsWith("/") ? site : site + "/",
                info.zone().getId(),
                info.roster().players().stream().map(this::side).toList(),
                info.examples().stream().map(this::phrasing).toList(),
                settings(),
                ruleTables(info).stream()
                        .map(spec -> table(spec, UnaryOperator.identity()))
                        .toList(),
                tablesInWords(),
                rules.rollsDice(),
                info.publicKey());
    }

    /** Returns the tables of rules that this campaign has filled in. */
    public static List<TableSpec> ruleTables(CampaignInfo info) {
        return info.rules().schema().tables().stream()
                .filter(spec -> spec.holdsRules() && !info.rulebook().rows(spec).isEmpty())
                .toList();
    }

    /** Returns the rule tables for a post. Formulas are kept if any rule has no Text, since players then have no other description. */
    private List<Block.Grid> tablesInWords() {
        boolean worded = info.ownRules().stream().noneMatch(rule -> rule.text().isEmpty());
        Stream<Block.Grid> tables = ruleTables(info).stream()
                .filter(spec -> !worded || info.ownRules().isEmpty() || !hasFormulas(spec))
                .map(spec -> table(spec, CampaignPageBuilder::onOneLine));
        // The list of orders already gives the text of each order.
        List<List<Value>> texts = info.ownRules().stream()
                .filter(rule -> worded && rule.kind() != OwnRule.Kind.ORDER)
                .map(rule -> List.<Value>of(new Words(rule.id()), new Words(rule.text())))
                .toList();
        Tabulation rules = Tabulation.of(
                Message.of("publish.heading.rules"), List.of("publish.column.rule", "publish.column.meaning"), texts);
        return Stream.concat(texts.isEmpty() ? Stream.empty() : Stream.of(formatter.grid(rules)), tables)
                .toList();
    }

    /** Joins a cell's lines with bars and brackets its indented blocks, because a post's table loses line breaks and indentation. */
    private static String onOneLine(String cell) {
        StringBuilder text = new StringBuilder();
        Deque<Integer> blocks = new ArrayDeque<>();
        for (String line : cell.lines().filter(line -> !line.isBlank()).toList()) {
            int indent = line.length() - line.stripLeading().length();
            while (!blocks.isEmpty() && indent < blocks.peek()) {
                blocks.pop();
                text.append(')');
            }
            if (text.toString().endsWith(":") && indent > (blocks.isEmpty() ? 0 : blocks.peek())) {
                blocks.push(indent);
                text.append(" (");
            } else if (!text.isEmpty()) {
                text.append(" | ");
            }
            text.append(line.strip());
        }
        return text + ")".repeat(blocks.size());
    }

    private static boolean hasFormulas(TableSpec spec) {
        return spec.columns().stream().anyMatch(column -> column.is(Column.Trait.FORMULA));
    }

    private Phrasing phrasing(Example example) {
        return new Phrasing(example.order(), formatter.text(example.meaning()), example.steps());
    }

    private Side side(Player player) {
        PlayerId id = player.id();
        return new Side(
                formatter.text(id), formatter.slug(id.name()), player.colour().hex(), player.faction());
    }

    private Block.Grid settings() {
        Help help = new Help(info.rules().name(), formatter.narrator());
        List<List<Value>> rows = Stream.concat(JUDGING.stream(), info.rules().schema().settings().stream())
                .filter(setting -> !setting.is(Column.Trait.COSMETIC)
                        && !info.rulebook().setting(setting).isBlank())
                .map(setting -> List.of(new Words(setting.name()), value(setting), new Words(meaning(setting, help))))
                .toList();
        return formatter.grid(Tabulation.of(
                Message.of("publish.heading.settings"),
                List.of("publish.column.setting", "publish.column.value", "publish.column.meaning"),
                rows));
    }

    /** Explains a setting to players. An {@code as-played} text is preferred, since the moderator's help lists every possible value. */
    private String meaning(Column setting, Help help) {
        String key = info.rules().name() + ".as-played." + Spelling.slug(setting.name());
        return Stream.of(
                        key + "."
                                + Spelling.slug(info.rulebook().setting(setting).text()),
                        key)
                .filter(formatter.narrator()::knows)
                .findFirst()
                .map(formatter.narrator()::say)
                .orElseGet(() -> help.setting(setting));
    }

    private Value value(Column setting) {
        String text = info.rulebook().setting(setting).text();
        boolean house = setting.is(Column.Trait.HOUSE) && text.equals(setting.fallback());
        return house ? Message.of("publish.house-value").with("value", text) : new Words(text);
    }

    private Block.Grid table(TableSpec spec, UnaryOperator<String> layout) {
        List<Row> rows = info.rulebook().rows(spec);
        List<Column> columns = spec.columns().stream()
                .filter(column ->
                        rows.stream().anyMatch(row -> !row.text(column).isEmpty()))
                .toList();
        Value title = spec.role() == TableSpec.Role.HOUSE_RULES
                ? Message.of("publish.house-table").with("table", spec.name())
                : new Words(spec.name());
        return new Block.Grid(
                formatter.text(title),
                columns.stream().map(column -> Text.of(column.name())).toList(),
                columns.stream()
                        .map(column -> column.content() == Column.Content.NUMBER)
                        .toList(),
                rows.stream()
                        .map(row -> columns.stream()
                                .map(column -> Text.of(layout.apply(row.text(column))))
                                .toList())
                        .toList());
    }
}
