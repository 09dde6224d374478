package herald.game;

import static org.assertj.core.api.Assertions.assertThat;

import herald.game.board.Roster;
import herald.game.table.Cell;
import herald.testing.Game;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SetupCheckTest {
    private static Game shire() {
        return Game.starter(new example.Landgrab(), 0, 1);
    }

    @Test
    void misspeltSettingsColumnsAndTablesAreFound() {
        assertThat(shire().setting("Second ordr", "both void")
                        .table("Players", "Player,Color,Beer\nRed,,")
                        .table("Holdngs", "Place")
                        .setupFaults())
                .hasSize(3)
                .anyMatch(fault -> fault.contains("Did you mean Second order?"))
                .anyMatch(fault -> fault.startsWith("players.csv, B1") && fault.contains("Did you mean Colour?"))
                .anyMatch(fault -> fault.contains("Did you mean Holdings?"));
    }

    @Test
    void clashingNamesAndUnreachablePlacesAreFound() {
        assertThat(shire().table("Places", "Place,Aliases\nMoor,\nMarsh,moor\nIsle,")
                        .table("Routes", "From,To\nMoor,Marsh")
                        .setupFaults())
                .satisfiesExactly(
                        fault -> assertThat(fault).startsWith("places.csv, B3").contains("already a name of Moor"),
                        warning ->
                                assertThat(warning).startsWith("places.csv, A4").contains("no route joins Isle"));
    }

    @Test
    void aSideNamedAfterAColourWearsIt() {
        Roster roster = shire().table("Players", "Player\nBlue\nRed").referee().roster();
        assertThat(roster.players()).extracting(player -> player.colour().hex()).containsExactly("#3b6fc4", "#c93a32");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"1,500|1500", "1,5|1.5", "0,125|0.125", "−2|-2", "1 000|1000"})
    void numbersAreReadInAnyCountrysSpelling(String text, double number) {
        assertThat(Cell.number(text).found()).contains(number);
    }
}
