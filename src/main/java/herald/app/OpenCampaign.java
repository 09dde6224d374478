package herald.app;

import herald.campaign.Campaign;
import herald.campaign.CampaignFolder;
import herald.campaign.DiceKey;
import herald.campaign.FormFiles;
import herald.campaign.LedgerRecovery;
import herald.campaign.Replay;
import herald.campaign.ReplayOptions;
import herald.campaign.ledger.Ledger;
import herald.campaign.ledger.LedgerStore;
import herald.engine.history.Chronicle;
import herald.engine.history.Opening;
import herald.game.Position;
import herald.game.Step;
import herald.game.StepSpec;
import herald.game.board.Board;
import herald.game.order.Choice;
import herald.game.report.Report;
import herald.game.table.Common;
import herald.game.table.Faults;
import herald.game.table.TableSpec;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.Narrator;
import herald.game.text.PlayerId;
import herald.game.text.Reading;
import herald.game.text.Spelling;
import herald.game.text.Wording;
import herald.maps.geometry.MapFiles;
import herald.publish.PublishRequest;
import herald.publish.Target;
import herald.wording.TemplateFolders;
import herald.wording.WordingFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** Holds a campaign's set-up and ledger during one operation, and gathers the faults that the operation finds. */
final class OpenCampaign {
    private static final Pattern STEP =
            Pattern.compile("(?i)turn[-_ ]?(\\d{1,5})[/\\\\](.+?)(\\.(xlsx|xlsm|xls|ods|csv))?");

    private final Campaign campaign;
    private final LedgerStore store;
    private final Ledger ledger;
    private final Installation installation;
    private final TemplateFolders templates;
    private final Wording wording;
    private final Faults faults;
    private final List<String> setupFiles;
    private final CampaignMap map;
    private @Nullable Ledger opened;

    private OpenCampaign(Campaign campaign, LedgerStore store, Ledger ledger, Installation installation, Faults faults)
            throws IOException {
        this.campaign = campaign;
        this.store = store;
        this.ledger = ledger;
        this.installation = installation;
        this.templates = installation.templates(campaign.folder().root());
        this.wording = new WordingFiles(templates);
        this.faults = faults;
        this.map = new CampaignMap(campaign.folder().root(), faults);
        this.setupFiles = campaign.folder().setupFiles().stream()
                .map(campaign.folder()::shown)
                .toList();
    }

    /** Opens a campaign, or returns empty if the set-up or the ledger has faults. The caller must hold the campaign's lock. */
    static Optional<OpenCampaign> open(Path root, Installation installation, Faults faults) throws IOException {
        LedgerStore store = new LedgerStore(root, Version.NUMBER);
        Faults inLedger = new Faults();
        Faults inSetup = new Faults();

        Optional<Campaign> campaign;
        Ledger stored;
        // A long ledger takes as long to load as the set-up's workbook, so the two are read in parallel.
        try (Background<Ledger> loading = new Background<>(() -> store.load(inLedger))) {
            campaign = Campaign.open(root, inSetup);
            stored = loading.get();
        }
        // Ledger faults hide set-up faults: if a newer Herald wrote the campaign, faults in its set-up would only
        // mislead.
        faults.addAll(inLedger.any() ? inLedger : inSetup);
        if (faults.any() || campaign.isEmpty()) {
            return Optional.empty();
        }
        Ledger ledger = new LedgerRecovery(campaign.get(), faults)
                .recover(stored, store, new WordingFiles(installation.templates(root)));
        return faults.any()
                ? Optional.empty()
                : Optional.of(new OpenCampaign(campaign.get(), store, ledger, installation, faults));
    }

    Campaign campaign() {
        return campaign;
    }

    Ledger ledger() {
        return ledger;
    }

    Faults faults() {
        return faults;
    }

    Wording wording() {
        return wording;
    }

    TemplateFolders templates() {
        return templates;
    }

    Path root() {
        return campaign.folder().root();
    }

    Board board() {
        return campaign.umpire().referee(campaign.turn(ledger)).board();
    }

    DiceKey key() throws IOException {
        return DiceKey.of(campaign, ledger, faults);
    }

    Replay replay(DiceKey key) {
        return new Replay(campaign, store, key, wording, faults);
    }

    /** Reports a fault if the ledger lacks part of the published history. Operations that replay no sheets must not build on that. */
    void requireWholeLedger() throws IOException {
        new LedgerRecovery(campaign, faults).requireWhole(ledger);
    }

    void requireBegun() {
        if (!ledger.begun()) {
            throw new RefusedException(Message.of("cli.not-begun").with("folder", root().toString()));
        }
    }

    /** Parses a time that the moderator typed, in the campaign's zone. Returns the current time if he typed none. */
    Instant time(String typed) {
        return typed.isEmpty()
                ? Instant.now().truncatedTo(ChronoUnit.SECONDS)
                : RefusedException.unlessRead("--now", campaign.times().read(typed));
    }

    /** Parses a step that the moderator typed, such as {@code turn-003/fall}, or the path of its sheet. */
    Step step(String option, String typed) {
        return step(option, typed, List.of());
    }

    /** Parses the name of a step, or of a turn's rulings or dice, and refuses it if play has not reached it. */
    Step subject(String typed) {
        Step subject = step("", typed, List.of(CampaignFolder.RULINGS, CampaignFolder.DICE));
        boolean reached = isStep(subject)
                ? isClosed(subject) || openStep().map(Opening::step).equals(Optional.of(subject))
                : subject.turn() >= campaign.first().turn() && subject.turn() <= campaign.turn(ledger);
        if (!reached) {
            throw new RefusedException(Message.of("workbench.entry.not-reached").with("step", subject.toString()));
        }
        return subject;
    }

