package herald.rules.kingdoms;

import static herald.rules.kingdoms.Kingdoms.MESSAGES;
import static herald.rules.kingdoms.KingdomsSections.EVENTS;

import herald.game.Sent;
import herald.game.board.Relations;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.kit.StepOrders;
import herald.rules.kingdoms.KingdomsOrder.Treaty;
import java.util.Comparator;
import java.util.List;

/** Makes and breaks alliances. */
record KingdomsTreaties(KingdomsContext context) {
    void resolve() {
        KingdomsVictory victory = new KingdomsVictory(context.state());
        boolean wereAllAllied = victory.allAllied();
        StepOrders<KingdomsOrder> orders = context.orders();
        List<Sent<Treaty>> legal =
                orders.take(Treaty.class, sent -> context.legality().treaty(sent.player(), sent.command()));
        // Alliances are broken before any is made, so that an earlier post cannot accept an offer that this step
        // withdraws.
        orders.onePer(Treaty::with, legal, "").stream()
                .sorted(Comparator.comparing(sent -> sent.command().allied()))
                .forEach(this::applyTreaty);
        if (victory.oneSideLeft()) {
            context.log().headline(EVENTS, "K18", MESSAGES.of("event.peace"));
        } else if (victory.allAllied() && !wereAllAllied) {
            context.log().event(EVENTS, "K18", MESSAGES.of("event.truce"));
        }
    }

    private void applyTreaty(Sent<Treaty> sent) {
        PlayerId player = sent.player();
        PlayerId other = sent.command().with();
        Relations before = context.state().relations();
        boolean wereAllied = before.allied(player, other);
        if (!sent.command().allied()) {
            context.state().put(before.declaring(player, other));
            if (wereAllied) {

                Message breach =
                        MESSAGES.of("event.breach").with("player", player).with("other", other);
                context.log().headline(EVENTS, "", breach);
            } else if (before.offered(player, other)) {
                context.orders().done(sent, "", MESSAGES.of("done.offer-withdrawn"));
            } else {
                context.orders().refuse(sent, "", MESSAGES.of("void.not-allied").with("player", other));
            }
        } else if (wereAllied) {
            context.orders().done(sent, "", MESSAGES.of("done.allied-already"));
        } else {
            context.state().put(before.offering(player, other));
            boolean agreed = before.offered(other, player);
            context.orders().done(sent, "", MESSAGES.of(agreed ? "done.allied" : "done.offered"));
            if (agreed) {
                Message alliance =
                        MESSAGES.of("event.alliance").with("player", other).with("other", player);
                context.log().headline(EVENTS, "", alliance);
            }
        }
    }
}
