package herald.game.battle;

import static org.assertj.core.api.Assertions.assertThat;

import herald.game.dice.Dice;
import herald.game.dice.HandDice;
import herald.game.dice.Secret;
import herald.game.table.Faults;
import herald.game.table.TableSpec;
import herald.game.text.ForceId;
import herald.game.text.Narrator;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.testing.Csv;
import herald.wording.WordingFiles;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class BattleSheetTest {
    private static final PendingBattle HARIM = fixture("Harim", "Bohemond", "Kerbogha");
    private static final PendingBattle ARTAH = fixture("Artah", "Tancred", "Ridwan");

    private final Faults faults = new Faults();

    private static PendingBattle fixture(String place, String attacker, String defender) {
        return new PendingBattle(
                new PlaceId(place),
                Contender.of(new PlayerId("Normans"), new ForceId(attacker)),
                Contender.of(new PlayerId("Turks"), new ForceId(defender)));
    }

    private Map<PendingBattle, ResultRow> match(String rows) {
        return BattleSheet.match(
                List.of(HARIM, ARTAH),
                Csv.table("Battles", "Battle,Attacker,Defender,Winner,Attacker losses\n" + rows)
                        .rows(),
                faults);
    }

    private List<String> describe() {
        Narrator narrator = new Narrator(WordingFiles.packed());
        return faults.all().stream()
                .map(fault -> fault.at().cell() + " " + narrator.text(fault.cause()))
                .toList();
    }

    @Test
    void aRowIsMatchedByItsIdOrByItsSidesInEitherOrder() {
        Map<PendingBattle, ResultRow> results =
                match("Artah: Tancred v Ridwan,,,Turks,\n,Kerbogha,Bohemond,Bohemond,2 Cv");
        assertThat(describe()).isEmpty();
        assertThat(results.get(ARTAH).winner()).contains(Role.DEFENDER);
        assertThat(results.get(HARIM).winner()).contains(Role.ATTACKER);
        assertThat(results.get(HARIM).losses(Role.DEFENDER).text()).isEqualTo("2 Cv");
    }

    @Test
    void eachRowThatDoesNotFitIsAFaultWithItsCell() {
        match(
                "Artah: Tancred v Ridwan,Tancred,Kerbogha,Tancred\n,Bohemond,Ridwan,Ridwan\n,Bohemond,Kerbogha,Tancred\nHarim,,,dice\n,,,dice");
        assertThat(describe())
                .satisfiesExactly(
                        fault -> assertThat(fault).startsWith("C2 ").contains("is between Tancred and Ridwan"),
                        fault -> assertThat(fault).startsWith("B3 no battle \"Bohemond v Ridwan\""),
                        fault -> assertThat(fault).startsWith("A5 ").contains("already has a result"),
                        fault -> assertThat(fault).startsWith("A6 this result names no battle"),
                        fault -> assertThat(fault).startsWith("D4 \"Tancred\" did not fight"));
    }

    @Test
    void theStrongerSideWinsOnItsNumberOrLess() {
        HandDice hand = HandDice.read(Csv.table(
                "Dice", "For,Value\nbattle Harim: Bohemond v Kerbogha,8\nbattle Harim: Bohemond v Kerbogha,9"));
        Dice dice = new Dice("battles", new Secret("key"), hand, faults);
        Odds odds = Odds.read(List.of(), faults);
        Odds.Throw first = odds.settle(HARIM, 40, 20, dice);
        assertThat(first.winner()).isEqualTo(Role.ATTACKER);
        assertThat(List.of(first.losses(Role.ATTACKER, 10), first.losses(Role.DEFENDER, 10)))
                .containsExactly(1, 4);
        assertThat(odds.settle(HARIM, 40, 20, dice).winner()).isEqualTo(Role.DEFENDER);
    }

    @Test
    void theLineThatANoticeAsksForIsReadBack() {
        TableSpec sheet = BattleSheet.with();
        String posted = ResultLine.blank(HARIM.id(), sheet)
                .replaceFirst("…", "Bohemond")
                .replaceFirst("…", "1 Kn; 2 Sp");
        assertThat(ResultLine.opens(posted)).isTrue();
        assertThat(ResultLine.read(posted, sheet).found().orElseThrow())
                .isEqualTo(Map.of(
                        BattleSheet.BATTLE,
                        HARIM.id(),
                        BattleSheet.WINNER,
                        "Bohemond",
                        BattleSheet.ATTACKER_LOSSES,
                        "1 Kn; 2 Sp"));
        assertThat(ResultLine.read("Result: Victor = Bohemond", sheet).found()).isEmpty();
    }
}
