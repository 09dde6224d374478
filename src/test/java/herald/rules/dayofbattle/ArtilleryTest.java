package herald.rules.dayofbattle;

import static herald.rules.dayofbattle.Sandbox.cells;
import static herald.rules.dayofbattle.Sandbox.foot;
import static herald.rules.dayofbattle.Sandbox.knights;
import static herald.rules.dayofbattle.Sandbox.roster;
import static herald.rules.dayofbattle.Sandbox.turks;
import static herald.rules.dayofbattle.Sandbox.with;
import static org.assertj.core.api.Assertions.assertThat;

import herald.testing.Game;
import org.junit.jupiter.api.Test;

class ArtilleryTest {
    private static final String CATAPULT = "Catapult,Seljuqs,artillery,50,30,180,2,2,,,,,,,24";
    private static final String FIRE = "Seljuqs: Catapult fires at Knights, TN 9";

    @Test
    void b11APieceIsOneCompanyOfTwoAndStaysWhereItIs() {
        assertThat(cells(
                        with(CATAPULT).orders("Seljuqs: Catapult moves to 50, 28"),
                        "Catapult",
                        "Y",
                        "Companies",
                        "Figures"))
                .isEqualTo("30|1|2");
    }

    @Test
    void b11OnlyAnArmyWhoseProfileListsItHasArtillery() {
        Game game = with(CATAPULT.replace("Seljuqs", "Franks"), turks(50, 20));
        assertThat(game.setupFaults()).singleElement().asString().contains("has no artillery");
        assertThat(game.orders("Franks: Catapult fires at Turks, TN 9").report())
                .contains("VOID", "(B11)");
    }

    @Test
    void b11SomePartOfTheTargetMustBeInTheArcAndInRange() {
        assertThat(with(CATAPULT, knights(63, 20)).orders(FIRE).last().rolls()).hasSize(1);
        assertThat(with(CATAPULT, knights(64, 20)).orders(FIRE).report()).contains("47.49 degrees from straight ahead");
        assertThat(with(CATAPULT, knights(64, 20))
                        .setting("Missile arc", 120)
                        .orders(FIRE)
                        .last()
                        .rolls())
                .hasSize(1);
        assertThat(with(CATAPULT, knights(50, 3)).orders(FIRE).report())
                .contains("it is 25 inches to Knights, and the range is 24");
    }

    @Test
    void b12ARollAtOrUnderTheTargetNumberScoresTwoStrikes() {
        assertThat(roster(
                        with(CATAPULT, knights(50, 10)).dice("fire Catapult", 9).orders(FIRE)))
                .contains("2 strikes from artillery");
        assertThat(with(CATAPULT, knights(50, 10))
                        .dice("fire Catapult", 10)
                        .orders(FIRE)
                        .report())
                .contains("a miss");
    }

    @Test
    void b13EvenAMissCostsUntrainedTroopsFiveOnMoraleForThatTurn() {
        Game game = with(CATAPULT, knights(50, 10)).dice("fire Catapult", 20).orders(FIRE);
        assertThat(game.report()).contains("-5 on morale");
        assertThat(roster(game)).contains("-5 on morale");
        assertThat(roster(game.finishTurn())).doesNotContain("morale");
        assertThat(with(CATAPULT, knights(50, 10) + ",,yes").orders(FIRE).report())
                .doesNotContain("morale");
    }

    @Test
    void b14ChargedItFiresOnlyAtItsAttackerAndIsLostOnContact() {
        Game game = with(CATAPULT, knights(50, 20), foot("Spearmen", "Franks", 56, 12))
                .orders("Franks: Knights charge Catapult", FIRE, "Seljuqs: Catapult fires at Spearmen, TN 9");
        assertThat(game.report()).contains("may fire only at its attacker, Knights", "overrun by Knights");
        assertThat(game.last().rolls()).hasSize(1);
        assertThat(cells(game, "Catapult", "X", "Companies")).isEqualTo("|0");
    }

    @Test
    void b14AChargeThatFoundersLeavesItStanding() {
        Game game = with(CATAPULT.replace("50,30", "30,30"), knights(30, 10))
                .dice("terrain Knights", 2)
                .orders("Franks: Knights charge Catapult");
        assertThat(cells(game, "Catapult", "Companies")).isEqualTo("1");
    }
}
