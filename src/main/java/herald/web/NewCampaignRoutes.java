package herald.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import herald.app.CampaignService;
import herald.app.ClubDetails;
import herald.app.CreatedCampaign;
import herald.app.Installation;
import herald.app.KnownCampaigns;
import herald.app.NewOptions;
import herald.app.OrderSecrecy;
import herald.app.ProgressListener;
import herald.app.Reply;
import herald.app.StarterGame;
import herald.app.WorldSketch;
import herald.game.RuleSet;
import herald.game.Starter;
import herald.game.table.Column;
import herald.game.table.Settings;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import io.javalin.http.Context;
import java.io.IOException;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The page on which a campaign is started. It shows the map and the sides of the chosen rules before anything is made. */
final class NewCampaignRoutes {
    private static final String DIPLOMACY = "diplomacy";
    private static final int MOST_SEEDS = 1_000_000;

    /** The settings that the page asks for. Each form field is named after its setting. */
    private static final List<Column> SETTINGS =
            List.of(Settings.TITLE, Settings.FORUM, Settings.SCHEDULE, Settings.TIME_ZONE, Settings.FORUM_TIME_ZONE);

    /**
     * The data for the form.
     *
     * @param generated whether the rule set makes a world for any number of players
     * @param random whether another seed would give another map
     * @param refusal why there is no sketch
     * @param variant the number of the dropped variant, or blank
     * @param variantNames the variants that the dropped files hold
     */
    record NewCampaign(
            List<String> ruleSets,
            List<StarterGame> starters,
            NewOptions chosen,
            boolean generated,
            boolean random,
            @Nullable WorldSketch sketch,
            @Nullable Message refusal,
            String variant,
            List<String> variantNames,
            List<String> forums,
            List<String> zones,
            String usualFolder) {}

    private record Sketched(NewOptions options, Reply<WorldSketch> reply) {}

    private final CampaignService service;
    private final KnownCampaigns known;
    private final CampaignSessions sessions;
    private final PageRenderer pages;
    private final DroppedVariant dropped;
    private @Nullable Sketched last;

    NewCampaignRoutes(WorkbenchOptions options, CampaignSessions sessions, PageRenderer pages, DroppedVariant dropped) {
        this.dropped = dropped;
        this.service = new CampaignService(options.installation(), ProgressListener.NONE);
        this.known = new KnownCampaigns(options.installation());
        this.sessions = sessions;
        this.pages = pages;
    }

    void addTo(Router router) {
        router.get("/new", this::show);
        router.get(
                "/new/map.svg",
                request -> FileRoutes.send(
                        request,
                        "map.svg",
                        Rejection.unlessDone(sketch(chosen(request))).map().getBytes(UTF_8)));
        router.post("/new", this::create);
        router.post("/new/variant", request -> router.base() + "/new?variant=" + dropped.take(request));
    }

    private void show(Context request) {
        NewOptions chosen = chosen(request);
        Reply<WorldSketch> reply = chosen.blank() ? null : sketch(chosen);
        pages.show(
                request,
                "new",
                new NewCampaign(
                        Installation.ruleSets().stream().map(RuleSet::name).toList(),
                        starters(chosen.rules()),
                        chosen,
                        isGenerated(chosen.rules()),
                        startOf(chosen.rules(), Objects.requireNonNullElse(chosen.players(), 0))
                                .filter(start -> start.world().isEmpty())
                                .isPresent(),
                        reply instanceof Reply.Done<WorldSketch> done ? done.value() : null,
                        reply instanceof Reply.Refused<WorldSketch> refused
                                ? Rejection.withoutOption(refused.why())
                                : null,
                        chosen.variant() == null ? "" : Router.field(request, "variant"),
                        variantNames(chosen.variant()),
                        ClubDetails.forums(),
                        ZoneId.getAvailableZoneIds().stream()
                                .filter(zone -> zone.contains("/") && !zone.matches("(Etc|SystemV)/.*"))
                                .sorted()
                                .toList(),
                        known.usualFolder().toString()));
    }

