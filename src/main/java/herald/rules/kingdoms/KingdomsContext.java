package herald.rules.kingdoms;

import static herald.rules.kingdoms.Kingdoms.MESSAGES;
import static herald.rules.kingdoms.KingdomsSections.EVENTS;

import herald.game.Sent;
import herald.game.report.Verdict;
import herald.game.text.Message;
import herald.kit.OrderReader;
import herald.kit.StepContext;
import herald.kit.StepOrders;
import herald.kit.StepStart;

/** Holds the state and orders of a Kingdoms step while it is resolved. */
final class KingdomsContext extends StepContext<KingdomsState, KingdomsOrder> {
    private final KingdomsLegality legality;

    KingdomsContext(KingdomsState before, StepStart start) {
        super(
                before.copy(),
                start,
                new StepOrders<>(
                        OrderReader.read(KingdomsPhrases.PHRASEBOOK, KingdomsVocabulary.of(before), start),
                        start.answers(),
                        KingdomsContext::wrongStep));
        legality = new KingdomsLegality(state());
        orders().all().stream()
                .filter(sent -> before.kingdom(sent.player()).out())
                .forEach(sent ->
                        orders().refuse(sent, "K2", MESSAGES.of("void.out").with("player", sent.player())));
    }

    /**
     * Voids an order that was sent in the wrong step. The order may reveal a plan for a later step, so only its player
     * sees the verdict.
     */
    private static Verdict wrongStep(Sent<KingdomsOrder> sent) {
        Message why = MESSAGES.of("void.wrong-step").with("step", sent.command().step());
        return sent.voided("", why).secret();
    }

    KingdomsSetup setup() {
        return state().setup();
    }

    KingdomsLegality legality() {
        return legality;
    }

    Lots lots() {
        return new Lots(dice());
    }

    /** Takes an army out of the game. */
    void destroy(Army army, String rule, Message why) {
        state().remove(army.id());
        log().headline(EVENTS, rule, army.namedIn(why));
    }
}
