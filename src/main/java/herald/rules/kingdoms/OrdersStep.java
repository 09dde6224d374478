package herald.rules.kingdoms;

import herald.game.Resolution;
import herald.game.Sent;
import herald.game.board.Relations;
import herald.game.scene.Scene;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The orders of a turn, in the sequence of the rules: treaties, income, upkeep, purchases, marches and plans to build. */
record OrdersStep(Play play) {
    Resolution resolve() {
        State state = play.state();
        play.answers().stillOwedBy(state.inPlay()).forEach(play::await);
        Relations former = state.relations();
        Victory victory = new Victory(state);
        boolean wereAllAllied = victory.allAllied();
        play
                .unrivalled(
                        play.legal(play.pending(Command.Treaty.class), "", this::objection),
                        "",
                        sent -> Optional.of(
                                List.of(sent.player(), sent.command().with())))
                .stream()
                // Breaches go first, so that an offer which is withdrawn cannot be taken up by a quicker post.
                .sorted(Comparator.comparing(sent -> sent.command().allied()))
                .forEach(this::treat);
        if (victory.oneSideLeft()) {
            play.headline("K18", Say.of("event.peace"));
        } else if (victory.allAllied() && !wereAllAllied) {
            play.tell("K18", Say.of("event.truce"));
        }

        new Upkeep(play).resolve();
        Musters musters = new Musters(play);
        musters.buy();
        Scene before = new Scenes(state).scene();
        List<Army> atDawn = state.armies();

        new Marches(play).resolve(former);
        musters.completeRests();
        musters.account();
        new Works(play).plan(atDawn);
        return play.resolution(before);
    }

    private Optional<Message> objection(Sent<Command.Treaty> sent) {
        PlayerId other = sent.command().with();
        if (other.equals(sent.player())) {
            return Optional.of(Say.of("void.himself"));
        }
        return play.state().kingdom(other).out()
                ? Optional.of(Say.of("void.out").with("player", other))
                : Optional.empty();
    }

    private void treat(Sent<Command.Treaty> sent) {
        PlayerId player = sent.player();
        PlayerId other = sent.command().with();
        Relations before = play.state().relations();
        boolean wereAllied = before.allied(player, other);
        if (!sent.command().allied()) {
            play.state().put(before.declaring(player, other));
            if (wereAllied) {
                play.done(sent);
                play.headline("", Say.of("event.breach").with("player", player).with("other", other));
            } else if (before.offered(player, other)) {
                play.done(sent, "", Say.of("done.offer-withdrawn"));
            } else {
                play.refuse(sent, "", Say.of("void.not-allied").with("player", other));
            }
        } else if (wereAllied) {
            play.done(sent, "", Say.of("done.allied-already"));
        } else {
            play.state().put(before.offering(player, other));
            boolean agreed = before.offered(other, player);
            play.done(sent, "", Say.of(agreed ? "done.allied" : "done.offered"));
            if (agreed) {
                play.headline("", Say.of("event.alliance").with("player", other).with("other", player));
            }
        }
    }
}
