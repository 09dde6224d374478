package herald.rules.kingdoms;

import herald.game.Sent;
import herald.game.order.Rivals;
import herald.game.text.ForceId;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import java.util.List;
import java.util.Optional;

/** Finds the one order to move, hold or support that each army obeys. */
record Duties(Play play) {
    /** Gives verdicts on the orders that fall, and returns those that stand. */
    List<Sent<Command.Duty>> settle() {
        List<Sent<Command.Duty>> moves = play.legal(play.pending(Command.Duty.class), "K9", this::cannotObey);
        return play.unrivalled(play.legal(moves, "K12", this::cannotSupport), "K9", Duties::subject);
    }

    /** What the armies now on the map will obey, with no verdicts given. Those that are yet to be raised may be supported. */
    List<Command.Duty> foreseen() {
        List<Sent<Command.Duty>> legal = play.pending(Command.Duty.class).stream()
                .filter(sent -> cannotObey(sent).isEmpty())
                .filter(sent -> cannotSupport(sent).isEmpty()
                        || (sent.command() instanceof Command.Support support
                                && play.state().find(support.other()).isEmpty()))
                .toList();
        return Rivals.settle(legal, Duties::subject, play.answers().secondOrder(), (sent, why) -> {}).stream()
                .map(Sent::command)
                .toList();
    }

    private static Optional<ForceId> subject(Sent<Command.Duty> sent) {
        return Optional.of(sent.command().army());
    }

    private Optional<Message> cannotObey(Sent<Command.Duty> sent) {
        ForceId army = sent.command().army();
        return play.notHis(sent.player(), army)
                .or(() -> sent.command() instanceof Command.Move move ? tooFar(army, move.to()) : Optional.empty());
    }

    private Optional<Message> cannotSupport(Sent<Command.Duty> sent) {
        if (!(sent.command() instanceof Command.Support support)) {
            return Optional.empty();
        }
        Optional<Army> other = play.state().find(support.other());
        if (other.isEmpty()) {
            return Optional.of(Say.of("void.no-army").with("army", support.other()));
        }
        if (support.other().equals(support.army())) {
            return Optional.of(Say.of("void.supports-itself"));
        }
        if (play.state().relations().hostile(sent.player(), other.get().player())) {
            return Optional.of(
                    Say.of("void.not-allied").with("player", other.get().player()));
        }
        return support.into().flatMap(place -> tooFar(support.army(), place));
    }

    Optional<Message> tooFar(ForceId army, PlaceId place) {
        PlaceId from = play.state().army(army).place();
        return play.world().board().adjacent(from, place)
                ? Optional.empty()
                : Optional.of(Say.of(from.equals(place) ? "void.there-already" : "void.too-far")
                        .with("army", army)
                        .with("from", from)
                        .with("place", place));
    }
}
