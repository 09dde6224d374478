package herald.rules.warlord;

import static herald.rules.warlord.Coastland.PLACES;
import static herald.rules.warlord.Coastland.ROUTES;
import static herald.rules.warlord.Coastland.holdings;
import static herald.rules.warlord.Coastland.place;
import static herald.rules.warlord.Coastland.with;
import static org.assertj.core.api.Assertions.assertThat;

import herald.testing.Game;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How sieges and retreats end for those who lose them. */
class LastStandsTest {
    @ParameterizedTest
    @CsvSource({
        "'Downs,Blue,0',Downs",
        "'Crossroads,Blue,0',Crossroads",
        "'Downs,Red,0',Zama",
        "'Downs,Red,0,1 Sp',Hills"
    })
    void w26ALiftedSiegeSendsTheBesiegerToTheNearestPointThatHeHolds(String holding, String refuge) {
        Game game = with("Hanno,Blue,Cirta,army,16 Sp")
                .table("Places", PLACES + "Hills,clear")
                .table("Routes", ROUTES + "Cirta,Hills")
                .table("Holdings", holdings(holding))
                .dice("morale Cirta", 1)
                .orders()
                .orders("Blue: Hanno invests Cirta")
                .finishTurn();
        assertThat(place(game, "Hanno")).isEqualTo(refuge);
    }

    @ParameterizedTest
    @CsvSource({",3,Utica", "desert,4,Cirta", "desert,5,Utica"})
    void w25APortBreaksASiegeOnlyWithAnotherHindrance(String climate, int roll, String hanno) {
        Game game = with("Hanno,Blue,Utica,army,16 Sp")
                .table(
                        "Places",
                        PLACES.replace(
                                "Utica,port,Red,,,,littoral,",
                                "Utica,port,Red,,,,littoral," + (climate == null ? "" : climate)))
                .table("Holdings", holdings("Utica,Red,0,8 Sp", "Cirta,Blue,0"))
                .dice("assault Utica north", roll)
                .orders()
                .orders("Blue: Hanno assigns 8 Sp to north wall")
                .finishTurn();
        assertThat(place(game, "Hanno")).isEqualTo(hanno);
    }

    @ParameterizedTest
    @CsvSource({"pass,conquered", "offer ransom for Gala,sovereign"})
    void w35TheCaptorOfAWarlordWithNoRetreatMayOfferRansom(String order, String state) {
        Game game = with("Hanno,Blue,Carthage,field,4 Sp", "Gala,Red,Mine,warlord,4 Sp")
                .orders("Blue: Hanno moves to Mine")
                .results("Attacker,Defender,Winner\nHanno,Gala,Hanno");
        assertThat(game.open().waiting()).hasSize(1);
        assertThat(game.orders("Blue: " + order).value("Players", "Red", "State"))
                .isEqualTo(state);
    }

    @ParameterizedTest
    @CsvSource({"pass,conquered", "offer ransom for Gala,sovereign"})
    void w35TheCaptorOfAWarlordWhoIsStarvedOutMayOfferRansom(String order, String state) {
        Game game = with("Hanno,Blue,Cirta,army,16 Sp", "Gala,Red,Cirta,warlord,4 Sp")
                .setting("First turn", 2)
                .table("Holdings", holdings("Cirta,Red,0", "Downs,Blue,0,1 Sp", "Utica,Blue,0", "Gades,Red,0"))
                .dice("morale Cirta", 5)
                .dice("plague Cirta", 5)
                .orders()
                .orders("Blue: Hanno invests Cirta")
                .finishTurn()
                .orders()
                .orders("Red: Gala gives battle")
                .results("Attacker,Defender,Winner\nHanno,Gala,Hanno");
        assertThat(game.open().waiting()).hasSize(1);
        assertThat(game.orders("Blue: " + order).value("Players", "Red", "State"))
                .isEqualTo(state);
    }
}
