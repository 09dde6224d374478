package herald.rules.warlord.sieges;

import static herald.rules.warlord.Warlord.MESSAGES;
import static herald.rules.warlord.WarlordSections.SIEGES;
import static java.util.Objects.requireNonNull;

import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.rules.warlord.WarlordContext;
import herald.rules.warlord.commanders.CommanderCasualties;
import herald.rules.warlord.economy.Cession;
import herald.rules.warlord.setup.WarlordNumber;
import herald.rules.warlord.state.BattleSide;
import herald.rules.warlord.state.Commander;
import herald.rules.warlord.state.WarlordHistory.Party;
import herald.rules.warlord.state.WarlordState;
import java.util.List;

/** The fall of a city (W23, W25). Whether it is captured or surrenders, its troops are lost and its commanders taken. */
public final class CityFall {
    private CityFall() {}

    /** Captures and razes a city that falls to an assault or after a failed sortie. */
    public static void capture(WarlordContext context, PlaceId city, PlayerId taker) {
        int until = context.state().turn() + context.whole(WarlordNumber.RAZED_TURNS);
        Message razed = MESSAGES.of("event.razed").with("place", city).with("turn", until);
        context.log().event(SIEGES, "W23", razed);
        handOver(context, city, taker);
        context.state().update(city, holding -> holding.razed(until));
    }

    static void surrender(WarlordContext context, Siege siege, PlayerId taker, String rule, Message how) {
        BattleSide defenders = siege.defenders();
        context.log().headline(SIEGES, rule, how.with("place", siege.city()).with("player", taker));
        Party loser = new Party(defenders.player(), defenders.size());
        context.state().recordSurrender(siege.city(), taker, loser, defenders.commanderIds());
        handOver(context, siege.city(), taker);
    }

    private static void handOver(WarlordContext context, PlaceId city, PlayerId taker) {
        WarlordState state = context.state();
        BattleSide inside = BattleSide.within(state, city, requireNonNull(state.holder(city)));
        // A commander in the city who is at peace with the taker does not become his prisoner.
        List<Commander> enemies = inside.commanders().stream()
                .filter(commander -> state.relations().atWar(taker, commander.player()))
                .toList();
        CommanderCasualties.surrender(context, enemies, taker);
        context.lose(city, inside.garrison());
        Cession.handOver(context, city, taker);
    }
}
