package herald.testing;

import static org.assertj.core.api.Assertions.assertThat;

import herald.engine.Exports;
import herald.engine.SetupTables;
import herald.engine.Umpire;
import herald.engine.history.CampaignInfo;
import herald.game.Position;
import herald.game.Referee;
import herald.game.RuleSet;
import herald.game.Step;
import herald.game.table.Fault;
import herald.game.table.Faults;
import herald.game.table.Table;
import herald.game.table.Tables;
import herald.game.text.Narrator;
import herald.game.text.Wording;
import herald.wording.WordingFiles;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;

/**
 * A test's set-up, read as a campaign's is.
 *
 * @param start the position before the first step, which is of no use if there are faults
 */
record Stage(Faults faults, SetupTables setups, Umpire umpire, Narrator narrator, Step first, Position start) {
    private static final Wording WORDING = WordingFiles.packed();

    static Tables withSettings(Tables typed, Map<String, String> settings) {
        List<List<String>> lines = settings.entrySet().stream()
                .map(setting -> List.of(setting.getKey(), setting.getValue()))
                .toList();
        return typed.with(Table.of("Settings", List.of("Setting", "Value"), lines));
    }

    static Stage read(RuleSet rules, Tables typed, Map<String, String> settings) {
        Faults faults = new Faults();
        SetupTables setups =
                new SetupTables(rules, withSettings(typed, settings), world -> Csv.world(rules, world), faults);
        Umpire umpire = new Umpire(rules, setups, faults);
        Step first = umpire.first(faults);
        Narrator narrator = new Narrator(WORDING, umpire.referee(first.turn()).board()::nameOf, ZoneOffset.UTC);
        return new Stage(
                faults,
                setups,
                umpire,
                narrator,
                first,
                umpire.read(setups.in(first.turn()).tables(), first, faults));
    }

    CampaignInfo info(RuleSet rules, String title, int turn) {
        Referee referee = umpire.referee(turn);
        return new CampaignInfo(
                "test",
                title,
                rules,
                rules.published(Exports.rulebook(rules.schema(), setups.in(turn))),
                referee.board(),
                referee.roster(),
                ZoneOffset.UTC,
                true,
                referee.ownRules());
    }

    /** As "location: cause". Each must have its wording. */
    List<String> describe(List<Fault> found) {
        List<String> told = found.stream()
                .map(fault -> fault.at() + ": " + narrator.text(fault.cause()))
                .toList();
        assertThat(told).noneMatch(line -> line.contains(Narrator.MISSING));
        return told;
    }
}