    private boolean isStep(Step subject) {
        return campaign.rules().steps().stream().anyMatch(spec -> spec.name().equals(subject.name()));
    }

    boolean isClosed(Step subject) {
        return isStep(subject)
                ? ledger.steps().stream().anyMatch(closed -> closed.step().equals(subject))
                : subject.turn() < campaign.turn(ledger) || ledger.ended();
    }

    TableSpec sheet(Step subject) {
        if (isStep(subject)) {
            return campaign.umpire().spec(subject).sheet();
        }
        return subject.name().equals(CampaignFolder.DICE) ? Common.DICE : Common.RULINGS;
    }

    /** The stored ledger, or one with the first step open if the campaign has not begun. */
    Ledger withOpenStep() {
        if (opened == null) {
            opened = ledger.begun() ? ledger : quietReplay().openNext(ledger, Instant.EPOCH);
        }
        return opened;
    }

    Optional<Opening> openStep() {
        return Optional.ofNullable(withOpenStep().open());
    }

    /** The position from which the open step is played. */
    Position position(Step open) {
        return quietReplay().position(withOpenStep(), open);
    }

    /** Returns a replay whose faults are discarded, so that faults in a step's sheets do not prevent opening the step. */
    private Replay quietReplay() {
        return new Replay(
                campaign, store, Uncheck.get(() -> DiceKey.of(campaign, ledger, new Faults())), wording, new Faults());
    }

    private Step step(String option, String typed, List<String> otherNames) {
        Matcher step = STEP.matcher(typed);
        List<String> names = Stream.concat(campaign.rules().steps().stream().map(StepSpec::name), otherNames.stream())
                .toList();
        return RefusedException.unlessRead(
                option,
                names.stream()
                        .filter(name -> step.matches() && Spelling.same(name, step.group(2)))
                        .findFirst()
                        .map(name -> Reading.of(new Step(Integer.parseInt(step.group(1)), name)))
                        .orElseGet(() -> Reading.refused(Message.of("cli.bad-step")
                                .with("text", typed)
                                .with("names", Listing.ofWords(Listing.Joint.OR, names)))));
    }

    ReplayOptions replayOptions(CloseRequest request, Instant now) {
        Step upTo = request.upTo().isEmpty() ? null : step("--close-step", request.upTo());
        return new ReplayOptions(request.deadlinePassed(), upTo, request.replay(), now);
    }

    FormFiles forms(Ledger reached) throws IOException {
        return new FormFiles(campaign, campaign.info(campaign.turn(reached)), wording);
    }

    Path form(FormKind kind, int turn) throws IOException {
        FormFiles forms = forms(ledger);
        int wanted = turn > 0 ? turn : campaign.turn(ledger);
        return switch (kind) {
            case RULINGS -> forms.rulings(wanted);
            case DICE -> forms.dice(wanted);
            case STEP -> ledger.begun() ? forms.step(openStep(ledger), ledger.form()) : forms.first(replay(key()));
        };
    }

    static Opening openStep(Ledger ledger) {
        return Optional.ofNullable(ledger.open())
                .orElseThrow(() -> new RefusedException(Message.of("cli.no-open-step")));
    }

    /** Builds the request to write the output for a ledger. */
    PublishRequest publishRequest(Ledger reached, OutputFolder output, Set<Target> only, ProgressListener progress)
            throws IOException {
        Chronicle chronicle = campaign.chronicle(reached, faults);
        return new PublishRequest(
                chronicle,
                turn -> campaign.setups().in(turn).tables(),
                () -> Uncheck.get(() -> choices(reached)),
                () -> map.of(chronicle.info()),
                () -> MapFiles.in(root()),
                templates,
                only,
                output.path(),
                installation.build(),
                progress::outputMade);
    }

    /**
     * Returns each player's choices in the open step. Output can be written without the dice key, but the open step cannot be set up
     * without it, so the result is then empty.
     */
    private Map<PlayerId, List<Choice>> choices(Ledger reached) throws IOException {
        Opening open = reached.open();
        if (open == null) {
            return Map.of();
        }
        Faults found = new Faults();
        Position position = new Replay(campaign, store, DiceKey.of(campaign, reached, found), wording, found)
                .position(reached, open.step());
        return found.any() ? Map.of() : campaign.umpire().choices(position, open.step());
    }

    /** Saves the key, then the ledger, and only then any output, because each can be rebuilt from the one before it. */
    void save(Ledger reached, DiceKey key) throws IOException {
        key.stage(root());
        store.save(reached);
        key.install(root(), reached);
        map.storeGenerated();
    }

    /** Starts loading the map in the background, to use the core that is idle while the sheets are played. */
    void loadMapEarly() throws IOException {
        map.loadEarly(campaign.info(campaign.turn(ledger)));
    }

    CampaignMap map() {
        return map;
    }

    /** Returns a reply with the value, or with the faults if the operation has found any. */
    <T> Reply<T> reply(T value) {
        return faults.any() ? faulty() : new Reply.Done<>(value, context());
    }

    <T> Reply<T> faulty() {
        return new Reply.Faulty<>(faults.all(), context());
    }

    <T> Reply<T> historyChanged(Report changes) {
        return new Reply.HistoryChanged<>(changes, faults.all(), context());
    }

    Reply.Context context() {
        return context(faults);
    }

    Reply.Context context(Faults found) {
        CampaignFolder folder = campaign.folder();
        return new Reply.Context(
                root(),
                campaign.title(campaign.turn(ledger)),
                campaign.setups().in(campaign.turn(ledger)).settings(),
                new Narrator(wording, board()::nameOf, campaign.zone()),
                campaign.rules().name(),
                setupFiles,
                folder.sheets().stream()
                        .map(sheet -> folder.shown(sheet.path()))
                        .toList(),
                found.warnings(),
                found.remarks());
    }
}
