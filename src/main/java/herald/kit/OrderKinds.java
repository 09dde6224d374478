package herald.kit;

import herald.game.GameTerms;
import herald.game.GameTerms.OrderKind;
import herald.game.GameTerms.ValueKind;
import herald.game.GivenOrder;
import herald.game.Sent;
import herald.game.order.Intent;
import herald.game.table.Column;
import herald.game.text.Amount;
import herald.game.text.Listing;
import herald.game.text.PlaceId;
import herald.game.text.Value;
import herald.game.text.Words;
import herald.game.troops.Troops;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Lists a rule set's orders and their parts under the names by which house rules know them. Moderators' workbooks use
 * these names, so one that has been released must stay.
 *
 * @param <S> the rule set's state
 */
public final class OrderKinds<S> {
    private final List<Kind<?>> kinds = new ArrayList<>();

    /** One kind of order. A part's value may be a name, a number, troops or a constant, or an optional or a list of these. */
    public final class Kind<K> {
        private final Function<Intent, Optional<K>> recognise;
        private final List<String> ids;
        private final List<GameTerms.Part> parts = new ArrayList<>();
        private final List<BiFunction<S, K, ?>> values = new ArrayList<>();
        private Predicate<K> test = order -> true;

        private Kind(Function<Intent, Optional<K>> recognise, List<String> ids) {
            this.recognise = recognise;
            this.ids = ids;
        }

        /** Restricts the kind to the orders that pass the test. For example, a move with no destination counts as a hold. */
        public Kind<K> when(Predicate<K> narrower) {
            test = narrower;
            return this;
        }

        public Kind<K> part(String name, ValueKind kind, BiFunction<S, K, ?> value) {
            parts.add(new GameTerms.Part(name, kind));
            values.add(value);
            return this;
        }

        public Kind<K> part(String name, ValueKind kind, Function<K, ?> value) {
            return part(name, kind, (state, order) -> value.apply(order));
        }

        public Kind<K> force(String name, Function<K, ?> value) {
            return part(name, ValueKind.FORCE, value);
        }

        public Kind<K> place(String name, Function<K, ?> value) {
            return part(name, ValueKind.PLACE, value);
        }

        public Kind<K> player(String name, Function<K, ?> value) {
            return part(name, ValueKind.PLAYER, value);
        }

        public Kind<K> number(String name, Function<K, ?> value) {
            return part(name, ValueKind.NUMBER, value);
        }

        public Kind<K> text(String name, Function<K, ?> value) {
            return part(name, ValueKind.TEXT, value);
        }

        public Kind<K> troops(Function<K, ?> value) {
            return part("Troops", ValueKind.TROOPS, value);
        }

        public Kind<K> places(Function<K, List<PlaceId>> value) {
            return part("Where", ValueKind.PLACES, value);
        }

        /** Adds the parts {@code To}, which is the last place of a route, and {@code Path}, which is all of them. */
        public Kind<K> path(Function<K, List<PlaceId>> route) {
            return place("To", order -> route.apply(order).stream().reduce((earlier, later) -> later))
                    .part("Path", ValueKind.PLACES, route);
        }

        private OrderKind terms() {
            return new OrderKind(ids, List.copyOf(parts));
        }

        private Optional<GivenOrder> describe(S state, Sent<?> sent) {
            return recognise
                    .apply(sent.command())
                    .filter(test)
                    .map(order -> new GivenOrder(
                            sent.number(),
                            sent.order(),
                            terms(),
                            values.stream()
                                    .map(value -> valueOf(value.apply(state, order)))
                                    .toList(),
                            sent.command().reading()));
        }
    }

    /** Adds a kind for one class of order. The first id is the one that the manual uses, and any others are alternatives. */
    public <K extends Intent> Kind<K> add(Class<K> type, String... ids) {
        return addRecognised(
                order -> Optional.of(order).filter(type::isInstance).map(type::cast), ids);
    }

    /** Adds a kind that may cover several classes of order. {@code recognise} returns empty for an order of another kind. */
    public <K> Kind<K> addRecognised(Function<Intent, Optional<K>> recognise, String... ids) {
        Kind<K> kind = new Kind<>(recognise, List.of(ids));
        kinds.add(kind);
        return kind;
    }

    public List<OrderKind> all() {
        return kinds.stream().map(kind -> kind.terms()).toList();
    }

    List<GivenOrder> describe(S state, Sent<?> sent) {
        return kinds.stream()
                .flatMap(kind -> kind.describe(state, sent).stream())
                .toList();
    }

    private static Value valueOf(Object part) {
        if (part instanceof Value value) {
            return value;
        } else if (part instanceof Optional<?> optional) {
            return optional.map(OrderKinds::valueOf).orElse(Words.NONE);
        } else if (part instanceof List<?> list) {
            return Listing.commas(list.stream().map(OrderKinds::valueOf).toList());
        } else if (part instanceof Number number) {
            return new Amount(number.doubleValue());
        } else if (part instanceof Troops troops) {
            return new Words(troops.spelt());
        }
        return new Words(part instanceof Enum<?> constant ? Column.spell(constant) : part.toString());
    }
}
