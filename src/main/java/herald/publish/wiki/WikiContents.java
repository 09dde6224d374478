package herald.publish.wiki;

import herald.engine.history.CampaignInfo;
import herald.engine.history.ClosedStep;
import herald.game.board.Place;
import herald.game.text.PlayerId;
import herald.game.text.Value;
import herald.publish.page.ReportFormatter;
import herald.publish.page.TextRun;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The pages that a campaign has on the wiki. */
final class WikiContents {
    private final WikiEngine engine;
    private final String campaign;
    private final Map<Value, WikiPage> subjects = new LinkedHashMap<>();
    private final Map<String, String> playersBySlug = new HashMap<>();
    private final Map<String, String> placesBySlug = new HashMap<>();
    private final ReportFormatter formatter;

    /**
     * One page.
     *
     * @param page its title or id on the wiki
     * @param file its path under {@code wiki/}, without the extension
     */
    record WikiPage(String title, String page, String file) {}

    WikiContents(WikiEngine engine, CampaignInfo info, ReportFormatter formatter) {
        this.engine = engine;
        this.campaign = info.name();
        this.formatter = formatter;
        for (PlayerId player : info.roster().ids()) {
            WikiPage page = page(player.name(), "players", player.name());
            subjects.put(player, page);
            playersBySlug.put(formatter.slug(player.name()), page.page());
        }
        // A place's page is named after the place, or after its code if two places would otherwise share a page.
        Map<String, Long> namesakes = info.board().places().stream()
                .flatMap(place -> Stream.of(place.name(), place.id().code())
                        .map(formatter::slug)
                        .distinct())
                .collect(Collectors.groupingBy(slug -> slug, Collectors.counting()));
        for (Place place : info.board().places()) {
            boolean unique = namesakes.getOrDefault(formatter.slug(place.name()), 0L) == 1;
            WikiPage page = page(
                    place.name(), "places", unique ? place.name() : place.id().code());
            subjects.put(place.id(), page);
            placesBySlug.put(formatter.slug(place.id().code()), page.page());
        }
    }

    WikiPage front(String title) {
        return new WikiPage(title, engine.page(campaign, List.of()), "campaign");
    }

    WikiPage rules() {
        return page(formatter.narrator().say("publish.heading.rules"), "rules");
    }

    WikiPage corrections() {
        return page(formatter.narrator().say("publish.heading.corrections"), "corrections");
    }

    WikiPage step(ClosedStep step) {
        return page(
                formatter.plain(step.opening().title()),
                step.step().folder(),
                step.step().name());
    }

    /** The pages of the players, and then those of the places. */
    Map<Value, WikiPage> subjects() {
        return subjects;
    }

    List<WikiPage> pagesOf(Class<? extends Value> kind) {
        return subjects.keySet().stream()
                .filter(kind::isInstance)
                .map(subjects::get)
                .toList();
    }

    /** Finds the page of the player or place that a run names, unless it has since been removed from the campaign. */
    Optional<String> pageOf(TextRun run) {
        return switch (run.kind()) {
            case PLAYER -> Optional.ofNullable(playersBySlug.get(run.target()));
            case PLACE -> Optional.ofNullable(placesBySlug.get(run.target()));
            case WORDS, FORCE, LINK -> Optional.empty();
        };
    }

    private WikiPage page(String title, String... parts) {
        return new WikiPage(
                title,
                engine.page(campaign, List.of(parts)),
                Stream.of(parts).map(formatter::slug).collect(Collectors.joining("/")));
    }
}
