package herald.rules.warlord;

import static herald.rules.warlord.Warlord.MESSAGES;

import herald.game.Step;
import herald.game.StepSpec;
import herald.game.order.Choice;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.kit.StepLog;
import herald.rules.warlord.battles.WarlordRetreats;
import herald.rules.warlord.commanders.Succession;
import herald.rules.warlord.commanders.TroopTransfers;
import herald.rules.warlord.commanders.WarlordRansoms;
import herald.rules.warlord.economy.Outposts;
import herald.rules.warlord.economy.Treasury;
import herald.rules.warlord.fleets.PortOperations;
import herald.rules.warlord.marches.Forage;
import herald.rules.warlord.marches.PointClaims;
import herald.rules.warlord.politics.Conquest;
import herald.rules.warlord.politics.WarlordVictory;
import herald.rules.warlord.setup.WarlordNumber;
import herald.rules.warlord.sieges.Investment;
import herald.rules.warlord.state.Commander;
import herald.rules.warlord.state.Prisoner;
import herald.rules.warlord.state.WarlordState;
import java.util.List;
import java.util.stream.Stream;

/**
 * The step {@code retreats}, in which beaten forces retreat (W22). The turn then ends with starvation and conquest
 * (W14, W35).
 */
final class WarlordRetreatsStep extends DecisionStep {
    @Override
    public StepSpec spec() {
        return StepSpec.orders(Warlord.RETREATS, "2 days");
    }

    @Override
    Stream<Decision> ownersDecisions(WarlordState state) {
        return Stream.of(WarlordRetreats.decisions(state).stream(), beachheads(state), ransoms(state))
                .flatMap(decisions -> decisions);
    }

    @Override
    public void announce(WarlordState state, Step step, StepLog notices) {
        super.announce(state, step, notices);
        for (Prisoner cornered : WarlordRetreats.cornered(state)) {
            notices.event(
                    WarlordSections.DECISIONS,
                    "W22",
                    MESSAGES.of("notice.trapped")
                            .with("commander", cornered.id())
                            .with("player", cornered.player()));
        }
        for (PlayerId player : Conquest.threatened(state)) {
            notices.event(
                    WarlordSections.DECISIONS,
                    "W35",
                    MESSAGES.of("notice.conquest").with("player", player));
        }
    }

    private static Stream<Decision> beachheads(WarlordState state) {
        double cost = state.rules().number(WarlordNumber.OUTPOST_COST);
        return state.commanders().all().stream()
                .filter(commander -> commander.posture() == Commander.Posture.BEACHHEAD
                        && mayBuild(state, commander)
                        && Treasury.funds(state, commander.player()) >= cost)
                .map(commander -> {
                    String order = "build outpost at " + state.nameOf(commander.place());
                    List<Choice> offers =
                            orPass(Choice.of(commander.place(), Choice.Kind.BUILD, order, commander.place()));
                    return Decision.about(commander.place(), commander.player(), "wait.beachhead", order, offers);
                });
    }

    /**
     * Whether the victor of a landing may build an outpost. He must be able to take the point first, which he cannot if
     * it is a partner's or the enemy is still there.
     */
    private static boolean mayBuild(WarlordState state, Commander victor) {
        PlaceId place = victor.place();
        PlayerId holder = state.holder(place);
        boolean takes = state.relations().treaties(victor.player(), holder).isEmpty()
                && !state.absences().inDisorder(holder)
                && state.armies().forcesAt(place).stream()
                        .allMatch(other -> other.mustRetreat() || other.player().equals(victor.player()));
        return takes && victor.isForce() && Outposts.suits(state, place);
    }

    private static List<Choice> orPass(Choice choice) {
        return List.of(choice, Choice.of(choice.subject(), Choice.Kind.HOLD, "pass"));
    }

    /**
     * Returns the captors' decisions on whether to offer a ransom for a warlord. They include warlords who will not be
     * captured until the turn ends (W35).
     */
    private static Stream<Decision> ransoms(WarlordState state) {
        return Stream.of(state.prisoners().all(), WarlordRetreats.cornered(state), Investment.starving(state))
                .flatMap(List::stream)
                .filter(Prisoner::fatePending)
                .map(prisoner -> {
                    String order = "offer ransom for " + prisoner.id().name();
                    return Decision.about(
                                    prisoner.commander(),
                                    "wait.warlord",
                                    order,
                                    orPass(Choice.of(prisoner.id(), Choice.Kind.DIPLOMACY, order)))
                            .takenBy(prisoner.captor());
                });
    }

    @Override
    void play(WarlordContext context) {
        WarlordWarnings warnings = new WarlordWarnings(context.state());
        warnings.warn(context.waits(), warnings::starving);
        WarlordRetreats.resolve(context);
        Investment.starveOut(context);
        WarlordRansoms.resolveOffers(context);
        PointClaims.everywhere(context);
        Outposts.buildOnBeachheads(context);
        TroopTransfers transfers = new TroopTransfers(context);
        transfers.beforeMarches();
        transfers.afterMarches(commander -> List.of());

        Forage.starve(context);
        Outposts.abandonEmpty(context);
        Conquest.settle(context);
        Investment.endAbandoned(context);
        PortOperations.clearEnemyPorts(context);
        Succession.settle(context);
        WarlordRetreats.resetPostures(context.state());
        WarlordVictory.ending(context.state()).ifPresent(context::endCampaign);
        context.replaceState(context.state().nextTurn());
    }
}
