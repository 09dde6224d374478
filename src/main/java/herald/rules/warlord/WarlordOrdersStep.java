package herald.rules.warlord;

import static herald.rules.warlord.Warlord.MESSAGES;
import static herald.rules.warlord.WarlordSections.ECONOMY;
import static herald.rules.warlord.WarlordSections.POLITICS;

import herald.game.Form;
import herald.game.Step;
import herald.game.StepSpec;
import herald.game.dice.Dice;
import herald.game.order.Choice;
import herald.game.text.PlayerId;
import herald.kit.StepHandler;
import herald.kit.StepLog;
import herald.rules.warlord.Decision.Subject;
import herald.rules.warlord.battles.FallingBack;
import herald.rules.warlord.commanders.CommanderCasualties;
import herald.rules.warlord.commanders.Succession;
import herald.rules.warlord.commanders.TroopTransfers;
import herald.rules.warlord.commanders.WarlordRansoms;
import herald.rules.warlord.economy.Production;
import herald.rules.warlord.economy.Revenue;
import herald.rules.warlord.fleets.FleetMovement;
import herald.rules.warlord.marches.Forage;
import herald.rules.warlord.marches.MarchPlans;
import herald.rules.warlord.marches.Scouts;
import herald.rules.warlord.marches.WarlordMarches;
import herald.rules.warlord.marches.WeatherRolls;
import herald.rules.warlord.politics.Absence;
import herald.rules.warlord.politics.Conquest;
import herald.rules.warlord.politics.Exiles;
import herald.rules.warlord.politics.WarlordDiplomacy;
import herald.rules.warlord.sieges.Investment;
import herald.rules.warlord.state.Commander;
import herald.rules.warlord.state.LateBattle;
import herald.rules.warlord.state.WarlordState;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The step {@code orders}: the weather, income, spending, diplomacy, fleets, marches, hunger and scouting. */
final class WarlordOrdersStep implements StepHandler<WarlordState, WarlordContext> {
    @Override
    public StepSpec spec() {
        return StepSpec.orders(Warlord.ORDERS, "5 days");
    }

    /** Rolls the weather, and reminds the players of what this turn of the year allows. */
    @Override
    public WarlordState open(WarlordState before, Step step, Dice dice, StepLog notices) {
        WarlordState state = before.copy();
        WeatherRolls.roll(state, dice, notices);
        int turn = state.turnOfYear();
        if (turn == 1) {
            notices.event(ECONOMY, "W8", MESSAGES.of("notice.new-year"));
        }
        if (WarlordDiplomacy.isTreatyTurn(state)) {
            notices.event(POLITICS, "W34", MESSAGES.of("notice.treaty-turn"));
        }
        for (LateBattle battle : state.lateBattles().values()) {
            notices.event(
                    WarlordSections.BATTLES,
                    "W22",
                    MESSAGES.of("notice.locked")
                            .with("place", battle.place())
                            .with("player", battle.attacker().player())
                            .with("other", battle.defender().player()));
        }
        for (Commander exile : Exiles.all(state)) {
            notices.event(POLITICS, "W35", MESSAGES.of("event.exiled").with("commander", exile.id()));
        }
        return state;
    }

    @Override
    public List<Choice> choices(WarlordState state, Step step, PlayerId player) {
        return new WarlordChoices(state, player).all();
    }

    @Override
    public Form form(WarlordState state, Step step) {
        return new WarlordOrdersForm(state).form();
    }

    @Override
    public void resolve(WarlordContext context) {
        WarlordState state = context.state();
        Absence.applyMarks(context);
        WarlordWarnings warnings = new WarlordWarnings(state);
        warnings.warn(context.waits(), warnings::beforeOrders);
        Map<PlayerId, List<Subject>> owed = forcesByCommandingPlayer(state);
        List<PlayerId> present = state.inPlay().stream()
                .filter(player -> !state.absences().isAbsent(player))
                .toList();
        List<PlayerId> mustSayDone = present.stream()
                .filter(player -> new WarlordChoices(state, player).mustSayDone())
                .toList();
        TroopTransfers.recordLossPreferences(context);

        Revenue revenue = new Revenue(context);
        Absence.count(context);
        revenue.collect();
        Production.spend(context);
        revenue.fillStores();
        revenue.trimStores();
        WarlordDiplomacy.conduct(context);
        WarlordRansoms.settle(context);
        Absence.annex(context);
        Conquest.resolveSurrenders(context);
        Exiles.resolve(context);
        revenue.trimStores();
        revenue.showAccounts();
        TroopTransfers transfers = new TroopTransfers(context);
        transfers.beforeMarches();
        WarlordMarches marches = new WarlordMarches(context, FleetMovement.run(context));
        marches.run();
        transfers.afterMarches(marches::trail);
        Forage.starve(context);
        FallingBack.dislodgeLoneCommanders(context);
        Scouts.report(context);
        CommanderCasualties.heal(context);
        Succession.settle(context);
        Investment.endAbandoned(context);
        state.setBattlesAhead(true);
        context.waits()
                .forOrders(
                        present,
                        player -> !mustSayDone.contains(player)
                                && context.hasAnswered(player, owed.getOrDefault(player, List.of())));
    }

    /**
     * Returns the commanders and ships for which each player must send an order: those that he controls when the step
     * begins.
     */
    private static Map<PlayerId, List<Subject>> forcesByCommandingPlayer(WarlordState state) {
        Map<PlayerId, List<Subject>> forces = new HashMap<>();
        for (PlayerId owner : state.inPlay()) {
            state.absences().commandedBy(owner).ifPresent(player -> {
                List<Subject> his = forces.computeIfAbsent(player, any -> new ArrayList<>());
                state.commanders().of(owner).stream()
                        .filter(commander -> MarchPlans.takesOrders(state, commander))
                        .forEach(commander -> his.add(Subject.of(commander.id())));
                state.ships().of(owner).forEach(ship -> his.add(Subject.of(ship)));
            });
        }
        return forces;
    }
}
