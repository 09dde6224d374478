package herald.campaign.ledger;

import static herald.campaign.ledger.LedgerWriter.group;

import herald.engine.history.ClosedStep;
import herald.engine.history.Lazy;
import herald.engine.history.Opening;
import herald.engine.history.Outcome;
import herald.game.Ending;
import herald.game.Form;
import herald.game.Step;
import herald.game.Wait;
import herald.game.dice.Roll;
import herald.game.table.Row;
import herald.game.table.Table;
import herald.game.table.Tables;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Writes and reads a closed step's file, and the parts that also occur in the index. */
final class StepLines {
    /** The first part of an outcome. */
    private static final String REPORT = "report";

    private record Texts(List<String> all) {}

    private StepLines() {}

    static String text(Opening opening, Instant closed, Outcome outcome, int revision, String version) {
        LedgerWriter out = new LedgerWriter();
        out.part("closed");
        out.line(closed, revision, outcome.silent(), version);
        write(out, opening);
        ReportLines.write(out, REPORT, outcome.report());
        writeRolls(out, "rolls", outcome.rolls());
        out.part("ending");
        Optional.ofNullable(outcome.ending()).ifPresent(ending -> out.line(ending.winners(), ending.how()));
        write(out, "position", outcome.position());
        write(out, "extras", outcome.extras());
        SceneLines.write(out, "orders", outcome.orders());
        SceneLines.write(out, "after", outcome.after());
        return out.text();
    }

    /** Reads how a step opened and closed. Its outcome is most of the file, and is parsed only when it is needed. */
    static ClosedStep read(byte[] file, LineCache cache, String stamp) {
        LedgerReader start = LedgerReader.upTo(REPORT, file);
        LineFields head = start.only("closed");
        Instant closed = head.time();
        int revision = head.whole();
        List<PlayerId> silent = head.list(LineFields::player);
        Lazy<Outcome> outcome = new Lazy<>(() -> {
            synchronized (cache) {
                return outcome(new LedgerReader(file, cache), silent);
            }
        });
        return new ClosedStep(opening(start), closed, outcome, revision, stamp);
    }

    private static Outcome outcome(LedgerReader in, List<PlayerId> silent) {
        return new Outcome(
                ReportLines.read(in, REPORT),
                SceneLines.scene(in, "orders"),
                SceneLines.survey(in, "after"),
                rolls(in, "rolls"),
                tables(in, "position"),
                tables(in, "extras"),
                silent,
                in
                        .each("ending", Ending.class, line -> new Ending(line.list(LineFields::player), line.message()))
                        .stream()
                        .findFirst()
                        .orElse(null));
    }

    static void writeRolls(LedgerWriter out, String part, List<Roll> rolls) {
        out.part(part);
        rolls.forEach(
                roll -> out.line(roll.label(), roll.input(), roll.dice(), roll.sides(), roll.value(), roll.audience()));
    }

    static List<Roll> rolls(LedgerReader in, String part) {
        return in.each(
                part,
                Roll.class,
                line -> new Roll(line.text(), line.text(), line.whole(), line.whole(), line.whole(), line.audience()));
    }

    static void write(LedgerWriter out, Opening opening) {
        out.part("opened");
        out.line(
                opening.step().turn(),
                opening.step().name(),
                opening.title(),
                opening.opened(),
                opening.deadline(),
                opening.commitment());
        if (opening.deadlineMoves() > 0) {
            out.part("deadline moved");
            out.line(opening.deadlineMoves(), opening.revised());
        }
        if (!opening.campaignId().isEmpty()) {
            out.part("campaign");
            out.line(opening.campaignId());
        }
        if (!opening.announced()) {
            out.part("announced");
            out.line(false);
        }
        ReportLines.write(out, "notices", opening.notices());
        out.part("waiting");
        opening.waiting().forEach(wait -> out.line(wait.players(), wait.what(), wait.hasDefault()));
    }

    static Opening opening(LedgerReader in) {
        LineFields head = in.only("opened");
        Step step = head.step();
        Message title = head.message();
        Instant opened = head.time();
        LineFields moved = in.lines("deadline moved").isEmpty() ? null : in.only("deadline moved");
        return new Opening(
                step,
                title,
                opened,
                head.orNull(LineFields::time),
                ReportLines.read(in, "notices"),
                in.each(
                        "waiting",
                        Wait.class,
                        line -> new Wait(line.list(LineFields::player), line.message(), line.yes())),
                head.text(),
                moved == null ? 0 : moved.whole(),
                moved == null ? opened : moved.time(),
                in.lines("campaign").isEmpty() ? "" : in.only("campaign").text(),
                in.lines("announced").isEmpty());
    }

    static void write(LedgerWriter out, Form form) {
        out.part("form hints");
        out.line(form.hints());
        out.part("form lines");
        for (Form.Line line : form.lines()) {
            out.line(
                    line.player(),
                    line.hints(),
                    line.draft(),
                    line.fields().stream()
                            .map(field -> group(field.column(), field.text(), field.offers()))
                            .toList());
        }
    }

    static Form form(LedgerReader in) {
        return new Form(
                in.only("form hints").list(LineFields::message),
                in.each(
                        "form lines",
                        Form.Line.class,
                        line -> new Form.Line(
                                line.orNull(LineFields::player),
                                line.list(LineFields::value),
                                line.text(),
                                line.list(fields -> field(fields.group())))));
    }

    private static Form.Field field(LineFields field) {
        return new Form.Field(field.text(), field.text(), field.list(LineFields::text));
    }

    private static void write(LedgerWriter out, String part, Tables tables) {
        out.part(part);
        tables.all().forEach(table -> out.line(table.name(), table.header().names()));
        for (Table table : tables.all()) {
            out.part(part + " " + table.name());
            table.lines().forEach(line -> out.line(line.toArray()));
        }
    }

    private static Tables tables(LedgerReader in, String part) {
        List<Table> tables = new ArrayList<>();
        for (Table empty :
                in.each(part, Table.class, line -> Table.of(line.text(), line.list(LineFields::text), List.of()))) {
            Map<LedgerLine, Row> known = in.cache().rowsOf(empty);
            List<Row> rows = new ArrayList<>();
            for (LedgerLine line : in.lines(part + " " + empty.name())) {
                int number = rows.size() + 2;
                Row row = known.get(line);
                if (row == null || row.at().row() != number) {
                    Texts texts = line.as(Texts.class, fields -> new Texts(fields.rest(LineFields::text)));
                    row = Row.of(empty.header(), texts.all(), empty.at().at(number, 0));
                    known.put(line, row);
                }
                rows.add(row);
            }
            tables.add(empty.withRows(rows));
        }
        return new Tables(tables);
    }
}
