package herald.rules.warlord;

import static herald.rules.warlord.Coastland.ep;
import static herald.rules.warlord.Coastland.holder;
import static herald.rules.warlord.Coastland.holdings;
import static herald.rules.warlord.Coastland.idle;
import static herald.rules.warlord.Coastland.place;
import static herald.rules.warlord.Coastland.relations;
import static herald.rules.warlord.Coastland.ships;
import static herald.rules.warlord.Coastland.with;
import static org.assertj.core.api.Assertions.assertThat;

import herald.game.Wait;
import herald.game.order.Likeness;
import herald.game.report.Viewer;
import herald.game.text.PlayerId;
import herald.testing.Game;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PoliticsTest {
    private static List<String> bonds(Game game) {
        return game.position().find("Relations").orElseThrow().lines().stream()
                .map(line -> String.join(" ", line).strip())
                .toList();
    }

    @ParameterizedTest
    @CsvSource({"1,true", "2,false", "6,true", "13,true"})
    void w34PeacesAndTreatiesAreMadeInTurnsOneAndSix(int turn, boolean made) {
        Game game = with().setting("First turn", turn)
                .orders(
                        "Blue: sign trade treaty with Red",
                        "Red: trade treaty with Blue",
                        "Blue: make peace with Red, terms: Red keeps Cirta",
                        "Red: make peace with Blue");
        assertThat(bonds(game)).containsExactly(made ? "Blue Red trade" : "Blue Red war");
        assertThat(game.value("Wars", "Blue", "Terms")).isEqualTo(made ? "Red keeps Cirta" : "");
    }

    @Test
    void w34AnOfferThatIsNotReturnedStaysSecretAndDifferentTermsMakeNoTreaty() {
        Game game = with().orders(
                        "Blue: sign defence treaty with Green",
                        "Red: sign trade treaty with Green, terms: 1 EP",
                        "Green: sign trade treaty with Red, terms: 2 EP");
        assertThat(bonds(game)).containsExactly("Blue Red war");
        assertThat(game.allSeenBy(Viewer.PUBLIC))
                .doesNotContain("defence treaty")
                .contains("different terms");
    }

    @ParameterizedTest
    @CsvSource({
        "declare war on Green,Blue Green war",
        "renounce treaty with Green,",
        "Hanno attacks Gades,Blue Green war"
    })
    void w34BreakingTreatiesCostsTwentyFiveEachAndAPlayerWhoLacksThemCannot(String order, String after) {
        for (int ep = 41; ep <= 42; ep++) {
            Game game = with("Hanno,Blue,Sands,field,1 Sp")
                    .setting("First turn", 2)
                    .setting("Home city store", 99)
                    .table("Holdings", holdings("Carthage,Blue," + ep))
                    .table("Relations", relations("Blue,Green,trade", "Green,Blue,defence"))
                    .orders("Blue: " + order);
            assertThat(bonds(game))
                    .isEqualTo(
                            ep == 41
                                    ? List.of("Blue Green trade", "Green Blue defence")
                                    : Stream.ofNullable(after).toList());
            assertThat(ep(game, "Carthage")).isEqualTo(ep == 41 ? "49" : "0");
        }
    }

    @Test
    void w34ADefenceTreatyBindsWhenThePartnerIsAttackedAndNotWhenHeInvades() {
        assertThat(bonds(with().table("Relations", relations("Red,Green,defence"))
                        .orders("Blue: Blue declares war on Red")))
                .contains("Green Blue war");
        assertThat(bonds(with().table("Relations", relations("Red,Green,defence"))
                        .orders("Red: We declare war on Blue.")))
                .containsExactly("Red Green defence", "Red Blue war");
    }

    @Test
    void w34AProclamationIsPublishedAndCanBeWithdrawn() {
        Game game = with().orders("Blue: proclaim: Hanno moves to Utica, and all shall tremble");
        assertThat(game.column("Proclamations", "Text")).containsExactly("Hanno moves to Utica, and all shall tremble");
        assertThat(game.finishTurn().orders("Red: withdraw proclamation 1").rows("Proclamations"))
                .hasSize(1);
        assertThat(game.finishTurn().orders("Blue: withdraw proclamation").rows("Proclamations"))
                .isEmpty();
    }

    @Test
    void alliesPassEpAndLandAndW8PayForTheTroopsThatTheyAreLent() {
        Game game = with("Mago,Blue,Zama,field,2 Sp")
                .setting("First turn", 12)
                .table("Relations", relations("Blue,Green,defence"))
                .orders(
                        "Blue: lend Mago to Green",
                        "Blue: give 2.5 EP to Green",
                        "Blue: cede Mine to Green",
                        "Green: Mago moves to Meadow")
                .finishTurn()
                .orders();
        assertThat(List.of(holder(game, "Meadow"), holder(game, "Mine"), ep(game, "Gades")))
                .containsExactly("Green", "Green", "22.5");
        assertThat(game.finishTurn().orders("Blue: recall Mago").value("Forces", "Mago", "Player"))
                .isEqualTo("Blue");
    }

    private static Game surrendered() {
        return with("Gala,Red,Cirta,warlord,3 Sp", "Juba,Red,Downs,field,4 Sp")
                .table("Holdings", holdings("Utica,Red,0,2 Sp"))
                .table("Ships", ships("R1,Red,Red Fleet,Utica,galley", "R2,Red,Red Fleet,Utica,galley"))
                .dice("pirate R1", 3)
                .dice("pirate R2", 4)
                .orders("Red: surrender to Blue");
    }

    @Test
    void w35AConqueredCountrysShipsRollAndOnlyItsWarlordAndHisBodyguardRemain() {
        Game game = surrendered();
        assertThat(game.column("Ships", "Ship")).containsExactly("R2");
        assertThat(List.of(
                        game.value("Ships", "R2", "Player"),
                        holder(game, "Utica"),
                        game.value("Holdings", "Utica", "Garrison")))
                .containsExactly("Blue", "Blue", "");
        assertThat(game.column("Forces", "Force")).containsExactly("Gala");
        assertThat(game.finishTurn().open().waiting())
                .flatExtracting(Wait::players)
                .extracting(PlayerId::name)
                .containsExactly("Blue", "Green");
        assertThat(game.orders().rows("Forces")).isEmpty();
    }

    @Test
    void w35ASponsoredExileServesHisHostAndIsNeverReinforced() {
        Game game = surrendered().finishTurn().orders("Green: sponsor Gala");
        assertThat(List.of(game.value("Forces", "Gala", "Player"), place(game, "Gala")))
                .containsExactly("Green", "Gades");
        assertThat(idle(game, 10).orders("Green: raise 1 Sp for Gala").report()).contains("never reinforced");
    }

    @ParameterizedTest
    @CsvSource({"pass,conquered,", "offer ransom for Gala,sovereign,Blue"})
    void w35ACapturedWarlordsCountryIsConqueredUnlessRansomIsOffered(String order, String state, String captor) {
        Game game = with("Hanno,Blue,Meadow,field,4 Sp", "Gala,Red,Crossroads,warlord,4 Sp")
                .orders("Blue: Hanno moves to Crossroads")
                .results("Attacker,Defender,Winner,Captured\nHanno,Gala,Hanno,Gala");
        assertThat(game.open().waiting()).hasSize(1);
        game.orders("Blue: " + order);
        assertThat(game.value("Players", "Red", "State")).isEqualTo(state);
        assertThat(game.value("Forces", "Gala", "Captor")).isEqualTo(captor == null ? "" : captor);
    }

    @Test
    void w35TheLossOfItsLastCityConquersACountryAndTheLastOneLeftWins() {
        Game game = with("Hanno,Blue,Downs,field,4 Sp")
                .table("Holdings", holdings("Utica,Blue,0"))
                .table("Relations", relations("Blue,Red,war", "Blue,Green,war"))
                .orders("Blue: Hanno moves to Cirta", "Green: surrender to Blue")
                .orders("Blue: Hanno assaults Cirta")
                .finishTurn();
        assertThat(game.last().ending().winners()).containsExactly(new PlayerId("Blue"));
    }

    @Test
    void w35AConquerorWhoFallsInTheSameTurnLeavesBothCountriesToHisOwn() {
        Game game = with("Hanno,Blue,Sands,field,4 Sp", "Hamilcar,Blue,Carthage,warlord,", "Juba,Red,Zama,field,4 Sp")
                .table("Relations", relations("Blue,Red,war", "Blue,Green,war"))
                .orders("Blue: Hanno moves to Gades", "Red: Juba moves to Carthage")
                .orders("Green: Gades surrenders", "Red: Juba assaults Carthage")
                .finishTurn();
        assertThat(game.column("Players", "Conqueror")).containsExactly("Red", "", "Red");
    }

    @Test
    void w35AtTheLastTurnTheGreatestIncomeWins() {
        Game game = with().setting("Last turn", 2).orders().finishTurn();
        assertThat(game.ended()).isFalse();
        assertThat(game.narrator()
                        .text(game.orders().finishTurn().last().ending().how()))
                .contains("Blue has the greatest", "Blue (8 EP), Red (5 EP), Green (3 EP)");
    }

    @Test
    void w36SilenceIsNotAbsenceAndNoMessageCanMarkAPlayerAbsent() {
        Game game = idle(with().orders(), 1);
        assertThat(game.value("Players", "Red", "Absent")).isEqualTo("no");
        assertThat(game.open().position().likeness(game.step(), new PlayerId("Red"), "marked absent"))
                .isEqualTo(Likeness.CHATTER);
    }

    @Test
    void w36DisorderPaysHisEnemiesFreezesHisForcesAndShieldsThem() {
        Game game = with("Hanno,Blue,Meadow,field,4 Sp", "Juba,Red,Downs,field,4 Sp")
                .setting("First turn", 2)
                .table("Holdings", holdings("Crossroads,Red,0"))
                .table("Ships", ships("R1,Red,,Deep,galley"))
                .dice("naval R1", 1)
                .dice("storm R1", 4)
                .orders(
                        "Red: marked absent",
                        "Red: Juba moves to Strand",
                        "Blue: Hanno moves to Crossroads, Downs",
                        "Green: declare war on Red")
                .finishTurn();
        assertThat(ep(game, "Carthage")).isEqualTo("28");
        assertThat(game.column("Forces", "Place")).containsExactly("Crossroads", "Downs");
        assertThat(holder(game, "Crossroads")).isEqualTo("Red");
        assertThat(bonds(game)).containsExactly("Blue Red war");
        assertThat(game.rows("Ships")).isEmpty();
        assertThat(game.open().waiting()).flatExtracting(Wait::players).doesNotContain(new PlayerId("Red"));
    }

    @Test
    void w36ASecondMeetingIsCivilWarAndHisReturnEndsIt() {
        Game game = with("Juba,Red,Downs,field,4 Sp")
                .table("Players", "Player,Absent\nBlue,\nRed,yes\nGreen,")
                .table("Holdings", holdings("Meadow,Red,0", "Wood,Red,0", "Strand,Red,0"))
                .table("Ships", ships("R1,Red,,Gulf,galley"));
        assertThat(game.orders("Blue: annex Meadow").report()).contains("VOID its holder is not in civil war");
        game.finishTurn().orders("Blue: annex Wood", "Blue: annex Meadow", "Blue: annex Strand");
        assertThat(List.of(
                        place(game, "Juba"),
                        game.value("Ships", "R1", "Place"),
                        holder(game, "Meadow"),
                        holder(game, "Wood")))
                .containsExactly("Cirta", "Utica", "Blue", "Red");
        game.finishTurn().orders("Red: marked present", "Red: Juba moves to Downs", "Blue: annex Wood");
        assertThat(List.of(place(game, "Juba"), holder(game, "Wood"))).containsExactly("Downs", "Red");
    }

    @Test
    void w36AMeetingMayLastSeveralTurns() {
        Game game = idle(
                with().setting("Turns a meeting", 2)
                        .setting("Home city store", 99)
                        .orders("Red: marked absent"),
                1);
        assertThat(ep(game, "Carthage")).isEqualTo("36");
        assertThat(game.orders().report()).contains("civil war");
    }

    @Test
    void w36AnInvestmentAlreadyBegunGoesOnButNobodyMayAssault() {
        Game game = with("Hanno,Blue,Downs,field,4 Sp")
                .dice("morale Cirta", 5)
                .dice("plague Cirta", 5)
                .orders("Blue: Hanno moves to Cirta")
                .orders("Blue: Hanno invests Cirta")
                .finishTurn();
        game.orders("Red: marked absent").orders("Blue: Hanno assaults Cirta");
        assertThat(game.report()).contains("Red is absent, and may not be attacked", "investment of Cirta goes on");
    }

    @Test
    void w36ASupportPartnerCommandsInHisAbsence() {
        Game game = with("Juba,Red,Downs,field,4 Sp").table("Relations", relations("Red,Green,support"));
        assertThat(place(game.orders("Green: Juba moves to Strand"), "Juba")).isEqualTo("Downs");
        assertThat(place(game.finishTurn().orders("Red: marked absent", "Green: Juba moves to Strand"), "Juba"))
                .isEqualTo("Strand");
    }

    @Test
    void w35ASurrenderToSomeoneAtPeaceDisplacesNoLegalOne() {
        Game game = with("Hanno,Blue,Carthage,field,4 Sp").orders("Blue: surrender to Red", "Blue: surrender to Green");
        assertThat(holder(game, "Carthage")).isEqualTo("Red");
    }
}
