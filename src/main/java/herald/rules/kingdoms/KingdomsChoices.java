package herald.rules.kingdoms;

import static herald.rules.kingdoms.KingdomsLegality.passes;

import herald.game.board.Board;
import herald.game.order.Choice;
import herald.game.order.Choice.Kind;
import herald.game.table.Column;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntSupplier;
import java.util.stream.Stream;

/** Lists a player's legal orders in the step {@code orders}. The list depends only on public information. */
final class KingdomsChoices {
    private final KingdomsState state;
    private final Board board;
    private final Prices prices;
    private final KingdomsLegality legality;
    private final Map<PlaceId, List<Army>> armiesByPlace;
    private final Map<PlayerId, Integer> spareRp = new HashMap<>();

    KingdomsChoices(KingdomsState state) {
        this.state = state;
        this.board = state.setup().board();
        this.prices = state.setup().prices();
        this.legality = new KingdomsLegality(state);
        this.armiesByPlace = new HashMap<>(state.armiesByPlace());
    }

    List<Choice> all(PlayerId player) {
        List<Choice> all = new ArrayList<>();
        if (!state.kingdom(player).out()) {
            for (Army army : state.armiesOf(player)) {
                all.addAll(duties(army));
                all.addAll(yields(army));
            }
            Stream.of(disbandings(player), raisings(player), works(player), concessions(player), treaties(player))
                    .forEach(all::addAll);
        }
        return all;
    }

    int spareRp(PlayerId player) {
        return spareRp.computeIfAbsent(player, state::spareRp);
    }

    /** The ways in which the army can spend its turn. */
    List<Choice> duties(Army army) {
        if (army.locked()) {
            return List.of();
        }
        PlaceId here = army.place();
        List<PlaceId> reach = board.neighbours(here).stream()
                .filter(place -> passes(() -> legality.reaches(army, place, "K9")))
                .sorted()
                .toList();
        List<Choice> duties = new ArrayList<>(List.of(Choice.of(army.id(), Kind.HOLD, army.name() + " holds", here)));
        for (PlaceId place : reach) {
            boolean attack = state.hostile(place, army.player())
                    || armiesIn(place).stream().anyMatch(other -> !allied(army, other));
            duties.add(Choice.of(
                    army.id(),
                    attack ? Kind.ATTACK : Kind.MOVE,
                    army.name() + " moves to " + board.nameOf(place),
                    here,
                    place));
        }
        for (PlaceId place : reach) {
            armiesIn(place).forEach(other -> addSupport(army, other, Optional.empty(), duties));
            board.neighbours(place)
                    .forEach(from ->
                            armiesIn(from).forEach(other -> addSupport(army, other, Optional.of(place), duties)));
        }
        for (Prices.ArmyPrice larger :
                prices.armies().tailMap(army.size(), false).values()) {
            if (state.province(here).settlement().atLeast(larger.needs())) {
                addRefit(
                        army,
                        new KingdomsOrder.Upgrade(army.id(), larger.size()),
                        "upgrade " + army.name() + " to " + larger.size(),
                        duties);
            }
        }
        if (army.strength() < army.size()) {
            addRefit(army, new KingdomsOrder.Reinforce(army.id()), "reinforce " + army.name(), duties);
        }
        return duties;
    }

    private void addSupport(Army army, Army other, Optional<PlaceId> into, List<Choice> duties) {
        if (!other.equals(army)
                && allied(army, other)
                && passes(() -> legality.duty(army.player(), new KingdomsOrder.Support(army.id(), other.id(), into)))) {
            String order = army.name() + " supports " + other.name();
            duties.add(
                    into.isEmpty()
                            ? Choice.of(army.id(), Kind.SUPPORT, order, army.place(), other.place())
                            : Choice.of(
                                    army.id(),
                                    Kind.SUPPORT,
                                    order + " into " + board.nameOf(into.get()),
                                    army.place(),
                                    other.place(),
                                    into.get()));
        }
    }

    private void addRefit(Army army, KingdomsOrder.ToArmy refit, String order, List<Choice> duties) {
        if (affords(army.player(), () -> legality.refit(army.player(), refit))) {
            duties.add(Choice.of(army.id(), Kind.BUILD, order, army.place()).deciding(Choice.Decision.ACTION));
        }
    }

