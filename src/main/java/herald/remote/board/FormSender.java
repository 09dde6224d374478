package herald.remote.board;

import herald.remote.Delivery;
import herald.remote.DeliveryCheck;
import herald.remote.RemoteRefusal;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Sends one item, and retries only if the board has clearly not accepted it.
 *
 * @param scope how much of the run ends if the board returns the form with an error
 */
record FormSender(BoardAccount account, FloodWait flood, RemoteRefusal.Scope scope) {
    private static final int MOST_TRIES = 4;

    /** How long a slow board may still be processing a request that got no response. */
    private static final Duration LONGEST_REQUEST = Duration.ofSeconds(30);

    interface Writer {
        /** Fetches a fresh form, and fills it in. */
        BoardDraft write() throws IOException;
    }

    interface Checker {
        /** Checks whether the board accepted the item, given its response. */
        Optional<Delivery> check(BoardPage answer) throws IOException;
    }

    interface Search {
        DeliveryCheck run() throws IOException;
    }

    Delivery send(Writer writer, Checker checker) throws IOException {
        for (int tries = 1; ; tries++) {
            BoardDraft draft = writer.write();
            flood.keep();
            BoardPage answer = account.session().submit(draft.filled());
            flood.restart();
            boolean handedBack = account.messageForm(answer).isPresent();
            Optional<Delivery> arrived =
                    handedBack || account.asksToLogIn(answer) ? Optional.empty() : check(checker, answer);
            if (arrived.isPresent()) {
                Delivery delivery = arrived.get();
                return new Delivery(
                        delivery.id(),
                        delivery.url(),
                        Stream.concat(delivery.notes().stream(), draft.notes().stream())
                                .toList());
            }
            if (tries == MOST_TRIES || !isFlooded(answer)) {
                RemoteRefusal refusal = account.refusal(answer);
                throw handedBack && account.hurdle(answer).isEmpty()
                        ? new RemoteRefusal(scope, refusal.why())
                        : refusal;
            }
        }
    }

    /** Runs the check. The form has been sent, so a failed check must not become a refusal, which would mean that nothing arrived. */
    private static Optional<Delivery> check(Checker checker, BoardPage answer) throws IOException {
        try {
            return checker.check(answer);
        } catch (RemoteRefusal couldNotLook) {
            throw new IOException(couldNotLook);
        }
    }

    private boolean isFlooded(BoardPage answer) {
        if (account.hurdle(answer).isPresent() || account.asksToLogIn(answer)) {
            return false;
        }
        String complaint = account.complaint(answer);
        boolean flooded = !complaint.isEmpty() && FloodWait.mayBeTheCause(answer, complaint);
        if (flooded) {
            flood.lengthen(complaint);
        }
        return flooded;
    }

    /** Whether the response is the board's confirmation of success. */
    boolean confirms(BoardPage answer) throws RemoteRefusal {
        if (answer.location().isEmpty()) {
            return answer.forward().isPresent()
                    && answer.has(account.selectors().notice());
        }
        return BoardAddresses.isAfterSending(account.open(answer.location()).address());
    }

    /** Searches for an item, and searches again a little later if it was sent only a moment ago. */
    DeliveryCheck look(Instant tried, Search search) throws IOException {
        DeliveryCheck first = search.run();
        Instant now = account.session().now();
        if (!(first instanceof DeliveryCheck.Missing) || now.isAfter(tried.plus(LONGEST_REQUEST))) {
            return first;
        }
        account.session().pauseUntil(Collections.min(List.of(tried, now)).plus(LONGEST_REQUEST));
        return search.run();
    }
}
