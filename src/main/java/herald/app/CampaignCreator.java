package herald.app;

import herald.campaign.CampaignFolder;
import herald.campaign.DiceKey;
import herald.campaign.RuleSets;
import herald.game.RuleSet;
import herald.game.Starter;
import herald.game.table.Common;
import herald.game.table.Faults;
import herald.game.table.Row;
import herald.game.table.Settings;
import herald.game.table.Table;
import herald.game.table.TableWriter;
import herald.game.table.Tables;
import herald.game.text.Message;
import herald.game.text.Narrator;
import herald.game.text.Spelling;
import herald.game.text.WindowsNames;
import herald.game.text.Wording;
import herald.io.AtomicFile;
import herald.sheets.SetupWorkbook;
import herald.variants.ImportedVariant;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Creates a new campaign's folder with its set-up, its dice key and, unless the campaign is blank, its first form. */
final class CampaignCreator {
    private static final String SETUP = "campaign.xlsx";

    /** The title of a set-up that has been written, and any notes from importing a variant. */
    record Written(Message title, List<Message> notes) {}

    private CampaignCreator() {}

    static Reply<CreatedCampaign> create(Path root, NewOptions options, ClubDetails details, Installation installation)
            throws IOException {
        Written written = writeSetup(root, options, details, installation);
        Wording wording = installation.wording();
        DiceKey.make().saveUnused(new CampaignFolder(root));

        Faults faults = new Faults();
        Path sheet = null;
        if (!options.blank()) {
            Optional<OpenCampaign> open = OpenCampaign.open(root, installation, faults);
            sheet = open.isPresent() ? open.get().form(FormKind.STEP, 0) : null;
        }
        Reply.Context context = Reply.Context.unread(root, wording, faults);
        return faults.any()
                ? new Reply.Faulty<>(faults.all(), context)
                : new Reply.Done<>(
                        new CreatedCampaign(written.title(), root.resolve(SETUP), sheet, written.notes()), context);
    }

    static Written writeSetup(Path root, NewOptions options, ClubDetails details, Installation installation)
            throws IOException {
        RuleSet rules = RefusedException.unlessRead("--rules", RuleSets.named(options.rules()));
        Optional<ImportedVariant> variant = VariantSetup.read(rules, options, new Narrator(installation.wording()));
        Optional<StarterGame> starter = StarterGame.chosen(rules, options);
        Tables world = variant.map(ImportedVariant::tables)
                .or(() -> starter.map(game -> game.tables(rules, options.players())))
                .orElseGet(() -> options.blank() ? Tables.NONE : world(rules, options));
        requireUsableName(root);
        if (holdsFiles(root)) {
            throw new RefusedException(Message.of("cli.new.taken").with("folder", root.toString()));
        }
        Tables setup = details.addedTo(world.with(settings(rules, world)), rules);
        RuleSet shaped = options.blank() ? rules : rules.forSetup(setup);
        Map<String, String> guidance = starter.map(StarterGame::guidance).orElse(Map.of());
        AtomicFile.write(
                root.resolve(SETUP),
                SetupWorkbook.bytes(shaped, setup, guidance, new Narrator(installation.wording())));
        Optional<String> map = variant.flatMap(ImportedVariant::map);
        if (map.isPresent()) {
            AtomicFile.write(root.resolve("map.svg"), map.get().getBytes(StandardCharsets.UTF_8));
        }
        return new Written(
                starter.map(StarterGame::title).orElse(Message.of(rules.name() + ".title")),
                variant.map(ImportedVariant::notes).orElse(List.of()));
    }

    private static Tables world(RuleSet rules, NewOptions options) {
        Integer players = options.players();
        if (players != null && players < 1) {
            throw RefusedException.badArgument(Message.of("cli.new.no-players"));
        }
        Starter.Wish wish = new Starter.Wish(
                Objects.requireNonNullElse(players, 0),
                Objects.requireNonNullElseGet(options.seed(), new SecureRandom()::nextLong));
        Starter starter = RefusedException.unlessRead("--players", rules.starter(wish));
        Tables tables = starter.world().isEmpty() ? Tables.NONE : RuleSets.world(rules, starter.world());
        for (Table table : starter.tables().all()) {
            tables = tables.with(table);
        }
        return tables;
    }

    /** The world's settings, with {@code Rules} first. */
    private static Table settings(RuleSet rules, Tables world) {
        TableWriter settings = new TableWriter(Common.SETTINGS);
        settings.row().set(Common.SETTING, Settings.RULES.name()).set(Common.VALUE, rules.name());
        for (Row row : world.rows(Common.SETTINGS)) {
            if (!Spelling.same(row.text(Common.SETTING), Settings.RULES.name())) {
                settings.row().set(Common.SETTING, row.text(Common.SETTING)).set(Common.VALUE, row.text(Common.VALUE));
            }
        }
        return settings.table();
    }

    /**
     * Refuses device names and names that end in a dot or a space. Windows drops such an ending from a name, and cannot open or delete a
     * folder that still has one.
     */
    private static void requireUsableName(Path root) {
        for (Path folder = root.toAbsolutePath().normalize();
                folder != null && !Files.isDirectory(folder);
                folder = folder.getParent()) {
            String name = String.valueOf(folder.getFileName());
            if (WindowsNames.isDevice(name) || name.endsWith(".") || name.endsWith(" ")) {
                throw RefusedException.badArgument(
                        Message.of("cli.new.unusable-name").with("name", name));
            }
        }
    }

    private static boolean holdsFiles(Path root) throws IOException {
        if (!Files.isDirectory(root)) {
            return Files.exists(root);
        }
        try (Stream<Path> entries = Files.list(root)) {
            return entries.map(entry -> entry.getFileName().toString())
                    .anyMatch(name -> !name.startsWith(".") && !WindowsNames.isSystemFile(name));
        }
    }
}
