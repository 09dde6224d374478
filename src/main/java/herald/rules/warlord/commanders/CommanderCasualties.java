package herald.rules.warlord.commanders;

import static herald.rules.warlord.Warlord.MESSAGES;
import static herald.rules.warlord.WarlordSections.COMMANDERS;

import herald.game.report.Audience;
import herald.game.report.Event;
import herald.game.text.ForceId;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.text.Spelling;
import herald.game.text.Value;
import herald.game.text.Words;
import herald.rules.warlord.WarlordContext;
import herald.rules.warlord.setup.Rank;
import herald.rules.warlord.setup.WarlordNumber;
import herald.rules.warlord.state.Arrival;
import herald.rules.warlord.state.CommandLimits;
import herald.rules.warlord.state.Commander;
import herald.rules.warlord.state.PlaceState;
import herald.rules.warlord.state.Prisoner;
import herald.rules.warlord.state.Threats;
import herald.rules.warlord.state.TroopMix;
import herald.rules.warlord.state.WarlordHistory.Fallen;
import herald.rules.warlord.state.WarlordState;
import java.util.List;
import java.util.Optional;

/** Handles a commander who is killed, captured or wounded, together with his troops and relic (W18 to W21). */
public final class CommanderCasualties {
    private CommanderCasualties() {}

    public static void kill(WarlordContext context, ForceId name) {
        WarlordState state = context.state();
        Commander dead = state.commander(name);
        Message killed = MESSAGES.of("event.killed")
                .with("commander", name)
                .with("player", dead.sovereign())
                .with("place", dead.place());
        context.log().headline(COMMANDERS, "W19", killed);
        remove(context, name);
        state.history().fallen().add(new Fallen(name, dead.sovereign(), dead.rank(), state.turn(), false));
        if (dead.rank() == Rank.WARLORD) {
            Succession.begin(context, dead.sovereign());
        }
    }

    public static void capture(WarlordContext context, ForceId name, PlayerId captor) {
        Commander taken = context.state().commander(name);
        Message captured = MESSAGES.of("event.captured")
                .with("commander", name)
                .with("player", taken.sovereign())
                .with("captor", captor)
                .with("place", taken.place());
        context.log().headline(COMMANDERS, "W20", captured);
        Commander prisoner = remove(context, name)
                .serving(taken.sovereign())
                .at(taken.place(), Arrival.LONG_AGO)
                .needingRest(0);
        context.state().prisoners().put(Prisoner.taken(context.state(), prisoner, captor));
    }

    /** Captures commanders who surrender together. All their troops and relics are lost. */
    public static void surrender(WarlordContext context, List<Commander> commanders, PlayerId captor) {
        for (Commander commander : commanders) {
            context.lose(
                    commander.id(), context.state().commander(commander.id()).troops());
            loseRelic(context, commander.id());
        }
        commanders.forEach(commander -> capture(context, commander.id(), captor));
    }

    public static void wound(WarlordContext context, ForceId name) {
        context.state().update(name, commander -> commander.needingRest(context.whole(WarlordNumber.HEALING_TURNS)));
        context.log().event(COMMANDERS, "W19", MESSAGES.of("event.wounded").with("commander", name));
    }

    /**
     * Advances the recovery of wounded commanders. A turn counts only if the commander spends all of it in a friendly
     * city.
     */
    public static void heal(WarlordContext context) {
        WarlordState state = context.state();
        for (Commander commander : state.commanders().all()) {
            if (commander.wounded() > 0
                    && commander.arrival().turn() < state.turn()
                    && isRefuge(state, commander, commander.place())) {
                state.put(commander.needingRest(commander.wounded() - 1));
                if (commander.wounded() == 1) {
                    Message healed = MESSAGES.of("event.healed")
                            .with("commander", commander.id())
                            .with("place", commander.place());
                    context.log().event(COMMANDERS, "W19", healed);
                }
            }
        }
    }

    /**
     * Finds a wounded commander's route to the nearest friendly city. The list is empty if he is already there. There
     * is no result if he is unwounded or has no route, in which case he takes orders as usual.
     */
    public static Optional<List<PlaceId>> wayToRefuge(WarlordState state, Commander commander) {
        if (commander.wounded() == 0 || state.isWater(commander.place())) {
            return Optional.empty();
        }
        Threats threats = new Threats(state, commander.player());
        return state.setup()
                .byLand()
                .avoiding(place -> threats.enemyOccupies(place) || state.isLocked(place))
                .quickest(commander.place(), place -> isRefuge(state, commander, place));
    }

