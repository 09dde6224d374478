package herald.rules.crusade;

import static herald.rules.crusade.Crusade.MESSAGES;
import static herald.rules.crusade.CrusadeSections.ACCOUNTS;

import herald.game.Sent;
import herald.game.report.Verdict;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.kit.IllegalOrder;
import herald.kit.OrderReader;
import herald.kit.StepContext;
import herald.kit.StepOrders;
import herald.kit.StepStart;
import java.util.Optional;

/** A step of Crusade while it is being resolved. */
final class CrusadeContext extends StepContext<CrusadeState, CrusadeOrder> {
    private final CrusadeState before;
    private final CrusadeAccounts accounts;

    CrusadeContext(CrusadeState before, StepStart start) {
        super(
                before.copy(),
                start,
                new StepOrders<>(
                        OrderReader.read(CrusadePhrases.PHRASEBOOK, CrusadeVocabulary.of(before), start),
                        start.answers(),
                        CrusadeContext::wrongStep));
        this.before = before;
        this.accounts = new CrusadeAccounts(state());
    }

    CrusadeSetup setup() {
        return state().setup();
    }

    CrusadeAccounts accounts() {
        return accounts;
    }

    int number(CrusadeNumber key) {
        return setup().number(key);
    }

    /**
     * Voids an order that belongs to another step. An edge that is named too early may be meant for a blind deployment,
     * so that verdict is secret.
     */
    private static Verdict wrongStep(Sent<CrusadeOrder> sent) {
        Verdict verdict = sent.voided("", MESSAGES.of("void.out-of-step"));
        return sent.command() instanceof CrusadeOrder.Deploy ? verdict.secret() : verdict;
    }

    /** Returns the leader or city that an order names. The order is void unless that force belongs to the sender and is not a prisoner. */
    Force own(Sent<?> sent, ForceRef ref, String rule) {
        PlayerId player = sent.player();
        Optional<Force> force = state().find(ref);
        String key = force.isEmpty()
                ? (ref instanceof ForceRef.OfCity ? "void.no-city" : "void.never-hired")
                : force.get().belongsTo(player) ? "void.prisoner" : "void.not-his";
        Message why = MESSAGES.of(key).with("name", ref.name()).with("player", player);
        return force.filter(one -> one.belongsTo(player) && one.isFree())
                .orElseThrow(() -> new IllegalOrder(rule, why));
    }

    /**
     * Returns the sender's leader or city, as {@link #own} does. The order is also void if the force's place is locked by a battle that was
     * carried over from an earlier turn.
     */
    Force ownUnlocked(Sent<?> sent, ForceRef ref, String rule) {
        Force force = own(sent, ref, rule);
        state().requireUnlocked(force.place());
        return force;
    }

    /** Adds the accounts to the report, and marks on the map of orders the new battles that the marches have caused. */
    @Override
    protected void finish() {
        state().renumberArrivals();
        log().table(ACCOUNTS, accounts.statement());
        if (log().hasArrows()) {
            state().fronts().stream()
                    .filter(front -> before.front(front.place()).isEmpty())
                    .forEach(front -> log().draw(CrusadeScene.battle(front, false)));
        }
    }
}
