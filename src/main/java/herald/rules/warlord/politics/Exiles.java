package herald.rules.warlord.politics;

import static herald.kit.IllegalOrder.require;
import static herald.rules.warlord.Warlord.MESSAGES;
import static herald.rules.warlord.WarlordSections.POLITICS;

import herald.game.Sent;
import herald.game.order.Choice;
import herald.game.text.ForceId;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.rules.warlord.WarlordContext;
import herald.rules.warlord.politics.PoliticalOrders.Sponsor;
import herald.rules.warlord.state.Arrival;
import herald.rules.warlord.state.Commander;
import herald.rules.warlord.state.PlaceState;
import herald.rules.warlord.state.WarlordState;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The warlords of conquered countries, and the sponsors who take them into service (W35). */
public final class Exiles {
    private Exiles() {}

    /** The warlords of conquered countries who have no sponsor yet. */
    public static List<Commander> all(WarlordState state) {
        return state.commanders().all().stream()
                .filter(commander -> state.isConquered(commander.player()))
                .toList();
    }

    /**
     * Resolves the sponsorships. An exile has until the next turn's diplomacy to find a sponsor. He then serves that
     * sponsor, starting in one of the sponsor's cities.
     */
    public static void resolve(WarlordContext context) {
        WarlordState state = context.state();
        List<Sent<Sponsor>> offers = context.takeOnePer(
                order -> List.of(order.player(), order.command().exile()), Sponsor.class, order -> {
                    require(
                            state.commanders()
                                    .find(order.command().exile())
                                    .filter(one -> state.isConquered(one.player())),
                            "W35",
                            MESSAGES.of("void.no-exile"));
                    require(court(state, order.player()), "W35", MESSAGES.of("void.not-home-city"));
                });
        for (Sent<Sponsor> order :
                context.drawAmong(offers, "sponsor", offer -> offer.exile().name())) {
            PlayerId sponsor = order.player();
            ForceId name = order.command().exile();
            state.update(
                    name,
                    exile -> exile.serving(sponsor).at(court(state, sponsor).orElseThrow(), Arrival.LONG_AGO));
            context.log()
                    .headline(
                            POLITICS,
                            "W35",
                            MESSAGES.of("event.sponsored")
                                    .with("commander", name)
                                    .with("player", sponsor));
        }
        for (Commander exile : all(state)) {
            if (state.countries().get(exile.player()).conqueredIn() < state.turn()) {
                context.lose(exile.id(), exile.troops());
                state.commanders().remove(exile.id());
                context.log()
                        .event(POLITICS, "W35", MESSAGES.of("event.unsponsored").with("commander", exile.id()));
            }
        }
    }

    private static Optional<PlaceId> court(WarlordState state, PlayerId sponsor) {
        return Stream.concat(state.land().homeCities(sponsor).stream(), state.land().citiesOf(sponsor).stream())
                .map(PlaceState::place)
                .filter(city -> !state.isLocked(city))
                .findFirst();
    }

    public static Stream<Choice> sponsorships(WarlordState state, PlayerId player) {
        return all(state).stream()
                .filter(exile -> court(state, player).isPresent())
                .map(exile -> Choice.of(
                        player, Choice.Kind.OTHER, "sponsor " + exile.id().name()));
    }
}
