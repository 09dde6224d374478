package herald.rules.kingdoms;

import static herald.kit.IllegalOrder.require;
import static herald.rules.kingdoms.Kingdoms.MESSAGES;
import static herald.rules.kingdoms.KingdomsSections.ACCOUNTS;
import static java.util.Objects.requireNonNull;

import herald.game.Sent;
import herald.game.text.ForceId;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.text.Spelling;
import herald.game.text.Value;
import herald.kit.MessageKeys;
import herald.kit.StepOrders;
import herald.rules.kingdoms.KingdomsOrder.Purchase;
import herald.rules.kingdoms.KingdomsOrder.Upgrade;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Spends the RP left after upkeep on raising, upgrading and reinforcing armies (K5, K6). */
final class ArmyPurchases {
    private final KingdomsContext context;
    private final KingdomsState state;

    private final Map<PlayerId, Budget> budgets = new LinkedHashMap<>();
    private final List<Refit> refits = new ArrayList<>();
    private final Set<PlayerId> inArrears;
    private final Set<String> namesInUse = new HashSet<>();

    /** A player's RP for the turn. */
    private record Budget(Income income, int upkeep, int spent) {
        int left() {
            return income.rp() - upkeep - spent;
        }

        Budget spending(int rp) {
            return new Budget(income, upkeep, spent + rp);
        }
    }

    /**
     * An upgrade or a reinforcement that has been paid for. It takes effect unless the army is attacked in this turn
     * (K6).
     */
    private record Refit(Sent<?> sent, ForceId army, int rp, int moreSize, int moreStrength) {}

    /**
     * Sets up each player's budget. The kingdoms in {@code inArrears} could not maintain all their armies, so they buy
     * nothing (K4).
     */
    ArmyPurchases(KingdomsContext context, Set<PlayerId> inArrears) {
        this.inArrears = inArrears;
        this.context = context;
        this.state = context.state();
        state.armies().forEach(army -> namesInUse.add(Spelling.key(army.name())));
        state.inPlay()
                .forEach(player -> budgets.put(player, new Budget(state.income(player), state.upkeep(player), 0)));
    }

    /** Pays for the purchases in the order given, until the player's RP run out. */
    void buy() {
        StepOrders<KingdomsOrder> orders = context.orders();
        Set<PlaceId> occupied = new HashSet<>(state.armiesByPlace().keySet());
        Set<ForceId> busy = new DutySelection(context).foreseenBusy();
        List<Sent<Purchase>> legal = orders.take(Purchase.class, sent -> checkRefit(sent, busy));
        for (Sent<Purchase> sent : orders.unrivalled(
                legal, "K6", one -> one.as(Upgrade.class).map(it -> it.command().army()))) {
            orders.attempt(sent, () -> buy(sent, occupied));
        }
    }

    private void buy(Sent<Purchase> sent, Set<PlaceId> occupied) {
        if (sent.command() instanceof KingdomsOrder.Raise raise) {
            raise(sent, raise, occupied);
        } else if (sent.command() instanceof Upgrade upgrade) {
            Army army = state.army(upgrade.army());
            int more = upgrade.size() - army.size();
            book(new Refit(sent, army.id(), context.legality().refit(sent.player(), upgrade), more, more));
        } else if (sent.command() instanceof KingdomsOrder.Reinforce reinforce) {
            Army army = state.army(reinforce.army());
            boolean first = refits.stream().noneMatch(refit -> refit.army().equals(army.id()) && refit.moreSize() == 0);
            require(first, "K6", MESSAGES.of("void.repeated"));
            book(new Refit(
                    sent,
                    army.id(),
                    context.legality().refit(sent.player(), reinforce),
                    0,
                    army.size() - army.strength()));
        }
    }

    private void raise(Sent<?> sent, KingdomsOrder.Raise raise, Set<PlaceId> occupied) {
        PlayerId player = sent.player();
        PlaceId place = raise.place();
        ForceId name = raise.name().orElseGet(() -> freshName(player));
        int cost = context.legality().raise(player, raise, occupied);
        require(!inUse(name), "K5", MESSAGES.of("void.name-taken").with("name", name.name()));

        pay(player, "K4", cost);
        state.put(Army.raised(name, player, place, raise.size()));
        occupied.add(place);
        namesInUse.add(Spelling.key(name.name()));
        Message outcome = MESSAGES.of("done.raised").with("army", name).with("rp", cost);
        context.orders().done(sent, "K5", outcome);
    }

    private void checkRefit(Sent<Purchase> sent, Set<ForceId> busy) {
        if (sent.command() instanceof KingdomsOrder.ToArmy order) {
            context.legality().ownArmy(sent.player(), order.army(), "K6");
            require(!busy.contains(order.army()), "K6", MESSAGES.of("void.not-resting"));
            context.legality().refit(sent.player(), order);
        }
    }

    private boolean inUse(ForceId name) {
        return namesInUse.contains(Spelling.key(name.name()));
    }

    private ForceId freshName(PlayerId player) {
        List<ForceId> fallen = state.fallen();
        return Stream.iterate(1, number -> number + 1)
                .map(number -> new ForceId(player.name() + " " + number))
                .filter(name -> !inUse(name) && !fallen.contains(name))
                .findFirst()
                .orElseThrow();
    }

    private void book(Refit refit) {
        pay(refit.sent().player(), "K6", refit.rp());
        refits.add(refit);
    }

    private void pay(PlayerId player, String rule, int rp) {
        Budget budget = requireNonNull(budgets.get(player));

        require(!inArrears.contains(player), "K4", MESSAGES.of("void.in-arrears"));
        KingdomsLegality.affordable(rp, budget.left(), rule);
        budgets.put(player, budget.spending(rp));
    }

    /** Completes the refits after the marches, and refunds those of armies that must now fight. */
    void completeRefits() {
        Map<PlaceId, List<Army>> armiesByPlace = state.armiesByPlace();
        for (Refit refit : refits) {
            Army army = state.army(refit.army());
            if (armiesByPlace.getOrDefault(army.place(), List.of()).size() > 1) {
                budgets.computeIfPresent(army.player(), (player, budget) -> budget.spending(-refit.rp()));
                Message why = MESSAGES.of("failed.disturbed").with("place", army.place());
                context.orders().fail(refit.sent(), "K6", why);
            } else {
                Army rested = army.withPoints(army.size() + refit.moreSize(), army.strength() + refit.moreStrength());
                state.put(rested);
                Message outcome =
                        MESSAGES.of("done.rested").with("rp", refit.rp()).with("strength", rested.strength());
                context.orders().done(refit.sent(), "K6", outcome);
            }
        }
    }

    void account() {
        List<List<Value>> rows = new ArrayList<>();
        budgets.forEach((player, budget) -> {
            Income in = budget.income();
            int treasury = state.kingdom(player).gold();
            rows.add(MessageKeys.row(
                    player, in.rp(), budget.upkeep(), budget.spent(), budget.left(), in.gold(), treasury));
        });
        String[] headings = {"kingdom", "rp-in", "upkeep", "rp-spent", "rp-left", "gold-in", "treasury"};
        context.log().table(ACCOUNTS, MESSAGES.table("income", rows, headings));
    }
}