    private List<String> variantNames(NewOptions.@Nullable VariantFile variant) {
        return variant != null && service.variantsIn(variant.from()) instanceof Reply.Done<List<String>> names
                ? names.value()
                : List.of();
    }

    /** Returns the sketch for the options. The last one is cached, because the page and then its picture ask for the same sketch. */
    private synchronized Reply<WorldSketch> sketch(NewOptions options) {
        if (last == null || !last.options().equals(options)) {
            last = new Sketched(options, service.sketch(options));
        }
        return last.reply();
    }

    private NewOptions chosen(Context request) {
        String named = Router.field(request, "rules");
        String rules = named.isEmpty() ? DIPLOMACY : named;
        Optional<NewOptions.VariantFile> variant =
                rules.equals(DIPLOMACY) ? dropped.namedIn(request) : Optional.empty();
        if (variant.isPresent()) {
            return new NewOptions(rules, false, null, null, variant.get(), "");
        }
        Optional<StarterGame> starter = starters(rules).stream()
                .filter(game ->
                        game.name().equals(Router.field(request, "starter")) && !Router.isTicked(request, "blank"))
                .findFirst();
        if (starter.isPresent()) {
            // The number of players may have been chosen for a different starter, and is ignored if it does not suit
            // this one.
            Optional<Integer> players =
                    Router.number(request, "players").filter(starter.get().playerCounts()::contains);
            return new NewOptions(
                    rules,
                    false,
                    players.orElse(null),
                    null,
                    null,
                    starter.get().name());
        }
        Optional<Integer> seed =
                Router.isTicked(request, "another") ? Optional.empty() : Router.number(request, "seed");
        return new NewOptions(
                rules,
                Router.isTicked(request, "blank"),
                Router.number(request, "players")
                        .filter(any -> isGenerated(rules))
                        .orElse(null),
                (long) seed.orElseGet(() -> new SecureRandom().nextInt(MOST_SEEDS)));
    }

    private static List<StarterGame> starters(String rules) {
        return rules.equals(StarterGame.RULES) ? StarterGame.all() : List.of();
    }

    private static boolean isGenerated(String rules) {
        return startOf(rules, 3).isPresent();
    }

    private static Optional<Starter> startOf(String rules, int players) {
        return Installation.ruleSets().stream()
                .filter(one -> one.name().equals(rules))
                .findFirst()
                .flatMap(one -> one.starter(new Starter.Wish(players, 0)).found());
    }

    private String create(Context request) throws IOException {
        Map<Column, String> settings = new LinkedHashMap<>();
        SETTINGS.forEach(setting -> settings.put(setting, Router.field(request, setting.name())));
        Map<PlayerId, String> handles = new HashMap<>();
        request.formParamMap().keySet().stream()
                .filter(name -> name.startsWith("handles."))
                .forEach(name -> handles.put(new PlayerId(name.split("\\.", 2)[1]), Router.field(request, name)));
        Path root = folder(request);
        CreatedCampaign created =
                Rejection.unlessDone(service.create(root, chosen(request), new ClubDetails(settings, handles)));
        OrderSecrecy.set(root, Router.isTicked(request, "plays"));
        CampaignSession campaign = sessions.add(root);
        return campaign.address()
                + (created.notes().isEmpty() ? "" : campaign.notices().add(new Notice(created.notes(), List.of())));
    }

    /** Returns the folder that the moderator typed, or else a free one that is named after the title. */
    private Path folder(Context request) throws IOException {
        String typed = Router.field(request, "folder");
        if (!typed.isEmpty()) {
            return known.usualFolder()
                    .resolve(KnownCampaigns.path(typed)
                            .orElseThrow(() -> Rejection.of(
                                    Message.of("workbench.new.bad-folder").with("folder", typed))));
        }
        return known.freeFolder(Router.field(request, Settings.TITLE.name()));
    }
}
