package herald.rules.warlord.battles;

import static herald.rules.warlord.Warlord.MESSAGES;

import herald.game.battle.Role;
import herald.game.text.ForceId;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.rules.warlord.setup.Rank;
import herald.rules.warlord.state.Commander;
import herald.rules.warlord.state.PlaceState;
import herald.rules.warlord.state.WarlordHistory.Fight;
import herald.rules.warlord.state.WarlordState;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Describes the stakes of a battle: the point, any siege of it, and a warlord's country (W22 to W26, W35). */
record BattleStakes(WarlordState state, Encounter encounter) {
    List<Message> terms() {
        PlaceState holding = state.holding(encounter.place());
        PlayerId holder = holding.holder();
        List<Message> terms = new ArrayList<>();
        if (holder != null && state.isCity(holding.place())) {
            terms.addAll(city(holding, holder));
        } else {
            terms.add(MESSAGES.of("stake.point")
                    .with("place", holding.place())
                    .with("holder", Optional.ofNullable(holder))
                    .with("income", state.land().income(holding))
                    .with("garrison", encounter.defender().garrison().isEmpty() ? 0 : 1));
        }
        List<ForceId> warlords = Stream.of(Role.values())
                .flatMap(role -> encounter.side(role).commanders().stream())
                .filter(commander -> commander.rank() == Rank.WARLORD && !state.isConquered(commander.player()))
                .map(Commander::id)
                .toList();
        if (!warlords.isEmpty()) {
            terms.add(MESSAGES.of("stake.warlord").with("warlords", Listing.or(warlords)));
        }
        return terms;
    }

    private List<Message> city(PlaceState city, PlayerId holder) {
        PlaceState.SiegeState siege = city.siege();
        boolean sortie = encounter.kind() == Fight.Kind.SORTIE;
        boolean starving = siege.starvedIn() > 0 && siege.starvedIn() < state.turn();
        List<Message> terms = new ArrayList<>();
        terms.add(MESSAGES.of("stake", siege.defence())
                .with("place", city.place())
                .with("holder", holder));
        if (city.invested()) {
            terms.add(MESSAGES.of(starving ? "stake.starving" : "stake.invested")
                    .with("player", Optional.ofNullable(siege.investor()))
                    .with("ep", city.ep()));
        }
        if ((sortie || starving) && state.land().citiesOf(holder).size() == 1) {
            terms.add(MESSAGES.of("stake.last-city").with("holder", holder));
        }
        return terms;
    }
}
