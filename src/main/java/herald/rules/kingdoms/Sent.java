package herald.rules.kingdoms;

import herald.game.order.Order;
import herald.game.text.PlayerId;
import java.util.Optional;

/** An order that has been read, and its place among the step's orders. */
record Sent<C extends Command>(int index, Order order, C command) {
    PlayerId player() {
        return order.player();
    }

    <D extends Command> Optional<Sent<D>> as(Class<D> kind) {
        return kind.isInstance(command) ? Optional.of(new Sent<>(index, order, kind.cast(command))) : Optional.empty();
    }
}
