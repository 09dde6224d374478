package herald.game.troops;

import static org.assertj.core.api.Assertions.assertThat;

import herald.game.dice.Dice;
import herald.game.dice.HandDice;
import herald.game.dice.Roll;
import herald.game.dice.Secret;
import herald.game.table.Faults;
import herald.game.text.Narrator;
import herald.game.text.Reading;
import herald.testing.Csv;
import herald.wording.WordingFiles;
import java.util.List;
import org.junit.jupiter.api.Test;

class TroopsTest {
    private static final Narrator NARRATOR = new Narrator(WordingFiles.packed());
    private static final TroopCatalogue DBA =
            catalogue("Troop,Name\nKn,Knights\nLH,Light horse\nAx,Auxilia\nSp,Spears");

    private static TroopCatalogue catalogue(String csv) {
        return TroopCatalogue.read(Csv.table("Troops", csv).rows(), (row, type) -> {});
    }

    private static String read(TroopCatalogue catalogue, String text) {
        Reading<Troops> reading = catalogue.read(text);
        return reading instanceof Reading.Unread<Troops> unread
                ? NARRATOR.text(unread.why())
                : reading.found().orElseThrow().spelt();
    }

    @Test
    void armiesAreReadAsPeopleWriteThemAndWrittenInTheTablesOrder() {
        assertThat(List.of(
                        "4 Sp, 2 Kn",
                        "2 knights and four spears",
                        "2x3Kn + 4 x 4Sp",
                        "2 kn 4 sp",
                        "Kn x2; 4xSp",
                        "a knight, 1Kn, 4 Sp",
                        "2 3Kn, 0 LH, 4 Sp"))
                .allSatisfy(text -> assertThat(read(DBA, text)).isEqualTo("2 Kn, 4 Sp"));
        assertThat(read(DBA, "2 light horse 1 Ax")).isEqualTo("2 LH, 1 Ax");
        assertThat(List.of("", "none", "0", "-"))
                .allSatisfy(text -> assertThat(read(DBA, text)).isEmpty());
    }

    @Test
    void aBareCountOfFiguresIsRefusedUnlessTheTableListsIt() {
        assertThat(read(DBA, "3Kn")).contains("Write \"3 Kn\" or \"1x3Kn\"");
        TroopCatalogue byFigures = catalogue("Troop\n3Kn\n4Kn\n4Sp");
        assertThat(read(byFigures, "3Kn, 2x4Kn, 3 Sp")).isEqualTo("1 3Kn, 2 4Kn, 3 4Sp");
        assertThat(read(byFigures, "1 3Kn, 2 4Kn")).isEqualTo("1 3Kn, 2 4Kn");
    }

    @Test
    void whatIsNoArmyIsRefusedWithAdvice() {
        assertThat(read(DBA, "2 Knigts")).contains("Did you mean Knights?");
        assertThat(List.of("3", "-2 Kn"))
                .allSatisfy(text -> assertThat(read(DBA, text)).contains("a number and a type"));
        assertThat(read(DBA, "999999999 Kn")).contains("too many");
    }

    @Test
    void aRandomLossCountsAlongTheElementsThatAreLeft() {
        Troops army = DBA.read("2 Kn, 1 LH, 3 Sp").found().orElseThrow();
        HandDice hand = HandDice.read(Csv.table("Dice", "For,Value\nloss,3\nloss,3"));
        Dice dice = new Dice("battles", new Secret("key"), hand, new Faults());
        assertThat(army.random(2, dice, "loss").spelt()).isEqualTo("1 LH, 1 Sp");
        assertThat(army.random(9, dice, "all")).isEqualTo(army);
        assertThat(dice.rolls()).extracting(Roll::sides).containsExactly(6, 5);
    }
}
