package herald.publish.page;

import herald.engine.history.Chronicle;
import herald.engine.history.ClosedStep;
import herald.engine.history.Correction;
import herald.engine.history.Opening;
import herald.engine.history.Outcome;
import herald.game.Ending;
import herald.game.Survey;
import herald.game.Wait;
import herald.game.report.Battle;
import herald.game.report.Entry;
import herald.game.report.Event;
import herald.game.report.Report;
import herald.game.report.Section;
import herald.game.report.Tabulation;
import herald.game.report.Verdict;
import herald.game.scene.Holding;
import herald.game.scene.Marker;
import herald.game.text.ForceId;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.text.Value;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the players, places and forces that a report mentions, without rendering any text. */
public final class Mentions {
    private final Set<Value> named = new LinkedHashSet<>();

    /** Most of a step's holdings and markers are the same objects as in the step before, so each is visited once. */
    private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>(0));

    private Mentions() {}

    /** Returns the players, places and forces whose histories include this entry. A table shows a state, not an event, so it has none. */
    public static Set<Value> in(Entry entry) {
        Mentions mentions = new Mentions();
        if (!(entry instanceof Tabulation)) {
            mentions.gather(entry);
        }
        return mentions.named;
    }

    /** Returns the players, places and forces named in a step's report, records and maps. */
    public static Set<Value> in(ClosedStep step) {
        Mentions mentions = new Mentions();
        mentions.gather(step);
        return mentions.named;
    }

    /** Returns everything that any page may link to. The players and places come first, in the order of their tables. */
    public static Set<Value> in(Chronicle chronicle) {
        Mentions mentions = new Mentions();
        chronicle.info().roster().ids().forEach(mentions::gather);
        chronicle.info().board().places().forEach(place -> mentions.gather(place.id()));
        mentions.gather(chronicle.start());
        chronicle.steps().forEach(mentions::gather);
        Optional.ofNullable(chronicle.open()).ifPresent(mentions::gather);
        for (Correction correction : chronicle.corrections()) {
            mentions.gather(correction.changes());
            correction.superseded().forEach(mentions::gather);
        }
        return mentions.named;
    }

    /** Returns the players, places and forces that these values name, at any depth. */
    public static Set<Value> in(Stream<? extends Value> values) {
        Mentions mentions = new Mentions();
        values.forEach(mentions::gather);
        return mentions.named;
    }

    private void gather(ClosedStep step) {
        Outcome outcome = step.outcome();
        gather(step.opening());
        gather(outcome.report());
        gather(outcome.after());
        outcome.silent().forEach(this::gather);
        Optional.ofNullable(outcome.ending()).map(Ending::how).ifPresent(this::gather);
    }

    private void gather(Opening opening) {
        gather(opening.notices());
        for (Wait wait : opening.waiting()) {
            wait.players().forEach(this::gather);
            gather(wait.what());
        }
    }

    private void gather(Survey survey) {
        survey.figures().forEach(figure -> gather(figure.player()));
        gather(survey.records());
        for (Holding holding : survey.scene().holdings()) {
            if (seen.add(holding)) {
                gather(holding.place());
                holding.players().forEach(this::gather);
            }
        }
        for (Marker marker : survey.scene().markers()) {
            if (seen.add(marker)) {
                gather(marker.force());
                gather(marker.player());
                gather(marker.at().place());
                gather(marker.title());
            }
        }
    }

    private void gather(Report report) {
        for (Section section : report.sections()) {
            gather(section.title());
            section.entries().stream().filter(seen::add).forEach(this::gather);
        }
    }

    private void gather(Entry entry) {
        if (entry instanceof Event event) {
            gather(event.message());
        } else if (entry instanceof Verdict verdict) {
            gather(verdict.player());
            gather(verdict.reading());
            gather(verdict.outcome());
        } else if (entry instanceof Tabulation table) {
            gather(table.title());
            table.headings().forEach(this::gather);
            table.rows().forEach(row -> row.forEach(this::gather));
        } else if (entry instanceof Battle battle) {
            gather(battle.title());
            gather(battle.place());
            gather(battle.result());
            battle.terms().forEach(this::gather);
            for (Battle.Side side : battle.sides()) {
                gather(side.player());
                gather(side.name());
                side.details().forEach(this::gather);
            }
        }
    }

    private void gather(@Nullable Value value) {
        if (value instanceof Message message) {
            message.parts().values().forEach(this::gather);
        } else if (value instanceof Listing listing) {
            listing.items().forEach(this::gather);
        } else if (value instanceof PlayerId || value instanceof PlaceId || value instanceof ForceId) {
            named.add(value);
        }
    }
}
