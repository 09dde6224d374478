package herald.sheets;

import herald.engine.Rulings;
import herald.engine.history.CampaignInfo;
import herald.engine.history.Opening;
import herald.game.Form;
import herald.game.Help;
import herald.game.Step;
import herald.game.StepSpec;
import herald.game.order.Example;
import herald.game.report.Report;
import herald.game.table.Common;
import herald.game.table.Row;
import herald.game.table.Table;
import herald.game.table.TableSpec;
import herald.game.table.Tables;
import herald.game.text.Message;
import herald.game.text.Moment;
import herald.game.text.Narrator;
import herald.game.text.PlayerId;
import herald.game.text.Spelling;
import herald.game.text.Words;
import herald.sheets.layout.CellFormat;
import herald.sheets.layout.DropDownSource;
import herald.sheets.layout.OutputCell;
import herald.sheets.layout.OutputColumn;
import herald.sheets.layout.OutputSheet;
import herald.sheets.layout.XlsxWriter;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Makes a campaign's workbooks, as the bytes of .xlsx files. The same input gives the same bytes. */
public record Workbooks(CampaignInfo campaign, Narrator narrator) {
    private static final int SPARE_ROWS_EACH = 2;
    private static final int SPARE_ROWS = 12;
    private static final Form.Line SPARE = new Form.Line(null, List.of(), "", List.of());

    /** Writes the form for a step, with a row for each required decision. */
    public byte[] stepForm(Opening opening, StepSpec step, Form form) {
        HelpSheet helpSheet = titled(opening.title())
                .sentence(Message.of(step.takesOrders() ? "sheets.help.orders" : "sheets.help.results"));
        Instant deadline = opening.deadline();
        if (deadline != null) {
            helpSheet.sentence(Message.of("sheets.help.deadline").with("time", new Moment(deadline)));
        }
        helpSheet.columns(step.sheet(), help());
        if (step.takesOrders()) {
            helpSheet.examples(campaign.examples().stream()
                    .filter(example -> example.fits(step.name()))
                    .toList());
        }
        Form whole = step.takesOrders() ? withSpareRows(form, opening) : form;
        return form(step.sheet(), whole, helpSheet, opening.step());
    }

    public byte[] rulingsForm(int turn) {
        List<String> steps =
                campaign.rules().steps().stream().map(StepSpec::name).toList();
        Form.Line line = new Form.Line(null, List.of(), "", List.of(Form.Field.offering(Common.AFTER, steps)));
        return extraForm(Common.RULINGS, turn, line, Rulings.examples());
    }

    public byte[] diceForm(int turn) {
        return extraForm(Common.DICE, turn, SPARE, List.of());
    }

    /** Writes each table on a plain sheet of its own. */
    public byte[] plain(Tables tables, @Nullable FormStamp stamp) {
        List<OutputSheet> sheets =
                new ArrayList<>(tables.all().stream().map(this::sheetOf).toList());
        if (stamp != null || sheets.isEmpty()) {
            HelpSheet helpSheet = new HelpSheet(narrator).title(new Words(campaign.title()));
            campaign.rules().steps().stream()
                    .map(StepSpec::sheet)
                    .filter(spec -> tables.find(spec.name()).isPresent())
                    .findFirst()
                    .ifPresent(spec -> helpSheet.columns(spec, help()));
            sheets.add((stamp == null ? helpSheet : helpSheet.stamp(stamp)).sheet("sheets.help.column"));
        }
        return XlsxWriter.bytes(sheets);
    }

    /** Writes a report's events and tables. No secrets are filtered out, so the report must already be one audience's view. */
    public byte[] ofReport(Report report) {
        return XlsxWriter.bytes(new ReportSheets(narrator, campaign.roster()).of(report));
    }

    private byte[] extraForm(TableSpec spec, int turn, Form.Line line, List<Example> examples) {
        String name = Spelling.slug(spec.name());
        HelpSheet helpSheet = titled(Message.of("sheets.help." + name).with("turn", turn))
                .sentence(new Words(help().table(spec)))
                .columns(spec, help())
                .examples(examples);
        Form form = new Form(List.of(), Collections.nCopies(2 * SPARE_ROWS, line));
        return form(spec, form, helpSheet, new Step(turn, name));
    }

    private Help help() {
        return new Help(campaign.rules().name(), narrator);
    }

    private HelpSheet titled(Message what) {
        Message title = Message.of("sheets.help.title").with("campaign", campaign.title());
        return new HelpSheet(narrator).title(title.with("what", what));
    }

    private byte[] form(TableSpec spec, Form form, HelpSheet helpSheet, Step step) {
        List<String> players =
                campaign.roster().ids().stream().map(PlayerId::name).toList();
        List<String> places = campaign.board().places().stream()
                .map(place -> campaign.board().nameOf(place.id()))
                .sorted()
                .toList();
        ColumnLayout layout = new ColumnLayout(new DropDownSource.Fixed(players), new DropDownSource.Fixed(places));
        OutputSheet sheet = new FormSheet(spec, form, campaign.roster(), help()).sheet(spec.name(), layout);
        helpSheet.stamp(new FormStamp(campaign.name(), step.toString()));
        return XlsxWriter.bytes(List.of(sheet, helpSheet.sheet("sheets.help.column")));
    }

    /**
     * Groups each player's lines and adds spare ones, with his name filled in so that no order goes to another player.
     */
    private Form withSpareRows(Form form, Opening opening) {
        Map<Optional<PlayerId>, List<Form.Line>> byPlayer = form.lines().stream()
                .collect(Collectors.groupingBy(
                        line -> Optional.ofNullable(line.player()), LinkedHashMap::new, Collectors.toList()));
        Set<PlayerId> awaited = opening.waiting().stream()
                .flatMap(wait -> wait.players().stream())
                .collect(Collectors.toSet());
        List<Form.Line> lines = new ArrayList<>();
        for (PlayerId player : campaign.roster().ids()) {
            List<Form.Line> own = Objects.requireNonNullElse(byPlayer.remove(Optional.of(player)), List.of());
            lines.addAll(own);
            if (!own.isEmpty() || awaited.contains(player)) {
                lines.addAll(
                        Collections.nCopies(SPARE_ROWS_EACH, Form.Line.order(player, List.of(), "", List.of("pass"))));
            }
        }
        byPlayer.values().forEach(lines::addAll);
        lines.addAll(Collections.nCopies(SPARE_ROWS, SPARE));
        return new Form(form.hints(), lines);
    }

    private OutputSheet sheetOf(Table table) {
        List<String> headings = table.header().names();
        List<OutputColumn> columns =
                headings.stream().map(name -> OutputColumn.plain(name, 12)).toList();
        List<List<OutputCell>> rows = table.rows().stream()
                .map(row ->
                        headings.stream().map(heading -> cellOf(row, heading)).toList())
                .toList();
        return new OutputSheet(table.name(), columns, rows);
    }

    /** Builds a cell. The answer cell for an import's question is coloured as on a form, and has a drop-down of the answers. */
    private OutputCell cellOf(Row row, String heading) {
        String text = row.typed(heading).text();
        return heading.equals(Common.ANSWER.name()) && row.has(Common.QUESTION)
                ? CellFormat.ANSWER.cell(text).offering(Common.ANSWER.choices())
                : ReportSheets.format(new PlayerId(text), campaign.roster()).cell(text);
    }
}
