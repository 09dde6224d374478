package herald.rules.kingdoms;

import static java.util.Objects.requireNonNull;

import herald.game.Sent;
import herald.game.text.Amount;
import herald.game.text.ForceId;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.text.Spelling;
import herald.game.text.Value;
import herald.rules.kingdoms.Prices.Establishment;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Spends the RP that upkeep leaves on raising, upgrading and reinforcing armies (K5, K6). */
final class Musters {
    private final Play play;
    private final State state;
    private final Prices prices;
    private final Map<PlayerId, Purse> purses = new LinkedHashMap<>();
    private final List<Rest> rests = new ArrayList<>();

    /** A player's RP for the turn. */
    private record Purse(Yield income, int upkeep, int spent) {
        int left() {
            return income.rp() - upkeep - spent;
        }
    }

    /** An upgrade or a reinforcement that is paid for, and waits on a quiet turn. */
    private record Rest(Sent<?> sent, ForceId army, int rp, int moreSize, int moreStrength) {}

    Musters(Play play) {
        this.play = play;
        this.state = play.state();
        this.prices = play.world().prices();
        state.inPlay().forEach(player -> purses.put(player, new Purse(state.income(player), state.upkeep(player), 0)));
    }

    /** Purchases are paid in the order given, while RP last. */
    void buy() {
        Set<ForceId> busy = new HashSet<>();
        Set<PlaceId> occupied = new HashSet<>(state.camps().keySet());
        new Duties(play)
                .foreseen().stream()
                        .filter(duty -> !(duty instanceof Command.Hold))
                        .forEach(duty -> busy.add(duty.army()));
        List<Sent<Command.Purchase>> resting = play.legal(
                play.pending(Command.Purchase.class),
                "K6",
                sent -> sent.command() instanceof Command.ToArmy order
                        ? cannotRest(sent.player(), order, busy)
                        : Optional.empty());
        for (Sent<Command.Purchase> sent : play.unrivalled(
                resting,
                "K6",
                one -> one.command() instanceof Command.Upgrade upgrade
                        ? Optional.of(upgrade.army())
                        : Optional.empty())) {
            if (sent.command() instanceof Command.Raise raise) {
                raise(sent, raise, occupied);
            } else if (sent.command() instanceof Command.Upgrade upgrade) {
                Army army = state.army(upgrade.army());
                int more = upgrade.size() - army.size();
                book(new Rest(sent, army.id(), prices.upgrade(army, prices.paidAs(upgrade.size())), more, more));
            } else if (sent.command() instanceof Command.Reinforce reinforce) {
                Army army = state.army(reinforce.army());
                if (rests.stream().anyMatch(rest -> rest.army().equals(army.id()) && rest.moreSize() == 0)) {
                    play.refuse(sent, "K6", Say.of("void.repeated"));
                } else {
                    book(new Rest(sent, army.id(), prices.upkeep(army), 0, army.size() - army.strength()));
                }
            }
        }
    }

    private void raise(Sent<?> sent, Command.Raise raise, Set<PlaceId> occupied) {
        ForceId name = raise.name().orElseGet(() -> freshName(sent.player()));
        Optional<Message> objection = cannotRaise(sent.player(), raise, occupied);
        if (objection.isPresent()) {
            play.refuse(sent, "K5", objection.get());
        } else if (inUse(name)) {
            play.refuse(sent, "K5", Say.of("void.name-taken").with("name", name.name()));
        } else {
            int cost = prices.paidAs(raise.size()).toRaise();
            if (pay(sent, "K4", cost)) {
                state.put(Army.raised(name, sent.player(), raise.place(), raise.size()));
                occupied.add(raise.place());
                play.done(sent, "K5", Say.of("done.raised").with("army", name).with("rp", cost));
            }
        }
    }

    private Optional<Message> cannotRaise(PlayerId player, Command.Raise raise, Set<PlaceId> occupied) {
        if (!state.province(raise.place()).belongsTo(player)) {
            return Optional.of(
                    Say.of("void.not-his-province").with("place", raise.place()).with("player", player));
        }
        return unfit(raise.size(), raise.place())
                .or(() -> occupied.contains(raise.place())
                        ? Optional.of(Say.of("void.occupied").with("place", raise.place()))
                        : Optional.empty());
    }

