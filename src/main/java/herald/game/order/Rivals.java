package herald.game.order;

import herald.game.table.Settings;
import herald.game.text.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** Applies the setting {@code Second order} to orders that exclude each other. */
public final class Rivals {
    private Rivals() {}

    /**
     * Returns the orders that stand, keeping their order. Pass only legal orders, because a void one must displace nothing.
     *
     * @param subject gives the thing that an order commits, such as its unit, or nothing if the order can be combined with others
     * @param overruled is called for each order that does not stand, with the reason for its verdict
     */
    public static <T> List<T> settle(
            List<T> orders,
            Function<? super T, Optional<?>> subject,
            Settings.SecondOrder policy,
            BiConsumer<? super T, Message> overruled) {
        Map<Object, List<Integer>> bySubject = new HashMap<>();
        for (int i = 0; i < orders.size(); i++) {
            int index = i;
            subject.apply(orders.get(i))
                    .ifPresent(key -> bySubject
                            .computeIfAbsent(key, any -> new ArrayList<>())
                            .add(index));
        }
        List<T> standing = new ArrayList<>();
        for (int i = 0; i < orders.size(); i++) {
            List<Integer> rivals =
                    subject.apply(orders.get(i)).map(bySubject::get).orElse(List.of(i));
            boolean stands = rivals.size() == 1
                    || (policy == Settings.SecondOrder.FIRST_COUNTS && rivals.get(0) == i)
                    || (policy == Settings.SecondOrder.LAST_COUNTS && rivals.get(rivals.size() - 1) == i);
            if (stands) {
                standing.add(orders.get(i));
            } else {
                overruled.accept(orders.get(i), Message.of("common.second-order", policy));
            }
        }
        return standing;
    }
}
