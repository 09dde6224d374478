package herald.publish.page;

import herald.game.report.Battle;
import herald.game.report.Entry;
import herald.game.report.Event;
import herald.game.report.Report;
import herald.game.report.Reporter;
import herald.game.report.Section;
import herald.game.report.Tabulation;
import herald.game.report.Verdict;
import herald.game.text.ForceId;
import herald.game.text.Message;
import herald.game.text.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Indexes a report's entries by the players and places that they name. */
public final class ReportIndex {
    private final Map<Value, Reporter> about = new HashMap<>();

    public ReportIndex(Report report) {
        for (Section section : report.sections()) {
            Set<Value> inTitle = named(Stream.of(section.title()));
            section.entries().forEach(entry -> file(section.title(), inTitle, entry));
        }
    }

    /** Returns the entries that name the subject. A table is cut down to the rows that name it, unless its title names it. */
    public Report about(Value subject) {
        Reporter entries = about.get(subject);
        return entries == null ? Report.EMPTY : entries.report();
    }

    /** Every player and place that is named, in no order. */
    public Set<Value> all() {
        return Collections.unmodifiableSet(about.keySet());
    }

    private void file(Message section, Set<Value> inTitle, Entry entry) {
        Set<Value> whole = named(values(entry));
        whole.addAll(inTitle);
        whole.forEach(subject -> add(subject, section, entry));
        if (entry instanceof Tabulation table) {
            Map<Value, List<List<Value>>> rows = new HashMap<>();
            for (List<Value> row : table.rows()) {
                named(row.stream()).stream()
                        .filter(subject -> !whole.contains(subject))
                        .forEach(subject -> rows.computeIfAbsent(subject, any -> new ArrayList<>())
                                .add(row));
            }
            rows.forEach((subject, own) ->
                    add(subject, section, new Tabulation(table.title(), table.headings(), own, table.audience())));
        }
    }

    private void add(Value subject, Message section, Entry entry) {
        about.computeIfAbsent(subject, any -> new Reporter()).add(section, entry);
    }

    private static Stream<Value> values(Entry entry) {
        if (entry instanceof Event event) {
            return Stream.of(event.message());
        }
        if (entry instanceof Verdict verdict) {
            return Stream.concat(Stream.of(verdict.player(), verdict.reading()), Stream.ofNullable(verdict.outcome()));
        }
        if (entry instanceof Battle battle) {
            Stream<Value> sides = battle.sides().stream()
                    .flatMap(side -> Stream.concat(Stream.of(side.name()), Stream.ofNullable(side.player())));
            return Stream.concat(sides, Stream.ofNullable(battle.place()));
        }
        return Stream.of(((Tabulation) entry).title());
    }

    private static Set<Value> named(Stream<? extends Value> values) {
        Set<Value> named = Mentions.in(values);
        named.removeIf(ForceId.class::isInstance);
        return named;
    }
}
