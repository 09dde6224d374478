package herald.rules.crusade;

import static herald.rules.crusade.Crusade.MESSAGES;
import static java.util.Objects.requireNonNull;

import herald.game.report.Figure;
import herald.game.text.Amount;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.game.text.Value;
import herald.game.text.Words;
import herald.kit.SurveyBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes the standings, and the tables of leaders, cities, provinces and relations. */
record CrusadeSurvey(CrusadeState state, SurveyBuilder survey) {
    void write() {
        figures();
        leaders();
        cities();
        provinces();
        relations();
        lateBattles();
    }

    private void figures() {
        Map<PlayerId, CrusadeVictory.Progress> progress =
                state.setup().victory().progress(state);
        Map<PlayerId, List<Force>> forces = state.forces().stream()
                .filter(force -> force.player() != null)
                .collect(Collectors.groupingBy(force -> requireNonNull(force.player())));

        for (PlayerId player : state.setup().roster().ids()) {
            List<Force> own = forces.getOrDefault(player, List.of());
            long cities = own.stream().filter(City.class::isInstance).count();

            int elements = own.stream().mapToInt(force -> force.troops().size()).sum();
            double dinars = own.stream().mapToDouble(Force::dinars).sum();
            survey.figure(player, "heading.cities", Figure.Measure.TERRITORY, (double) cities);
            CrusadeVictory.Progress his = progress.get(player);
            if (his == null) {
                survey.figure(player, "heading.allied-provinces", Figure.Measure.OTHER, 0);
            } else {
                survey.goal(player, "heading.allied-provinces", his.held(), his.needed());
            }
            survey.figure(player, "heading.elements", Figure.Measure.STRENGTH, elements);
            survey.figure(player, "heading.dinars", Figure.Measure.MONEY, dinars);
        }
    }

    private void leaders() {
        Map<PlayerId, List<Leader>> byPlayer = state.leaders().stream().collect(Collectors.groupingBy(Leader::player));
        Stream<List<Value>> rows = state.setup().roster().ids().stream()
                .flatMap(player -> byPlayer.getOrDefault(player, List.of()).stream())
                .map(leader -> {
                    Leader.Renown renown = leader.renown();
                    Value where = leader.captivity()
                            .<Value>map(captive -> MESSAGES.of("prisoner-of").with("captor", captive.captor()))
                            .orElseGet(leader::place);
                    Message rank = MESSAGES.of("styled")
                            .with("rank", MESSAGES.of("rank", leader.rank()))
                            .with("titles", renown.titles())
                            .with("styled", renown.styled());
                    return List.of(
                            leader.id(),
                            leader.player(),
                            rank,
                            where,
                            leader.troops().describe(),
                            new Amount(renown.charisma()),
                            new Amount(renown.wins()),
                            new Amount(leader.dinars()));
                });
        survey.table("leaders", rows, "leader", "player", "rank", "place", "army", "charisma", "wins", "dinars");
    }

    private void cities() {
        ProvinceControl provinces = new ProvinceControl(state);
        Stream<List<Value>> rows = state.cities().stream().map(city -> {
            Value owner = state.owner(city.place())
                    .<Value>map(player -> player)
                    .orElse(MESSAGES.of("claimed").with("players", Listing.and(city.claimants())));
            Value tax = new CrusadeSieges(state).isBesieged(city.place())
                    ? MESSAGES.of("besieged")
                    : new Amount(provinces.tax(city));
            return List.of(city.place(), owner, city.troops().describe(), new Amount(city.dinars()), tax);
        });
        survey.table("cities", rows, "city", "player", "garrison", "dinars", "tax");
    }

    private void provinces() {
        ProvinceControl provinces = new ProvinceControl(state);
        List<List<Value>> rows = new ArrayList<>();
        state.setup().geography().provinces().forEach((name, cities) -> {
            Message control = MESSAGES.of(
                            provinces.soleHolder(cities).isPresent() ? "province.whole" : "province.shared")
                    .with("players", Listing.and(provinces.holders(cities)));
            rows.add(List.of(new Words(name), Listing.commas(cities), control));
        });
        survey.table("provinces", rows.stream(), "province", "cities", "control");
    }

    private void relations() {
        Stream<List<Value>> rows = state.relations().bonds().stream()
                .map(bond -> List.of(
                        bond.player(), MESSAGES.of("relation", bond.status()).with("other", bond.with())));
        survey.table("relations", rows, "player", "standing");
    }

    private void lateBattles() {
        Stream<List<Value>> rows = state.pairings().stream()
                .filter(Pairing::carriedOver)
                .map(pairing -> List.of(
                        pairing.place(), pairing.attacker(), pairing.defender().name()));
        survey.table("late-battles", rows, "place", "attacking-army", "defending-army");
    }
}
