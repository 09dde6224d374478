package herald.rules.crusade;

import herald.game.order.Order;
import herald.game.report.Verdict;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import java.util.List;
import java.util.Optional;

/**
 * An order that has been read.
 *
 * @param number its place among the step's orders
 */
record Sent<C extends Command>(int number, Order order, C command) {
    PlayerId player() {
        return order.player();
    }

    <K extends Command> Optional<Sent<K>> as(Class<K> kind) {
        return kind.isInstance(command) ? Optional.of(new Sent<>(number, order, kind.cast(command))) : Optional.empty();
    }

    static <K extends Command> List<Sent<K>> all(Class<K> kind, List<Sent<Command>> orders) {
        return orders.stream().flatMap(sent -> sent.as(kind).stream()).toList();
    }

    Verdict done() {
        return Verdict.done(order, command.reading());
    }

    Verdict done(String rule, Message outcome) {
        return Verdict.done(order, command.reading(), rule, outcome);
    }

    Verdict failed(String rule, Message why) {
        return Verdict.failed(order, command.reading(), rule, why);
    }

    Verdict voided(String rule, Message why) {
        return Verdict.voided(order, command.reading(), rule, why);
    }

    /** An edge that is named too early may be meant for a blind deployment, so it is kept private. */
    Verdict outOfStep() {
        Verdict verdict = voided("", Say.of("void.out-of-step"));
        return command instanceof Command.Deploy ? verdict.secret() : verdict;
    }

    /** The void verdict, unless the sender may give orders to that leader or city. */
    Optional<Verdict> unlessHis(Party party, State state, String rule) {
        Optional<Host> host = state.find(party);
        if (host.filter(one -> one.belongsTo(player()) && one.isFree()).isPresent()) {
            return Optional.empty();
        }
        String key = host.isEmpty()
                ? (party instanceof Party.OfCity ? "void.no-city" : "void.never-hired")
                : host.get().belongsTo(player()) ? "void.prisoner" : "void.not-his";
        return Optional.of(voided(rule, Say.of(key).with("name", party.name()).with("player", player())));
    }
}
