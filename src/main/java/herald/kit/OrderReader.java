package herald.kit;

import static java.util.Objects.requireNonNull;

import herald.game.Sent;
import herald.game.Step;
import herald.game.order.Assets;
import herald.game.order.Intent;
import herald.game.order.Likeness;
import herald.game.order.Order;
import herald.game.order.Phrasebook;
import herald.game.order.Sender;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.game.text.Reading;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Parses the players' lines as orders in one position, using a rule set's phrasebook. */
public final class OrderReader<V extends OrderVocabulary<V, C>, C extends Intent> implements KitRuleSet.OrderDetector {
    private final Phrasebook<V, C> book;
    private final V vocabulary;
    private final OrderTrial trial;
    private @Nullable Assets assets;

    public OrderReader(Phrasebook<V, C> book, V vocabulary, OrderTrial trial) {
        this.book = book;
        this.vocabulary = vocabulary;
        this.trial = trial;
    }

    /**
     * Reads a step's orders. An order may use a name that another order introduces, so lines that were refused or only loosely matched are
     * read a second time with the new names.
     */
    public static <V extends OrderVocabulary<V, C>, C extends Intent> List<Sent<C>> read(
            Phrasebook<V, C> book, V vocabulary, StepStart start) {
        OrderReader<V, C> reader = new OrderReader<>(book, vocabulary, start.trial());
        Map<Order, Reading<List<C>>> readings = new HashMap<>();
        V widened = vocabulary;
        for (Order order : start.answers().orders()) {
            Reading<List<C>> reading = book.readAll(widened, reader.sender(start.step(), order.player()), order.text());
            readings.put(order, reading);
            for (C command : reading.found().orElse(List.of())) {
                widened = widened.after(command);
            }
        }
        V all = widened;
        if (!all.equals(vocabulary)) {
            readings.replaceAll((order, first) -> first instanceof Reading.Read<List<C>> read && !read.loose()
                    ? first
                    : book.readAll(all, reader.sender(start.step(), order.player()), order.text()));
        }
        return start.admit(Sent.readAll(
                start.answers().orders(),
                order -> requireNonNull(readings.get(order))
                        .map(commands -> commands.stream()
                                .map(command -> all.meantIn(start.step(), command))
                                .toList())
                        .then(commands -> unlessOpen(all, start.step(), order, commands)),
                start.faults()));
    }

    private static <C> Reading<List<C>> unlessOpen(
            OrderVocabulary<?, C> vocabulary, Step step, Order line, List<C> commands) {
        for (C command : commands) {
            List<String> meanings = vocabulary.meanings(step, line.player(), command).stream()
                    .map(plain -> '"' + plain + '"')
                    .toList();
            if (meanings.size() > 1) {
                return Reading.refused(Message.of("common.order.which")
                        .with("text", line.text())
                        .with("choices", Listing.ofWords(Listing.Joint.OR, meanings)));
            }
        }
        return Reading.of(commands);
    }

    @Override
    public Likeness likeness(Step step, PlayerId player, String line) {
        return likeness(step, player, line, order -> true);
    }

    /** Tells orders from chatter. {@code fromPlayers} selects the orders that can come from a player's message. */
    public Likeness likeness(Step step, PlayerId player, String line, Predicate<C> fromPlayers) {
        return book.likeness(
                vocabulary,
                sender(step, player),
                line,
                orders -> orders.stream().allMatch(fromPlayers));
    }

    private Sender<V, C> sender(Step step, PlayerId player) {
        return new Sender<>(player, step.name(), this::assets, V::after, orders -> trial.allows(step, player, orders));
    }

    private Assets assets() {
        if (assets == null) {
            assets = vocabulary.assets();
        }
        return assets;
    }
}
