package herald.campaign.ledger;

import static herald.campaign.ledger.LedgerWriter.group;

import herald.game.report.Battle;
import herald.game.report.Entry;
import herald.game.report.Event;
import herald.game.report.Report;
import herald.game.report.Section;
import herald.game.report.Tabulation;
import herald.game.report.Verdict;
import herald.game.text.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Writes and reads a report in the ledger, with a line for each section's title and one for each entry under it. */
final class ReportLines {
    private record Item(Object content) {}

    private ReportLines() {}

    static void write(LedgerWriter out, String part, Report report) {
        out.part(part);
        for (Section section : report.sections()) {
            out.line("section", section.title());
            section.entries().forEach(entry -> write(out, entry));
        }
    }

    private static void write(LedgerWriter out, Entry entry) {
        if (entry instanceof Event event) {
            out.line("event", event.rule(), event.message(), event.weight(), event.audience());
        } else if (entry instanceof Verdict order) {
            out.line(
                    "order",
                    order.player(),
                    order.typed(),
                    order.reading(),
                    order.status(),
                    order.outcome(),
                    order.rule(),
                    order.audience());
        } else if (entry instanceof Tabulation table) {
            out.line("table", table.title(), table.headings(), table.rows(), table.audience());
        } else if (entry instanceof Battle battle) {
            List<?> sides = battle.sides().stream()
                    .map(side -> group(side.role(), side.player(), side.name(), side.details()))
                    .toList();
            out.line(
                    "battle",
                    battle.id(),
                    battle.title(),
                    battle.place(),
                    sides,
                    battle.terms(),
                    battle.result(),
                    battle.audience());
        }
    }

    static Report read(LedgerReader in, String part) {
        List<Section> sections = new ArrayList<>();
        List<Entry> entries = new ArrayList<>();
        for (Item item : in.each(part, Item.class, line -> new Item(titleOrEntry(line)))) {
            if (item.content() instanceof Message title) {
                entries = new ArrayList<>();
                sections.add(new Section(title, Collections.unmodifiableList(entries)));
            } else {
                entries.add((Entry) item.content());
            }
        }
        return new Report(sections);
    }

    private static Object titleOrEntry(LineFields line) {
        return switch (line.text()) {
            case "section" -> line.message();
            case "event" -> new Event(line.text(), line.message(), line.choice(Event.Weight.class), line.audience());
            case "order" ->
                new Verdict(
                        line.player(),
                        line.text(),
                        line.value(),
                        line.choice(Verdict.Status.class),
                        line.orNull(LineFields::message),
                        line.text(),
                        line.audience());
            case "table" ->
                new Tabulation(
                        line.message(),
                        line.list(LineFields::value),
                        line.list(row -> row.list(LineFields::value)),
                        line.audience());
            case "battle" ->
                new Battle(
                        line.text(),
                        line.message(),
                        line.orNull(LineFields::place),
                        line.list(sides -> side(sides.group())),
                        line.list(LineFields::message),
                        line.orNull(LineFields::message),
                        line.audience());
            default -> throw new IllegalArgumentException("no such entry");
        };
    }

    private static Battle.Side side(LineFields side) {
        return new Battle.Side(
                side.message(), side.orNull(LineFields::player), side.value(), side.list(LineFields::message));
    }
}
