package herald.rules.kingdoms;

import static herald.rules.kingdoms.Kingdoms.MESSAGES;

import herald.game.text.Amount;
import herald.game.text.ForceId;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.kit.IllegalOrder;
import herald.rules.kingdoms.KingdomsOrder.Duty;
import herald.rules.kingdoms.Prices.ArmyPrice;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Checks whether orders are legal, both for resolution and for the list of choices. A failed check throws
 * {@link IllegalOrder}. A form tries thousands of orders, so a check builds its message only when it fails.
 */
final class KingdomsLegality {
    private final KingdomsState state;
    private final Prices prices;
    private final Set<PlaceId> closed;
    private final List<Engagement> carried;

    /**
     * Creates the checks for a state. They see later changes to the state, except that the carried-over battles and
     * closed provinces are read once here and must not change.
     */
    KingdomsLegality(KingdomsState state) {
        this.state = state;
        this.prices = state.setup().prices();
        this.closed = new CarriedBattles(state).closedProvinces();
        this.carried = new CarriedBattles(state).all();
    }

    static boolean passes(Runnable checks) {
        return IllegalOrder.objection(checks).isEmpty();
    }

    Army ownArmy(PlayerId player, ForceId id, String rule) {
        Army army = army(id, rule);
        check(
                army.player().equals(player),
                rule,
                () -> MESSAGES.of("void.not-his-army").with("army", id).with("player", army.player()));
        return army;
    }

    void unlocked(Army army) {
        check(!army.locked(), "", () -> MESSAGES.of("void.locked").with("army", army.id()));
    }

    void duty(PlayerId player, Duty duty) {
        Army army = ownArmy(player, duty.army(), "K9");
        if (duty instanceof KingdomsOrder.Move move) {
            unlocked(army);
            reaches(army, move.to(), "K9");
        } else if (duty instanceof KingdomsOrder.Support support) {
            Army other = army(support.other(), "K12");
            unlocked(army);
            unlocked(other);
            check(!other.equals(army), "K12", () -> MESSAGES.of("void.supports-itself"));
            allied(player, other.player(), "K12");
            support.into().ifPresent(place -> reaches(army, place, "K12"));
        }
    }

    /** Checks that the army can march or send a detachment to the province. */
    void reaches(Army army, PlaceId place, String rule) {
        check(
                state.setup().board().adjacent(army.place(), place),
                rule,
                () -> MESSAGES.of(army.place().equals(place) ? "void.there-already" : "void.too-far")
                        .with("army", army.id())
                        .with("from", army.place())
                        .with("place", place));
        check(!closed.contains(place), rule, () -> MESSAGES.of("void.closed").with("place", place));
    }

    void giveWay(PlayerId player, KingdomsOrder.GiveWay order) {
        unlocked(ownArmy(player, order.army(), "K10"));
        check(!order.to().equals(player), "K10", () -> MESSAGES.of("void.himself"));
        allied(player, order.to(), "K10");
    }

    /** Checks the province and the size of an order to raise an army, and returns its cost in RP. */
    int raise(PlayerId player, KingdomsOrder.Raise raise, Set<PlaceId> occupied) {
        PlaceId place = raise.place();
        held(state.province(place).belongsTo(player), place, player, "K5");
        ArmyPrice price = listed(raise.size(), "K5");
        settlement(place, price.needs(), "K5");
        check(
                !occupied.contains(place),
                "K5",
                () -> MESSAGES.of("void.occupied").with("place", place));
        return price.toRaise();
    }

    /** Checks an upgrade or a reinforcement, and returns its cost in RP. */
    int refit(PlayerId player, KingdomsOrder.ToArmy order) {
        Army army = ownArmy(player, order.army(), "K6");
        unlocked(army);
        held(state.friendly(army.place(), player), army.place(), player, "K6");
        if (order instanceof KingdomsOrder.Upgrade upgrade) {
            check(
                    upgrade.size() > army.size(),
                    "K6",
                    () -> MESSAGES.of("void.not-larger").with("size", army.size()));
            ArmyPrice price = listed(upgrade.size(), "K6");
            settlement(army.place(), price.needs(), "K6");
            return prices.upgrade(army, price);
        }
        check(army.strength() != army.size(), "K6", () -> MESSAGES.of("void.undamaged"));
        settlement(army.place(), Settlement.TOWN, "K6");
        return prices.upkeep(army);
    }

    static void affordable(int rp, int left, String rule) {
        check(
                rp <= left,
                rule,
                () -> MESSAGES.of("void.too-dear").with("rp", rp).with("left", left));
    }

    /** Checks a work against the province as it will be when the work is done. */
    void work(Work work, boolean held, ProvinceState province) {
        String rule = work.kind().rule();
        held(held, work.place(), work.player(), rule);
        String obstacle = work.obstacleIn(province);
        check(obstacle.isEmpty(), rule, () -> MESSAGES.of("void." + obstacle).with("place", work.place()));
        notFoughtOver(work.place(), rule);
    }

    void concession(PlayerId player, PlaceId place) {
        held(state.province(place).belongsTo(player), place, player, "K16");
        notFoughtOver(place, "K16");
    }

    void treaty(PlayerId player, KingdomsOrder.Treaty treaty) {
        PlayerId other = treaty.with();
        check(!other.equals(player), "", () -> MESSAGES.of("void.himself"));
        check(!state.kingdom(other).out(), "", () -> MESSAGES.of("void.out").with("player", other));
        boolean changes = treaty.allied() != state.relations().allied(player, other);
        for (Engagement battle : carried) {
            boolean involved = new CarriedBattles(state).parties(battle).containsAll(List.of(player, other));
            check(
                    !changes || !involved,
                    "",
                    () -> MESSAGES.of("void.awaits-result").with("place", battle.place()));
        }
    }

    private void notFoughtOver(PlaceId place, String rule) {
        check(
                carried.stream().noneMatch(battle -> battle.place().equals(place)),
                rule,
                () -> MESSAGES.of("void.awaits-result").with("place", place));
    }

    private Army army(ForceId id, String rule) {
        return state.find(id)
                .orElseThrow(
                        () -> new IllegalOrder(rule, MESSAGES.of("void.no-army").with("army", id)));
    }

    private void allied(PlayerId player, PlayerId other, String rule) {
        check(
                state.relations().allied(player, other),
                rule,
                () -> MESSAGES.of("void.not-allied").with("player", other));
    }

    private ArmyPrice listed(int size, String rule) {
        check(
                prices.armies().containsKey(size),
                rule,
                () -> MESSAGES.of("void.no-such-size")
                        .with(
                                "sizes",
                                Listing.or(prices.armies().keySet().stream()
                                        .map(Amount::new)
                                        .toList())));
        return prices.paidAs(size);
    }

    private void settlement(PlaceId place, Settlement needs, String rule) {
        ProvinceState province = state.province(place);
        check(
                province.effectiveSettlement().atLeast(needs),
                rule,
                () -> MESSAGES.of(province.unconverted() ? "void.unconverted" : "void.needs")
                        .with("place", place)
                        .with("settlement", needs.describe()));
    }

    private static void held(boolean held, PlaceId place, PlayerId player, String rule) {
        check(
                held,
                rule,
                () -> MESSAGES.of("void.not-his-province").with("place", place).with("player", player));
    }

    private static void check(boolean condition, String rule, Supplier<Message> otherwise) {
        if (!condition) {
            throw new IllegalOrder(rule, otherwise.get());
        }
    }
}
