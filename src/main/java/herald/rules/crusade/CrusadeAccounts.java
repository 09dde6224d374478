package herald.rules.crusade;

import static herald.rules.crusade.Crusade.MESSAGES;

import herald.game.report.Tabulation;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.game.text.Value;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes every change to troops and dinars, and keeps each player's account of them for the report (C35). */
final class CrusadeAccounts {
    enum Cause {
        TAXES,
        RECRUITED,
        DISBANDED,
        HIRED,
        GIFTS,
        RANSOM,
        LOOT,
        CITIES,
        DESERTED,
        KILLED,
        PRISONERS,
        DISPERSED,
        DESTROYED,
        JOINED,
        SOLD,
        STARVED,
        UNCLAIMED
    }

    private record Sum(int dinars, int elements) {
        static final Sum ZERO = new Sum(0, 0);

        static Sum of(Goods goods, int sign) {
            return new Sum(sign * goods.dinars(), sign * goods.troops().size());
        }

        Sum plus(Sum more) {
            return new Sum(dinars + more.dinars, elements + more.elements);
        }
    }

    private final CrusadeState state;
    /** The changes by player and cause. Unowned cities share an account under the empty key. */
    private final Map<Optional<PlayerId>, Map<Cause, Sum>> entries = new HashMap<>();

    private final Map<Optional<PlayerId>, Sum> opening;

    CrusadeAccounts(CrusadeState state) {
        this.state = state;
        this.opening = totals();
    }

    void gain(ForceRef ref, Goods goods, Cause cause) {
        Force force = state.force(ref);
        state.put(force.with(force.goods().plus(goods)));
        post(force, Sum.of(goods, 1), cause);
    }

    void lose(ForceRef ref, Goods goods, Cause cause) {
        Force force = state.force(ref);
        state.put(force.with(force.goods().minus(goods)));
        post(force, Sum.of(goods, -1), cause);
    }

    void exchange(ForceRef ref, Goods given, Goods received, Cause cause) {
        lose(ref, given, cause);
        gain(ref, received, cause);
    }

    void transfer(ForceRef from, ForceRef to, Goods goods, Cause cause) {
        lose(from, goods, cause);
        gain(to, goods, cause);
    }

    /** Transfers a city to its new owner, with its garrison and treasury. */
    void handOver(City now) {
        post(state.force(now.ref()), Sum.of(now.goods(), -1), Cause.CITIES);
        state.put(now);
        post(now, Sum.of(now.goods(), 1), Cause.CITIES);
        new CrusadeSieges(state).afterChangeOfOwner(now);
    }

    /**
     * Lists the accounts that changed in this step by more than taxes, which have lines of their own. The opening and closing sums are counted from the state, so a
     * change that bypassed the accounts would show.
     */
    Tabulation statement() {
        Map<Optional<PlayerId>, Sum> closing = totals();
        List<List<Value>> rows = Stream.concat(
                        state.setup().roster().ids().stream().map(Optional::of), Stream.of(Optional.<PlayerId>empty()))
                .filter(player -> entries.getOrDefault(player, Map.of()).entrySet().stream()
                        .anyMatch(entry -> entry.getKey() != Cause.TAXES
                                && !entry.getValue().equals(Sum.ZERO)))
                .map(player -> List.of(
                        player.<Value>map(id -> id).orElse(MESSAGES.of("unowned")),
                        account(player, closing, Sum::dinars),
                        account(player, closing, Sum::elements)))
                .toList();
        return MESSAGES.table("accounts", rows, "player", "dinars", "elements");
    }

    private Message account(
            Optional<PlayerId> player, Map<Optional<PlayerId>, Sum> closing, ToIntFunction<Sum> measure) {
        List<Message> changes = new ArrayList<>();
        entries.getOrDefault(player, Map.of()).forEach((cause, sum) -> {
            int change = measure.applyAsInt(sum);
            if (change != 0) {
                changes.add(MESSAGES.of(change > 0 ? "account.gain" : "account.loss")
                        .with("amount", Math.abs(change))
                        .with("cause", MESSAGES.of("cause", cause)));
            }
        });
        return MESSAGES.of("account")
                .with("opening", measure.applyAsInt(opening.getOrDefault(player, Sum.ZERO)))
                .with("changes", Listing.commas(changes))
                .with("closing", measure.applyAsInt(closing.getOrDefault(player, Sum.ZERO)));
    }

    private void post(Force force, Sum sum, Cause cause) {
        entries.computeIfAbsent(Optional.ofNullable(force.player()), player -> new EnumMap<>(Cause.class))
                .merge(cause, sum, Sum::plus);
    }

    private Map<Optional<PlayerId>, Sum> totals() {
        return state.forces().stream()
                .collect(Collectors.toMap(
                        force -> Optional.ofNullable(force.player()), force -> Sum.of(force.goods(), 1), Sum::plus));
    }
}
