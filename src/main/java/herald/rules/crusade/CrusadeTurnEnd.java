package herald.rules.crusade;

import static herald.rules.crusade.Crusade.MESSAGES;
import static herald.rules.crusade.CrusadeSections.RESOLUTION;

import herald.game.board.Relations;
import herald.game.board.Roster;
import herald.game.report.Event;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.troops.Troops;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Ends the turn: cities change hands, taxes come in, besieged cities lose troops, and the victory conditions are
 * checked (C30 to C35).
 */
record CrusadeTurnEnd(CrusadeContext context) {
    void resolve() {
        CrusadeState state = context.state();
        state.cities().stream().filter(city -> !state.isLocked(city.place())).forEach(this::changeHands);
        // All sieges are judged at one moment, before any of them costs an element.
        List<City> besieged = state.cities().stream()
                .filter(city -> new CrusadeSieges(state).isBesieged(city.place()))
                .toList();
        collectTaxes(besieged);
        besieged.forEach(this::starve);
        state.cities().forEach(city -> state.putBesiegersWhenCeded(city.place(), List.of()));
        new Fronts(state).keepForNextTurn();
        state.freeLeaders().stream()
                .filter(leader -> !state.isLocked(leader.place()))
                .forEach(leader ->
                        state.put(leader.with(new Leader.AtLarge(leader.place(), null, false, leader.arrival()))));
        if (context.step().turn() < context.number(CrusadeNumber.FIRST_VICTORY_TURN)) {
            return;
        }
        context.setup().victory().judge(state).ifPresent(ending -> {
            context.log().headline(RESOLUTION, "C34", ending.how());
            context.endCampaign(ending);
        });
    }

    private void changeHands(City city) {
        List<PlayerId> takers = takers(city);
        if (takers.size() == 1) {
            context.accounts().handOver(city.heldBy(takers.get(0)));
            Message cityTaken = MESSAGES.of("event.city-taken")
                    .with("city", city.place())
                    .with("player", takers.get(0))
                    .with("loser", Optional.ofNullable(city.player()))
                    .with("dinars", city.dinars());
            context.log().headline(RESOLUTION, "C30", cityTaken);
        } else if (takers.size() > 1) {
            takeTogether(city, takers);
        } else {
            // The city did not fall, so any awards that were made in the hope of taking it lapse.
            Optional.ofNullable(city.player()).map(city::heldBy).ifPresent(context.state()::put);
        }
    }

    private void takeTogether(City city, List<PlayerId> takers) {
        boolean asBefore = city.player() == null && city.claimants().containsAll(takers);
        City disputed = asBefore ? city : city.claimedBy(takers);
        Optional<PlayerId> agreed = disputed.awardedTo();
        context.accounts().handOver(agreed.map(city::heldBy).orElse(disputed));
        String key = agreed.isPresent()
                ? "event.city-taken-and-awarded"
                : asBefore ? "event.still-disputed" : "event.city-disputed";
        Message told = MESSAGES.of(key).with("city", city.place()).with("players", Listing.and(takers));
        Event event = Event.of("C30", told.with("player", agreed));
        context.log().add(RESOLUTION, asBefore ? event : event.headline());
    }

    /**
     * The players who take the city (C30): those who fought for it and are still there or, if there was no battle,
     * those whose armies walked in. A side that has left the campaign takes nothing.
     */
    private List<PlayerId> takers(City city) {
        CrusadeState state = context.state();
        Relations relations = state.relations();
        PlayerId owner = city.player();
        Roster roster = state.setup().roster();
        List<Leader> present = state.leadersAt(city.place()).stream()
                .filter(Leader::hasArmy)
                .sorted(Comparator.comparing(Leader::id))
                .toList();
        List<Leader> claimants = present.stream()
                .filter(leader -> owner == null && city.claimants().contains(leader.player()))
                .filter(leader -> !roster.hasLeft(leader.player()))
                .toList();
        if (!claimants.isEmpty()) {
            return players(claimants);
        }
        List<Leader> intruders = present.stream()
                .filter(leader -> owner == null || relations.hostile(leader.player(), owner))
                .filter(leader -> !roster.hasLeft(leader.player()))
                .toList();
        Set<PlayerId> won = state.front(city.place()).map(Front::victors).orElse(Set.of());
        List<Leader> victors = intruders.stream()
                .filter(leader -> leader.fought() || won.contains(leader.player()))
                .toList();
        List<PlayerId> takers = players(victors.isEmpty() ? intruders : victors);
        boolean defended = !city.troops().isEmpty()
                || present.stream()
                        .anyMatch(leader -> !intruders.contains(leader)
                                && takers.stream().anyMatch(taker -> relations.hostile(taker, leader.player())));
        return defended ? List.of() : takers;
    }

    private static List<PlayerId> players(List<Leader> leaders) {
        return leaders.stream().map(Leader::player).distinct().toList();
    }

    private void starve(City besieged) {
        CrusadeState state = context.state();
        PlaceId place = besieged.place();
        List<Message> losses = new ArrayList<>();
        int toLose = state.isLocked(place) ? 0 : context.number(CrusadeNumber.SIEGE_LOSS);
        for (int lost = 0; lost < toLose; lost++) {
            Force city = state.force(besieged.ref());
            List<Leader> inside = state.leadersAt(place).stream()
                    .filter(leader -> leader.hasArmy() && state.isFriendlyCity(place, leader.player()))
                    .toList();
            if (city.troops().isEmpty() && inside.isEmpty()) {
                break;
            }
            Force starving = city.troops().isEmpty()
                    ? context.dice()
                            .rank("siege leader", inside, leader -> leader.id().name())
                            .get(0)
                    : city;
            Troops element = starving.troops().random(1, context.dice(), "siege " + place.code());
            context.accounts().lose(starving.ref(), Goods.of(element), CrusadeAccounts.Cause.STARVED);
            losses.add(MESSAGES.of("event.starves")
                    .with("who", starving.describe())
                    .with("troops", element.describe()));
        }
        Message siege = MESSAGES.of("event.siege").with("city", place).with("losses", Listing.and(losses));
        context.log().headline(RESOLUTION, "C32", siege);
    }

    private void collectTaxes(List<City> besieged) {
        ProvinceControl provinces = new ProvinceControl(context.state());
        Map<PlayerId, List<Message>> treasuries = new HashMap<>();
        for (City city : context.state().cities()) {
            PlayerId owner = city.player();
            if (owner != null) {
                int tax = provinces.tax(city);
                context.accounts().gain(city.ref(), Goods.of(tax), CrusadeAccounts.Cause.TAXES);
                String key = besieged.contains(city)
                        ? "tax.besieged"
                        : provinces.isInWholeProvince(city.place()) ? "tax.whole" : "tax.plain";
                treasuries
                        .computeIfAbsent(owner, player -> new ArrayList<>())
                        .add(MESSAGES.of(key)
                                .with("city", city.place())
                                .with("tax", tax)
                                .with("dinars", city.dinars() + tax));
            }
        }
        for (PlayerId player : context.setup().roster().ids()) {
            if (treasuries.containsKey(player)) {
                Listing cities = Listing.of(Listing.Joint.SEMICOLON, treasuries.get(player));
                Message taxes =
                        MESSAGES.of("event.taxes").with("player", player).with("cities", cities);
                context.log().detail(RESOLUTION, "C33", taxes);
            }
        }
    }
}
