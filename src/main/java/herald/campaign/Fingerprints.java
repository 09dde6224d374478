package herald.campaign;

import herald.campaign.ledger.LedgerEntry;
import herald.engine.StepInput;
import herald.engine.history.ClosedStep;
import herald.game.Setup;
import herald.game.dice.Roll;
import herald.game.table.Column;
import herald.game.table.Common;
import herald.game.table.Row;
import herald.game.table.Table;
import herald.game.table.TableSpec;
import herald.game.text.Digest;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Computes digests of the inputs on which a step's result depends. They cover only what the moderator typed and the ledger holds, and skip
 * blank cells, so that a later Herald with more columns or other defaults finds old steps unchanged.
 */
final class Fingerprints {
    private final Campaign campaign;
    private final TurnSheets sheets;
    private final IdentityHashMap<Setup, String> setups = new IdentityHashMap<>();

    Fingerprints(Campaign campaign, TurnSheets sheets) {
        this.campaign = campaign;
        this.sheets = sheets;
    }

    /** A closed step with its fingerprints. */
    LedgerEntry record(ClosedStep step, List<LedgerEntry> before) {
        return new LedgerEntry(step, cells(step, before), files(step, before));
    }

    String files(ClosedStep step, List<LedgerEntry> before) {
        return context(step, before)
                .add(
                        before.isEmpty()
                                ? ""
                                : before.get(before.size() - 1).closed().stamp())
                .add(sheets.digest(step.step()))
                .hex();
    }

    String cells(ClosedStep step, List<LedgerEntry> before) {
        Digest digest = context(step, before);
        if (!before.isEmpty()) {
            before.get(before.size() - 1)
                    .outcome()
                    .position()
                    .all()
                    .forEach(table -> digest.add(table.name()).add(table.lines().toString()));
        }
        StepInput typed = sheets.of(step.step(), Replay.rollsOfTurn(step.step().turn(), before));
        TableSpec spec = campaign.umpire().spec(step.step()).sheet();
        for (Table sheet : typed.answers()) {
            // A results sheet's extra columns count too: its Report is published, and a rule set may read columns named
            // after forces.
            TableSpec read = spec.equals(Common.ORDERS) ? spec : withOwnColumns(spec, sheet);
            sheet.rows()
                    .forEach(row -> add(
                            digest, row, read, column -> !column.equals(Common.NOTE) && !column.equals(Common.SOURCE)));
        }
        typed.rulings().forEach(row -> add(digest, row, Common.RULINGS, column -> true));
        // Only the dice that this step could have used count, because the dice sheet grows as the turn goes on.
        Map<String, Long> made = step.outcome().rolls().stream()
                .collect(Collectors.groupingBy(Roll::label, TreeMap::new, Collectors.counting()));
        made.forEach((label, count) -> typed.dice().labelled(label).stream()
                .limit(count)
                .forEach(cell -> digest.add(label).add(cell.text())));
        return digest.add(typed.dice().salt(step.step().name())).hex();
    }

    private Digest context(ClosedStep step, List<LedgerEntry> before) {
        int turn = step.step().turn();
        String setup = before.isEmpty()
                ? setup(turn, true)
                : setups.computeIfAbsent(campaign.setups().in(turn), any -> setup(turn, false));
        Digest digest =
                new Digest().add(setup).add(String.valueOf(campaign.deadlines().of(step.opening())));
        campaign.rules().schema().tables().stream()
                .filter(TableSpec::holdsPosition)
                .forEach(spec -> campaign.setups()
                        .arriving(spec, turn)
                        .forEach(row -> add(digest, row, spec, Fingerprints::counts)));
        return digest;
    }

    /**
     * Digests the set-up. Its position counts only for the first step, since every other step starts from the one
     * before.
     */
    private String setup(int turn, boolean withPosition) {
        Digest digest = new Digest();
        Row settings = campaign.setups().in(turn).settings();
        campaign.rules().schema().allSettings().stream()
                .filter(setting -> counts(setting) && settings.has(setting))
                .sorted(Comparator.comparing(Column::name))
                .forEach(setting -> digest.add(setting.name()).add(settings.text(setting)));
        List<TableSpec> specs = new ArrayList<>(campaign.rules().schema().tables());
        specs.sort(Comparator.comparing(TableSpec::name));
        for (TableSpec spec : specs) {
            if (campaign.typed().get(spec).present() && (withPosition || !spec.holdsPosition())) {
                digest.add(spec.name());
                campaign.setups().in(turn).rows(spec).forEach(row -> add(digest, row, spec, Fingerprints::counts));
            }
        }
        return digest.hex();
    }

    private static TableSpec withOwnColumns(TableSpec spec, Table sheet) {
        return spec.with(sheet.header().names().stream()
                .filter(name -> spec.column(name).isEmpty())
                .map(Column::text)
                .toArray(Column[]::new));
    }

    private static boolean counts(Column column) {
        return !column.is(Column.Trait.COSMETIC) && !column.is(Column.Trait.EXPORT_ONLY);
    }

    private static void add(Digest digest, Row row, TableSpec spec, Predicate<Column> counts) {
        spec.columns().stream()
                .filter(column -> counts.test(column) && row.has(column))
                .sorted(Comparator.comparing(Column::name))
                .forEach(column -> digest.add(column.name()).add(row.text(column)));
        digest.add("\n");
    }
}
