package herald.campaign;

import herald.formula.house.HouseRules;
import herald.game.RuleSet;
import herald.game.table.Cell;
import herald.game.table.Column;
import herald.game.table.Common;
import herald.game.table.Faults;
import herald.game.table.Row;
import herald.game.table.Settings;
import herald.game.table.Table;
import herald.game.table.TableSpec;
import herald.game.table.Tables;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.Spelling;
import herald.game.text.Words;
import herald.sheets.SetupFile;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Reads the set-up's files into tables, and finds out which rule set they are for. */
public final class SetupReader {
    private final List<SetupFile> files;
    private final List<TableSpec> known;
    private final Faults faults;

    /** Loads the files. The rule set is not known yet, so headings are matched against the columns of all rule sets. */
    SetupReader(CampaignFolder folder, List<Path> paths, Faults faults) {
        Map<String, TableSpec> byName = new LinkedHashMap<>();
        for (RuleSet rules : RuleSets.all()) {
            rules.schema()
                    .allTables()
                    .forEach(spec -> byName.merge(
                            spec.name(),
                            spec,
                            (one, other) -> one.with(other.columns().toArray(Column[]::new))));
        }
        this.known = List.copyOf(byName.values());
        this.faults = faults;
        this.files = paths.stream()
                .map(path -> SetupFile.load(path, folder.shown(path), known, faults))
                .toList();
    }

    /** Returns the rule set, adapted to the set-up's own sheets. If none is found, reports what is wrong with the Settings table. */
    Optional<RuleSet> rules() {
        Tables sheets = merged(file -> file.unchecked(known), new Faults());
        Optional<RuleSet> named = rules(sheets, new Faults());
        if (named.isEmpty()) {
            Tables checked = tables(List.of(Common.SETTINGS));
            return faults.any() && checked.find(Common.SETTINGS.name()).isEmpty()
                    ? Optional.empty()
                    : rules(checked, faults);
        }
        return rules(sheets, faults).map(rules -> HouseRules.over(rules.forSetup(sheets), sheets));
    }

    /** Reads every sheet, and checks the cells of those tables. */
    Tables tables(List<TableSpec> wanted) {
        return merged(file -> file.tables(wanted, faults), faults);
    }

    private Tables merged(Function<SetupFile, Tables> read, Faults found) {
        Tables tables = Tables.NONE;
        for (SetupFile file : files) {
            for (Table table : read.apply(file).all()) {
                tables.find(table.name())
                        .ifPresent(twin -> found.add(
                                table.at().at(0, 0),
                                Message.of("campaign.setup.twice")
                                        .with("table", table.name())
                                        .with("other", twin.at().at(0, 0).toString())));
                tables = tables.with(table);
            }
        }
        return tables;
    }

    private static Optional<RuleSet> rules(Tables typed, Faults faults) {
        Table settings = typed.get(Common.SETTINGS);
        List<Row> rows = settings.rows().stream()
                .filter(row -> Spelling.same(row.text(Common.SETTING), Settings.RULES.name()))
                .toList();
        if (rows.isEmpty()) {
            Listing names = Listing.ofWords(
                    Listing.Joint.OR, RuleSets.all().stream().map(RuleSet::name).toList());
            faults.add(settings.at(), Message.of("campaign.setup.no-rules").with("choices", names));
            return Optional.empty();
        }
        rows.stream()
                .filter(row -> row.cell(Common.FROM_TURN).count(faults) > 1)
                .forEach(row -> faults.add(row.cell(Common.FROM_TURN).at(), Message.of("campaign.setup.rules-change")));
        Cell name = rows.get(0).cell(Common.VALUE);
        return faults.take(name.at(), RuleSets.named(name.text()));
    }

    public static ZoneId zone(Cell cell, Faults faults) {
        try {
            return ZoneId.of(cell.text());
        } catch (DateTimeException notAsJavaSpellsIt) {
            List<String> zones = ZoneId.getAvailableZoneIds().stream().sorted().toList();
            Optional<String> meant = zones.stream()
                    .filter(zone -> zone.equalsIgnoreCase(cell.text().replace(' ', '_'))
                            || (zone.contains("/")
                                    && !zone.startsWith("Etc")
                                    && Spelling.same(zone.substring(zone.lastIndexOf('/') + 1), cell.text())))
                    .findFirst();
            if (meant.isEmpty()) {
                faults.add(
                        cell.at(),
                        Message.of("campaign.setup.bad-zone")
                                .with("text", cell.text())
                                .with(
                                        "guess",
                                        Spelling.nearest(cell.text(), zones).map(Words::new)));
            }
            return ZoneId.of(meant.orElse("UTC"));
        }
    }
}