    private Optional<Message> cannotRest(PlayerId player, Command.ToArmy order, Set<ForceId> busy) {
        return play.notHis(player, order.army()).or(() -> {
            Army army = state.army(order.army());
            Province province = state.province(army.place());
            if (busy.contains(army.id())) {
                return Optional.of(Say.of("void.not-resting"));
            }
            if (!state.friendly(army.place(), player)) {
                return Optional.of(Say.of("void.not-his-province")
                        .with("place", army.place())
                        .with("player", player));
            }
            if (order instanceof Command.Upgrade upgrade) {
                return upgrade.size() <= army.size()
                        ? Optional.of(Say.of("void.not-larger").with("size", army.size()))
                        : unfit(upgrade.size(), army.place());
            }
            return army.strength() == army.size()
                    ? Optional.of(Say.of("void.undamaged"))
                    : tooSmall(province, Settlement.TOWN);
        });
    }

    private Optional<Message> unfit(int size, PlaceId place) {
        Optional<Establishment> listed = prices.listed(size);
        return listed.isEmpty()
                ? Optional.of(Say.of("void.no-such-size")
                        .with(
                                "sizes",
                                Listing.or(prices.armies().keySet().stream()
                                        .map(Amount::new)
                                        .toList())))
                : tooSmall(state.province(place), listed.get().needs());
    }

    private static Optional<Message> tooSmall(Province province, Settlement needs) {
        return province.loyal().atLeast(needs)
                ? Optional.empty()
                : Optional.of(Say.of(province.unconverted() ? "void.unconverted" : "void.needs")
                        .with("place", province.place())
                        .with("settlement", needs.told()));
    }

    private boolean inUse(ForceId name) {
        return state.armies().stream().anyMatch(army -> Spelling.same(army.id().name(), name.name()));
    }

    private ForceId freshName(PlayerId player) {
        List<ForceId> fallen = state.fallen();
        return Stream.iterate(1, number -> number + 1)
                .map(number -> new ForceId(player.name() + " " + number))
                .filter(name -> !inUse(name) && !fallen.contains(name))
                .findFirst()
                .orElseThrow();
    }

    private void book(Rest rest) {
        if (pay(rest.sent(), "K6", rest.rp())) {
            rests.add(rest);
        }
    }

    private boolean pay(Sent<?> sent, String rule, int rp) {
        int left = purse(sent.player()).left();
        if (rp > left) {
            play.refuse(sent, rule, Say.of("void.too-dear").with("rp", rp).with("left", left));
            return false;
        }
        spend(sent.player(), rp);
        return true;
    }

    private void spend(PlayerId player, int rp) {
        Purse purse = purse(player);
        purses.put(player, new Purse(purse.income(), purse.upkeep(), purse.spent() + rp));
    }

    private Purse purse(PlayerId player) {
        return requireNonNull(purses.get(player));
    }

    /** Once the armies have marched, it is known which of those at rest must fight. */
    void completeRests() {
        Map<PlaceId, List<Army>> camps = state.camps();
        for (Rest rest : rests) {
            Army army = state.army(rest.army());
            if (camps.getOrDefault(army.place(), List.of()).size() > 1) {
                spend(army.player(), -rest.rp());
                play.fail(rest.sent(), "K6", Say.of("failed.disturbed").with("place", army.place()));
            } else {
                Army rested = army.withPoints(army.size() + rest.moreSize(), army.strength() + rest.moreStrength());
                state.put(rested);
                play.done(
                        rest.sent(),
                        "K6",
                        Say.of("done.rested").with("rp", rest.rp()).with("strength", rested.strength()));
            }
        }
    }

    void account() {
        List<List<Value>> rows = new ArrayList<>();
        purses.forEach((player, purse) -> rows.add(List.of(
                player,
                new Amount(purse.income().rp()),
                new Amount(purse.upkeep()),
                new Amount(purse.spent()),
                new Amount(purse.left()),
                new Amount(purse.income().gold()),
                new Amount(state.kingdom(player).gold()))));
        play.accounts("income", rows, "kingdom", "rp-in", "upkeep", "rp-spent", "rp-left", "gold-in", "treasury");
    }
}