    /**
     * Lists the army's orders to yield. It can yield to each ally who has an army that could march to the same
     * province.
     */
    private List<Choice> yields(Army army) {
        return board.neighbours(army.place()).stream()
                .flatMap(place -> board.neighbours(place).stream())
                .flatMap(place -> armiesIn(place).stream())
                .map(Army::player)
                .distinct()
                .filter(ally ->
                        passes(() -> legality.giveWay(army.player(), new KingdomsOrder.GiveWay(army.id(), ally))))
                .map(ally -> Choice.of(army.id(), Kind.OTHER, army.name() + " yields to " + ally.name()))
                .toList();
    }

    List<Choice> disbandings(PlayerId player) {
        return spareRp(player) >= 0
                ? List.of()
                : state.armiesOf(player).stream()
                        .filter(army -> !army.locked())
                        .map(army -> Choice.of(army.id(), Kind.REMOVE, "disband " + army.name(), army.place())
                                .deciding(Choice.Decision.ACTION))
                        .toList();
    }

    List<Choice> raisings(PlayerId player) {
        List<Choice> raisings = new ArrayList<>();
        for (ProvinceState province : state.provincesOf(player)) {
            PlaceId place = province.place();
            for (Prices.ArmyPrice price : prices.armies().values()) {
                KingdomsOrder.Raise raise = new KingdomsOrder.Raise(price.size(), Optional.empty(), place);
                if (province.settlement().atLeast(price.needs())
                        && affords(player, () -> legality.raise(player, raise, armiesByPlace.keySet()))) {
                    raisings.add(Choice.of(
                            place, Kind.BUILD, "raise " + price.size() + " army in " + board.nameOf(place), place));
                }
            }
        }
        return raisings;
    }

    /** The works that the treasury can pay for, in the provinces that the player holds already. */
    List<Choice> works(PlayerId player) {
        int gold = state.goldAfterIncome(player);
        List<Choice> works = new ArrayList<>();
        for (ProvinceState province : state.provincesOf(player)) {
            PlaceId place = province.place();
            for (Work.Kind kind : Work.Kind.values()) {
                Work work = new Work(player, kind, place);
                if (work.obstacleIn(province).isEmpty()
                        && prices.gold(kind, province) <= gold
                        && passes(() -> legality.work(work, /* held= */ true, province))) {
                    String order = Column.spell(kind) + (kind.builds() ? " in " : " ") + board.nameOf(place);
                    works.add(Choice.of(place, kind == Work.Kind.RAZE ? Kind.REMOVE : Kind.BUILD, order, place));
                }
            }
        }
        return works;
    }

    /** Lists the player's concessions. He can concede each province that has an enemy army in it or next to it. */
    private List<Choice> concessions(PlayerId player) {
        return state.provincesOf(player).stream()
                .map(ProvinceState::place)
                .filter(place -> Stream.concat(Stream.of(place), board.neighbours(place).stream())
                        .flatMap(near -> armiesIn(near).stream())
                        .anyMatch(army -> state.relations().hostile(player, army.player())))
                .filter(place -> passes(() -> legality.concession(player, place)))
                .map(place -> Choice.of(place, Kind.OTHER, "concede " + board.nameOf(place), place))
                .toList();
    }

    private List<Choice> treaties(PlayerId player) {
        List<Choice> treaties = new ArrayList<>();
        for (PlayerId other : state.inPlay()) {
            boolean bound =
                    state.relations().allied(player, other) || state.relations().offered(player, other);
            if ((bound || !state.setup().roster().hasLeft(other))
                    && passes(() -> legality.treaty(player, new KingdomsOrder.Treaty(other, !bound)))) {
                treaties.add(Choice.of(
                        other, Kind.DIPLOMACY, (bound ? "break alliance with " : "ally with ") + other.name()));
            }
        }
        return treaties;
    }

    /** Returns whether a purchase is legal and can be paid from the RP left after upkeep. */
    private boolean affords(PlayerId player, IntSupplier cost) {
        return passes(() -> KingdomsLegality.affordable(cost.getAsInt(), spareRp(player), "K4"));
    }

    private List<Army> armiesIn(PlaceId place) {
        return armiesByPlace.getOrDefault(place, List.of());
    }

    private boolean allied(Army one, Army other) {
        return state.relations().allied(one.player(), other.player());
    }
}
