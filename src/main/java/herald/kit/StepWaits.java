package herald.kit;

import herald.game.Answers;
import herald.game.Wait;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Collects the decisions that a step is still waiting for. A player is finished only when he has answered every required decision, or has
 * said {@code done} or {@code pass}. An order that is void as illegal still answers the decision for the force that it names.
 *
 * <p>Reminders publish the waits, so a wait must not reveal an order or a secret.
 */
public final class StepWaits {
    private final Answers answers;
    private final List<Wait> waits = new ArrayList<>();
    private final Map<PlayerId, List<Message>> warnings = new HashMap<>();

    StepWaits(Answers answers) {
        this.answers = answers;
    }

    /** Waits for each of the players whose orders are not complete, without saying which of his decisions is open. */
    public void forOrders(List<PlayerId> players, Predicate<PlayerId> answeredAll) {
        waits.addAll(answers.stillOwedBy(players, answeredAll));
    }

    /** Waits for one decision that is publicly known to be owed, such as a retreat, unless it has been answered. */
    public void forDecision(PlayerId player, Message what, boolean answered) {
        forDecision(player, what, Optional.empty(), answered);
    }

    /** Waits for one decision, with a warning if its default may destroy a force. */
    public void forDecision(PlayerId player, Message what, Optional<Message> warning, boolean answered) {
        if (!answered && !answers.done().contains(player)) {
            Wait wait = Wait.of(player, what);
            waits.add(warning.map(wait::warning).orElse(wait));
        }
    }

    /**
     * Adds a warning to the player's first wait, if he has one. Base the warning only on what is public when the step opens, so that it
     * reveals nothing about his orders.
     */
    public void warn(PlayerId player, Message warning) {
        warnings.computeIfAbsent(player, any -> new ArrayList<>()).add(warning);
    }

    /** Waits for one decision of which the other players must not know, unless it has been answered. */
    public void forSecretDecision(PlayerId player, Message what, Optional<Message> warning, boolean answered) {
        if (!answered && !answers.done().contains(player)) {
            Wait wait = Wait.secret(player, what);
            waits.add(warning.map(wait::warning).orElse(wait));
        }
    }

    /** Waits for a row on a results sheet. Saying {@code done} or {@code pass} does not satisfy this wait. */
    public void forResult(Wait wait) {
        waits.add(wait);
    }

    /** Stops waiting for anything, as when the players have agreed to end the campaign. */
    public void clear() {
        waits.clear();
    }

    List<Wait> all() {
        Map<PlayerId, List<Message>> untold = new HashMap<>(warnings);
        List<Wait> all = new ArrayList<>();
        for (Wait wait : waits) {
            List<Message> his =
                    wait.players().size() == 1 ? untold.remove(wait.players().get(0)) : null;
            all.add(his == null ? wait : wait.warning(Listing.of(Listing.Joint.SEMICOLON, his)));
        }
        return List.copyOf(all);
    }
}
