package herald.publish.forum;

import herald.engine.history.Outcome;
import herald.game.Survey;
import herald.game.report.Audience;
import herald.game.report.Confided;
import herald.game.report.Entry;
import herald.game.report.Figure;
import herald.game.report.Report;
import herald.game.report.Verdict;
import herald.game.scene.Scene;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.publish.page.Block;
import herald.publish.page.Chapter;
import herald.publish.page.ReportFormatter;
import herald.publish.page.Text;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Selects the entries in one player's view that are hidden from the public. */
public record PrivateEntries(PlayerId player, ReportFormatter formatter) {
    /** Returns the player's own orders, whether they are public or not. */
    List<Block.OrderLine> orders(Report report) {
        return report.all(Verdict.class).stream()
                .filter(verdict -> verdict.player().equals(player))
                .map(formatter::line)
                .toList();
    }

    /** Returns the secret entries, except the player's own orders. */
    public List<Chapter> secrets(Report report) {
        return formatter.chapters(only(
                report,
                entry -> !(entry instanceof Verdict verdict && verdict.player().equals(player))));
    }

    /** Keeps the secret entries that match the predicate. */
    static Report only(Report report, Predicate<Entry> wanted) {
        return report.keeping(entry -> !entry.audience().everyone() && wanted.test(entry));
    }

    public List<Text> figures(List<Figure> figures) {
        return figures.stream()
                .map(figure -> formatter.text(Message.of("publish.line.figure")
                        .with("name", figure.heading())
                        .with("amount", figure.progress())
                        .with("player", Optional.of(figure.player()).filter(owner -> !owner.equals(player)))))
                .toList();
    }

    public static <T extends Confided> List<T> only(List<T> items) {
        return items.stream().filter(item -> !item.audience().everyone()).toList();
    }

    /** The players who are shown more of a scene than the public is. */
    static Set<PlayerId> recipients(Scene scene) {
        return recipients(items(scene));
    }

    /** Returns the players who learn a new secret from a step or from the notices that follow it. */
    static Set<PlayerId> recipients(Survey before, Outcome outcome, Report notices) {
        Set<Confided> known =
                items(before).filter(item -> !item.audience().everyone()).collect(Collectors.toSet());
        Stream<Confided> state = Stream.concat(items(outcome.after()), items(outcome.orders()))
                .filter(item -> !item.audience().everyone() && !known.contains(item));
        List<Entry> news = outcome.report().all(Entry.class).stream()
                .filter(PrivateEntries::isNews)
                .toList();
        Stream<Confided> told =
                Stream.of(news, notices.all(Entry.class), outcome.rolls()).flatMap(List::stream);
        return recipients(Stream.concat(state, told));
    }

    private static Stream<Confided> items(Survey survey) {
        return Stream.concat(
                Stream.concat(survey.records().all(Entry.class).stream(), survey.figures().stream()),
                items(survey.scene()));
    }

    private static Stream<Confided> items(Scene scene) {
        return Stream.of(scene.holdings(), scene.markers(), scene.arrows(), scene.captions())
                .flatMap(List::stream);
    }

    /** Whether an entry may be news to its readers. A player's own secret order that was simply carried out is not. */
    private static boolean isNews(Entry entry) {
        return !(entry instanceof Verdict verdict
                && verdict.outcome() == null
                && verdict.audience().equals(Audience.only(verdict.player())));
    }

    private static Set<PlayerId> recipients(Stream<? extends Confided> items) {
        return items.map(Confided::audience)
                .filter(audience -> !audience.everyone())
                .flatMap(audience -> audience.players().stream())
                .collect(Collectors.toSet());
    }
}
