package herald.rules.kingdoms;

import static herald.rules.kingdoms.Kingdoms.MESSAGES;

import herald.game.board.Relations;
import herald.game.report.Event;
import herald.game.report.Figure;
import herald.game.text.Amount;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.game.text.Value;
import herald.kit.MessageKeys;
import herald.kit.SurveyBuilder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Writes the standings, the tables of armies and provinces, and what each kingdom can afford. */
record KingdomsSurvey(KingdomsState state, SurveyBuilder survey) {
    void write() {
        state.setup().roster().ids().forEach(this::figures);
        List<PlayerId> landed = state.inPlay().stream()
                .filter(player -> !state.provincesOf(player).isEmpty())
                .toList();
        Stream<Army> armies = state.inPlay().stream().flatMap(player -> state.armiesOf(player).stream());
        survey.table("armies", armies.map(KingdomsSurvey::army), "army", "kingdom", "place", "points");
        survey.table("kingdoms", landed.stream().map(this::lands), "kingdom", "settlements", "other-provinces");
        survey.table(
                "next-turn", landed.stream().map(this::outlook), "kingdom", "rp-in", "upkeep", "gold-then", "affords");
        landed.forEach(this::armoury);
        relations();
        new CarriedBattles(state)
                .all()
                .forEach(battle -> survey.add(Event.of("", battle.fixture().carriedOver())));
    }

    private void figures(PlayerId player) {
        int provinces = state.provincesOf(player).size();
        int points = state.armiesOf(player).stream().mapToInt(Army::strength).sum();
        int gold = state.kingdom(player).gold();
        survey.decidingFigure(
                player, "heading.provinces", provinces, state.setup().lastTurn());
        survey.figure(player, "heading.settlements", Figure.Measure.OTHER, state.settlements(player));
        survey.figure(player, "heading.points", Figure.Measure.STRENGTH, points);
        survey.figure(player, "heading.gold", Figure.Measure.MONEY, gold);
        KingdomsVictory victory = new KingdomsVictory(state);
        int rivals = state.setup().roster().ids().size() - 1;
        if (rivals > 0 && victory.contenders().contains(player)) {
            survey.goal(player, "heading.rivals", (double) victory.rivalsOvercome(player), rivals);
        }
    }

    private void armoury(PlayerId player) {
        Listing items = Listing.ofWords(Listing.Joint.AND, state.kingdom(player).armoury());
        if (!items.items().isEmpty()) {
            survey.add(Event.of(
                    "", MESSAGES.of("record.armoury").with("player", player).with("items", items)));
        }
    }

    private void relations() {
        for (Relations.Bond bond : state.bondsBothWays()) {
            if (bond.status() != Relations.Status.ALLIED || bond.player().compareTo(bond.with()) < 0) {
                Message told = MESSAGES.of("record", bond.status()).with("player", bond.player());
                survey.add(Event.of("", told.with("other", bond.with())));
            }
        }
    }

    private static List<Value> army(Army army) {
        Message where = MESSAGES.of("record.place")
                .with("place", army.place())
                .with("pass", Optional.ofNullable(army.passes().next()))
                .with("locked", army.locked() ? 1 : 0)
                .with("retreating", army.retreating() ? 1 : 0);
        return List.of(army.id(), army.player(), where, points(army));
    }

    static Value points(Army army) {
        Message damaged = MESSAGES.of("record.damaged").with("strength", army.strength());
        return army.strength() == army.size() ? new Amount(army.size()) : damaged.with("size", army.size());
    }

    private List<Value> lands(PlayerId player) {
        List<Value> settled = new ArrayList<>();
        List<Value> others = new ArrayList<>();
        List<ProvinceState> provinces = new ArrayList<>(state.provincesOf(player));
        provinces.sort(Comparator.comparing(ProvinceState::settlement).reversed());
        for (ProvinceState province : provinces) {
            if (province.settled()) {
                settled.add(KingdomsScene.describe(province));
            } else {
                others.add(province.place());
            }
        }
        Message kingdom = MESSAGES.of("record.kingdom").with("player", player);
        return List.of(
                kingdom.with("race", state.setup().race(player).name()),
                Listing.commas(settled),
                Listing.commas(others));
    }

    private List<Value> outlook(PlayerId player) {
        Prices prices = state.setup().prices();
        int spare = state.spareRp(player);
        int gold = state.goldAfterIncome(player);
        Message army = prices.armies().descendingMap().values().stream()
                .filter(price -> price.toRaise() <= spare)
                .findFirst()
                .map(price -> MESSAGES.of("afford.army").with("size", price.size()))
                .orElse(MESSAGES.of(spare < 0 ? "afford.short" : "afford.no-army"));
        List<Message> builds = Stream.of(Settlement.TOWN, Settlement.CITY)
                .filter(settlement -> prices.build(settlement) <= gold)
                .map(Settlement::describe)
                .toList();
        Message build = MESSAGES.of("afford.build").with("settlements", Listing.or(builds));
        List<Value> row =
                new ArrayList<>(MessageKeys.row(player, state.income(player).rp(), state.upkeep(player), gold));
        row.add(Listing.of(Listing.Joint.SEMICOLON, List.of(army.with("rp", Math.abs(spare)), build)));
        return List.copyOf(row);
    }
}
