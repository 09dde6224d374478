package herald.rules.warlord.commanders;

import static herald.rules.warlord.Warlord.MESSAGES;
import static herald.rules.warlord.WarlordSections.COMMANDERS;
import static herald.rules.warlord.WarlordSections.MARCHES;

import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.rules.warlord.WarlordContext;
import herald.rules.warlord.state.CommandLimits;
import herald.rules.warlord.state.Commander;
import herald.rules.warlord.state.Ship;
import herald.rules.warlord.state.TroopMix;
import herald.rules.warlord.state.WarlordState;
import java.util.function.Function;
import java.util.stream.Stream;

/** Handles the troops that a commander cannot lead once he no longer pools his limit with other commanders (W17). */
public final class ExcessTroops {
    private ExcessTroops() {}

    /**
     * Removes the excess troops from the commanders at the given points, before the commanders separate.
     *
     * @param way a grouping key that is equal for the commanders who stay together
     */
    public static void settleBeforeParting(WarlordContext context, Stream<PlaceId> places, Function<Commander, ?> way) {
        WarlordState state = context.state();
        for (PlaceId place : places.distinct().toList()) {
            state.commanders()
                    .at(place)
                    .forEach(commander -> giveUpExcess(context, state.commander(commander.id()), way));
        }
    }

    /**
     * Transfers a commander to another player's service, after removing any excess troops from him and from the
     * commanders he leaves.
     */
    public static void changeService(WarlordContext context, Commander commander, PlayerId master) {
        settleBeforeParting(
                context, Stream.of(commander.place()), one -> one.id().equals(commander.id()));
        context.state().update(commander.id(), now -> now.serving(master));
    }

    /**
     * Makes every commander give up the troops above his current limit. Commanders aboard a fleet pool their limits
     * only with each other.
     */
    public static void holdToLimits(WarlordContext context) {
        WarlordState state = context.state();
        settleBeforeParting(
                context,
                state.commanders().all().stream().map(Commander::place),
                commander -> state.navy().shipCarrying(commander).map(Ship::fleet));
    }

    private static void giveUpExcess(WarlordContext context, Commander commander, Function<Commander, ?> way) {
        WarlordState state = context.state();
        int beyondHisOwn = commander.size() - CommandLimits.limit(state, commander);
        if (beyondHisOwn <= 0) {
            return;
        }
        int excess = Math.min(beyondHisOwn, -room(state, commander, way));
        for (Commander other : CommandLimits.pool(state, commander)) {
            int handed = Math.min(excess, Math.min(CommandLimits.spare(state, other), room(state, other, way)));
            if (handed > 0 && state.navy().shipCarrying(other).isEmpty() && !state.isLocked(other)) {
                TroopMix troops = expendable(context, commander, handed);
                state.update(commander.id(), now -> now.minus(troops));
                state.put(other.plus(troops));
                excess -= handed;
                Message passes = MESSAGES.of("event.excess")
                        .with("commander", commander.id())
                        .with("troops", context.describe(troops))
                        .with("other", other.id());
                context.log().event(MARCHES, "W17", passes);
            }
        }
        if (excess > 0) {
            context.log()
                    .event(COMMANDERS, "W17", MESSAGES.of("event.over-limit").with("commander", commander.id()));
            CommanderCasualties.disband(context, commander.id(), expendable(context, commander, excess));
        }
    }

    private static TroopMix expendable(WarlordContext context, Commander commander, int elements) {
        return context.expendable(context.state().commander(commander.id()).troops(), elements, commander.losesFirst());
    }

    /** How many more elements the commander can lead, pooled with those who go the same way. */
    private static int room(WarlordState state, Commander commander, Function<Commander, ?> way) {
        return CommandLimits.room(
                state,
                CommandLimits.pool(state, commander).stream()
                        .filter(other -> way.apply(other).equals(way.apply(commander)))
                        .toList());
    }
}
