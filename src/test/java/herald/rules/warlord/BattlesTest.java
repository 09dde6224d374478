package herald.rules.warlord;

import static herald.rules.warlord.Coastland.holder;
import static herald.rules.warlord.Coastland.holdings;
import static herald.rules.warlord.Coastland.place;
import static herald.rules.warlord.Coastland.relations;
import static herald.rules.warlord.Coastland.troops;
import static herald.rules.warlord.Coastland.underTheSky;
import static herald.rules.warlord.Coastland.with;
import static org.assertj.core.api.Assertions.assertThat;

import herald.testing.Csv;
import herald.testing.Game;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BattlesTest {
    private static final String HEADER =
            "Attacker,Defender,Winner,Attacker losses,Defender losses,Ending,Attacker good order,Defender good order\n";

    private static Game facing(String... holdings) {
        return with("Hanno,Blue,Meadow,warlord,6 Sp", "Juba,Red,Crossroads,field,4 Sp,2 Sp")
                .table("Holdings", holdings(holdings));
    }

    private static Game met(Game game) {
        return game.orders("Blue: Hanno moves to Crossroads").skipTo("battles");
    }

    @Test
    void theNoticeGivesArmiesBoardPrivilegesAndLengthAndTheStepWaitsForTheResult() {
        Game game = met(facing("Crossroads,Red,0,,yes")
                .setting("Warlord bonus", "+1 PIP")
                .setting("Game length", "three hours"));
        assertThat(game.notices())
                .contains(
                        "6 Spears (Sp). 24 points",
                        "The board is steppe",
                        "battle bonus: +1 PIP",
                        "may name a sub-general",
                        "built-up area",
                        "three hours");
        assertThat(game.open().waiting()).singleElement().matches(wait -> !wait.hasDefault());
    }

    @ParameterizedTest
    @CsvSource({"2,85,sunny", "2,86,raining", "4,60,sunny", "4,61,raining", "1,30,sunny", "1,40,raining", "1,41,snowing"
    })
    void w16TheNoticeRollsTheWeatherOnTheTable(int weather, int roll, String sky) {
        Game game = underTheSky("Hanno,Blue,Meadow,field,6 Sp", "Juba,Red,Crossroads,field,4 Sp")
                .dice("weather", weather)
                .dice("sky Crossroads", roll);
        assertThat(met(game).notices()).contains("On the table it is " + sky);
    }

    @Test
    void w22TheLoserTakesHisLossesAndRetreatsToAFriendlyNeighbour() {
        Game game = met(facing("Sands,Red,0"))
                .results(HEADER + "Hanno,Juba,Hanno,1 Sp,3 Sp")
                .orders("Red: Juba retreats to Downs");
        assertThat(game.report()).contains("he can go only to Sands");
        assertThat(game.column("Forces", "Place")).containsExactly("Crossroads", "Sands");
        assertThat(game.column("Forces", "Elements")).containsExactly("5", "3");
        assertThat(holder(game, "Crossroads")).isEqualTo("Blue");
    }

    @Test
    void w22WithNoFriendlyNeighbourHeGoesToTheEmptyOneNearestAFriendlyPoint() {
        assertThat(place(met(facing()).results(HEADER + "Hanno,Juba,Hanno").finishTurn(), "Juba"))
                .isEqualTo("Downs");
    }

    @Test
    void w22WithNoWayOutHeSurrenders() {
        Game game = with("Hanno,Blue,Zama,field,6 Sp", "Juba,Red,Mine,field,4 Sp")
                .orders("Blue: Hanno moves to Carthage, Mine")
                .results(HEADER + "Hanno,Juba,Hanno")
                .finishTurn();
        assertThat(game.value("Forces", "Juba", "Captor")).isEqualTo("Blue");
        assertThat(troops(game, "Juba")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "no|draw,,,,20,12|Hanno",
                "no|,,,unfinished,12,20|Juba",
                "no|draw,,1 Sp|Hanno",
                "no|draw|Juba",
                "yes|draw,,,,20,12|Juba"
            })
    void w22AnUndecidedFieldStaysWithAnOutpostsHolderOrElseWithMorePointsInGoodOrder(
            String outpost, String result, String stays) {
        Game game = met(facing("Crossroads,Red,0,," + outpost))
                .results(HEADER + "Hanno,Juba," + result)
                .finishTurn();
        assertThat(game.column("Forces", "Force"))
                .filteredOn(name -> place(game, name).equals("Crossroads"))
                .containsExactly(stays);
    }

    @Test
    void w22TheSideThatMayStayMayAlsoGo() {
        Game game = met(facing()).results(HEADER + "Hanno,Juba,draw").orders("Red: Juba retreats to Downs");
        assertThat(game.column("Forces", "Place")).containsExactly("Meadow", "Downs");
    }

    @Test
    void w10AnOutpostsGarrisonFightsInTheFieldUnderItsPlacesName() {
        Game game = met(with("Hanno,Blue,Meadow,field,6 Sp").table("Holdings", holdings("Crossroads,Red,0,2 Sp,yes")))
                .results(HEADER + "Hanno,Crossroads,Hanno,,1 Sp")
                .finishTurn();
        assertThat(holder(game, "Crossroads")).isEqualTo("Blue");
        assertThat(game.value("Holdings", "Crossroads", "Garrison")).isEmpty();
        assertThat(game.column("Chronicle", "Defender lost")).containsExactly("2");
    }

    @Test
    void w34AnAllyHelpsToDefendButNotToInvade() {
        String[] forces = {
            "Hanno,Blue,Meadow,field,6 Sp", "Juba,Red,Crossroads,field,4 Sp", "Indo,Green,Crossroads,field,3 Ax"
        };
        assertThat(met(with(forces).table("Relations", relations("Blue,Red,war", "Red,Green,defence")))
                        .notices())
                .contains("Indo, field commander");
        assertThat(met(with(forces).table("Relations", relations("Blue,Red,war", "Blue,Green,defence")))
                        .notices())
                .doesNotContain("Indo");
    }

    @Test
    void aBattleThatWasNotPlayedIsSettledByTheOdds() {
        Game game = met(facing()).dice("battle Crossroads: Hanno v Juba", 10).results(HEADER + "Hanno,Juba,dice");
        assertThat(game.report()).contains("Hanno defeats Juba");
        assertThat(game.column("Forces", "Elements")).containsExactly("5", "4");
    }

    @Test
    void aCommanderWithNoTroopsGivesWayWithoutABattle() {
        Game game = met(with("Hanno,Blue,Meadow,field,6 Sp", "Juba,Red,Crossroads,field,"))
                .finishTurn();
        assertThat(place(game, "Juba")).isEqualTo("Downs");
    }

    @Test
    void everyFaultInAResultIsNamedWithItsCell() {
        Game game = met(facing());
        assertThat(
                        game.faults(
                                Csv.table(
                                        "battles",
                                        "Attacker,Defender,Winner,Attacker losses,Killed,Relic taken by\nHanno,Juba,Hanno,7 Sp,Mago,Hanno")))
                .extracting(fault -> fault.substring(0, fault.indexOf(':')))
                .containsExactly("battles.csv, D2", "battles.csv, E2", "battles.csv, F2");
        assertThat(game.faults(Csv.table("battles", HEADER + "Hanno,Juba,,1 Sp")))
                .singleElement()
                .asString()
                .contains("no winner");
    }
}