    public static boolean isRefuge(WarlordState state, Commander commander, PlaceId place) {
        return state.isCity(place) && new Threats(state, commander.player()).friendly(place);
    }

    public static void loseRelic(WarlordContext context, ForceId name) {
        Commander bearer = context.state().commander(name);
        if (bearer.hasRelic()) {
            context.state().put(bearer.carrying(""));
            Message relicLost = MESSAGES.of("event.relic-lost")
                    .with("player", bearer.sovereign())
                    .with("relic", relicOf(bearer))
                    .with("place", bearer.place());
            context.log().headline(COMMANDERS, "W21", relicLost);
        }
    }

    /** Names the bearer's relic. A set-up may say only "yes", and the report then uses the general word. */
    public static Value relicOf(Commander bearer) {
        String name = bearer.commission().relic();
        return Spelling.same(name, "yes") ? MESSAGES.of("relic") : new Words(name);
    }

    static boolean mayCarryRelic(Commander receiver, Commander giver) {
        return receiver.rank().isSenior() && receiver.sovereign().equals(giver.sovereign()) && !receiver.hasRelic();
    }

    static void handRelic(WarlordState state, Commander giver, Commander receiver) {
        state.update(giver.id(), now -> now.carrying(""));
        state.update(receiver.id(), now -> now.carrying(giver.commission().relic()));
    }

    /** Takes the commander off the map, and returns him without his troops and relic. */
    private static Commander remove(WarlordContext context, ForceId name) {
        WarlordState state = context.state();
        breakUp(context, name);
        Commander lost = state.commander(name);
        if (lost.hasRelic()) {
            comrades(state, lost).stream()
                    .filter(other -> mayCarryRelic(other, lost))
                    .findFirst()
                    .ifPresentOrElse(heir -> handRelic(state, lost, heir), () -> loseRelic(context, name));
        }
        Commander stripped = state.commander(name);
        state.commanders().remove(name);
        state.navy().disembark(lost);
        return stripped;
    }

    /**
     * Breaks up a commander's troops. They join his player's other commanders at the point, up to their limits, and
     * then the garrison of a friendly city or outpost. The rest are lost (W19).
     */
    static void breakUp(WarlordContext context, ForceId name) {
        WarlordState state = context.state();
        Commander leader = state.commander(name);
        TroopMix left = leader.troops();
        for (Commander other : comrades(state, leader)) {
            int surplus = Math.max(0, left.size() - CommandLimits.spare(state, other));
            TroopMix joining = left.minus(context.expendable(left, surplus, List.of()));
            state.put(other.plus(joining));
            report(context, "event.troops-join", leader, joining, other.id());
            left = left.minus(joining);
        }
        state.put(leader.leading(left));
        disband(context, name, left);
    }

    /**
     * Moves troops from a commander into the garrison of a friendly city or outpost at his point. If there is none,
     * they are lost.
     */
    static void disband(WarlordContext context, ForceId name, TroopMix troops) {
        WarlordState state = context.state();
        Commander leader = state.commander(name);
        PlaceId place = leader.place();
        PlaceState holding = state.holding(place);
        if ((holding.outpost() || state.isCity(place))
                && state.relations().friends(leader.player(), holding.holder())
                && !state.isLocked(place)) {
            state.put(holding.reinforcedBy(troops));
            state.put(leader.minus(troops));
            report(context, "event.troops-garrison", leader, troops, place);
        } else {
            context.lose(name, troops);
            report(context, "event.troops-scatter", leader, troops, place);
        }
    }

    private static List<Commander> comrades(WarlordState state, Commander commander) {
        return state.armies().ashore(commander.place()).stream()
                .filter(other -> other.player().equals(commander.player())
                        && !other.id().equals(commander.id())
                        && !state.isExile(other)
                        && !state.isLocked(other))
                .toList();
    }

    private static void report(WarlordContext context, String key, Commander leader, TroopMix troops, Value where) {
        if (!troops.isEmpty()) {
            Message moved = MESSAGES.of(key)
                    .with("commander", leader.id())
                    .with("troops", troops.all().describe())
                    .with("to", where);
            Audience audience = context.troopsAreSecret() ? Audience.only(leader.player()) : Audience.PUBLIC;
            context.log().add(COMMANDERS, Event.of("W19", moved).seenBy(audience));
        }
    }
}
