package herald.rules.warlord;

import static herald.rules.warlord.Coastland.holdings;
import static herald.rules.warlord.Coastland.place;
import static herald.rules.warlord.Coastland.ships;
import static herald.rules.warlord.Coastland.with;
import static org.assertj.core.api.Assertions.assertThat;

import herald.testing.Game;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PhrasesTest {
    private static Game armies() {
        return with("Hanno,Blue,Meadow,field,6 Sp", "Juba,Red,Crossroads,field,6 Sp");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Hanno enters Zama in peace|Hanno moves to Zama, as a neutral",
                "Hanno scouts Juba|Hanno scouts his neighbours",
                "Hanno scouts Crossroads|Hanno scouts his neighbours",
                "Hanno garrisons Meadow with 2 Sp|Hanno leaves 2 Sp as a garrison at Meadow",
                "Hanno sails with Blue Fleet|Hanno boards Blue Fleet",
                "embark Hanno on Blue Fleet|Hanno boards Blue Fleet",
                "Blue Fleet lands Hanno at Strand|Hanno lands at Strand",
                "load 5 EP onto Blue Fleet|Blue Fleet loads 5 EP",
                "sign a treaty of trade with Green|Sign a trade treaty with Green",
                "treaty with Green: defence|Sign a defence treaty with Green",
                "sign a peace treaty with Red|Make peace with Red",
                "Hanno makes a sortie|Hanno makes a sortie",
                "Hanno assigns himself to the north wall|Hanno leads at the north wall",
                "Hanno stands and fights|Hanno stands"
            })
    void anOrderMayBePutInOtherWords(String typed, String understood) {
        assertThat(armies().table("Ships", ships("BC,Blue,Blue Fleet,Carthage,cargo"))
                        .orders("Blue: " + typed)
                        .report())
                .contains(understood);
    }

    @Test
    void afterTheMarchesToHoldIsToStandAndToMoveIsToGiveGround() {
        Game game = armies().table("Holdings", holdings("Downs,Red,0", "Wood,Red,0"))
                .orders("Blue: Hanno moves to Crossroads");
        assertThat(game.preview(Game.sheet("Red: Juba holds")).waiting()).isEmpty();
        game.orders("Red: Juba holds")
                .results("Attacker,Defender,Winner\nHanno,Juba,Hanno")
                .orders("Red: Juba moves to Downs");
        assertThat(place(game, "Juba")).isEqualTo("Downs");
    }

    @Test
    void w15AnOrderToScoutSaysWhyItBringsNoReport() {
        assertThat(armies().orders("Blue: Hanno scouts").report()).contains("troop lists are public");
        assertThat(armies().setting("Scouting", "on")
                        .orders("Blue: Hanno scouts")
                        .report())
                .contains("only a force that has moved scouts");
    }
}
