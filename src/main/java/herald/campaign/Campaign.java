package herald.campaign;

import herald.campaign.ledger.Ledger;
import herald.campaign.ledger.LedgerEntry;
import herald.engine.Exports;
import herald.engine.SetupTables;
import herald.engine.Umpire;
import herald.engine.history.CampaignInfo;
import herald.engine.history.Chronicle;
import herald.engine.history.Opening;
import herald.game.Position;
import herald.game.Referee;
import herald.game.RuleSet;
import herald.game.Setup;
import herald.game.Step;
import herald.game.table.Cell;
import herald.game.table.Faults;
import herald.game.table.Location;
import herald.game.table.Settings;
import herald.game.table.Tables;
import herald.game.text.Message;
import herald.io.TextFiles;
import herald.sheets.Times;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A campaign whose set-up has been read and has no faults.
 *
 * @param typed the set-up's tables as the moderator typed them, without the built-in ones
 * @param start the position before the first step, as its rule set exports it
 */
public record Campaign(
        CampaignFolder folder,
        RuleSet rules,
        Tables typed,
        SetupTables setups,
        Umpire umpire,
        Step first,
        Tables start,
        ZoneId zone,
        Times times,
        Deadlines deadlines) {
    private static final int LONGEST_STORY = 1_000_000;

    /** Reads the set-up in that folder. The result is empty if it has faults. */
    public static Optional<Campaign> open(Path root, Faults faults) throws IOException {
        CampaignFolder folder = new CampaignFolder(root);
        List<Path> files = Files.isDirectory(root) ? folder.setupFiles() : List.of();
        if (files.isEmpty()) {
            faults.add(
                    Location.ofFile("campaign.xlsx"),
                    Message.of(Files.isDirectory(root) ? "campaign.setup.none" : "campaign.folder.none"));
            return Optional.empty();
        }
        SetupReader reader = new SetupReader(folder, files, faults);
        Optional<RuleSet> named = reader.rules();
        if (named.isEmpty()) {
            return Optional.empty();
        }
        RuleSet rules = named.get();
        Tables typed = reader.tables(rules.schema().allTables());
        folder.scanTurns(rules, faults);
        SetupTables setups = new SetupTables(rules, typed, world -> RuleSets.world(rules, world), faults);
        Umpire umpire = new Umpire(rules, setups, faults);
        Step first = umpire.first(faults);
        Setup setup = setups.in(first.turn());
        Position start = umpire.read(setup.tables(), first, faults);
        ZoneId zone = SetupReader.zone(setup.setting(Settings.TIME_ZONE), faults);
        Times times = new Times(zone, setup.setting(Settings.DATE_ORDER).text());
        Deadlines deadlines = new Deadlines(rules, setups, zone, times, faults);
        return faults.any()
                ? Optional.empty()
                : Optional.of(new Campaign(
                        folder, rules, typed, setups, umpire, first, start.export(), zone, times, deadlines));
    }

    /** The turn that play has reached. */
    public int turn(Ledger ledger) {
        Opening open = ledger.open();
        return open != null
                ? open.step().turn()
                : ledger.last().map(last -> last.step().turn()).orElse(first.turn());
    }

    /** The turn that play has reached, or a number above all turns once the campaign has ended. */
    int firstUnfinishedTurn(Ledger ledger) {
        return ledger.ended() ? Integer.MAX_VALUE : turn(ledger);
    }

    public String title(int turn) {
        return setups.in(turn).setting(Settings.TITLE).filled().map(Cell::text).orElse(folder.name());
    }

    public CampaignInfo info(int turn) throws IOException {
        Setup setup = setups.in(turn);
        Referee referee = umpire.referee(turn);
        return new CampaignInfo(
                folder.name(),
                title(turn),
                rules,
                rules.published(Exports.rulebook(rules.schema(), setup)),
                referee.board(),
                referee.roster(),
                zone,
                DiceKey.stored(folder.root()).filter(DiceKey::isPublic).isPresent(),
                referee.ownRules());
    }

    /** Returns the history that output is built from, with the moderator's stories. */
    public Chronicle chronicle(Ledger ledger, Faults faults) throws IOException {
        Map<Step, String> stories = new HashMap<>();
        for (LedgerEntry step : ledger.steps()) {
            Path story = folder.stories().get(step.step());
            if (story != null && Files.size(story) > LONGEST_STORY) {
                faults.add(folder.locate(story), Message.of("campaign.story.too-long"));
            } else if (story != null) {
                stories.put(step.step(), TextFiles.read(story));
            }
        }
        return ledger.chronicle(info(turn(ledger)), stories);
    }
}
