package herald.game.order;

import herald.game.order.Clause.Topic;
import herald.game.order.ClauseFrame.Role;
import herald.game.prose.Tokens;

/**
 * The inputs that {@link ClauseMatcher} and {@link ClauseCompleter} share while one frame is tried from one token on.
 */
abstract sealed class ClauseSearch<C> permits ClauseMatcher, ClauseCompleter {
    final ProseLine line;
    final Tokens tokens;
    final SlotFiller<C> filler;
    final ClauseFrame<C> frame;
    final Topic before;
    final int start;
    final int subject;
    final int verb;

    ClauseSearch(ProseLine line, SlotFiller<C> filler, ClauseFrame<C> frame, Topic before, int start) {
        this.line = line;
        this.tokens = line.tokens();
        this.filler = filler;
        this.frame = frame;
        this.before = before;
        this.start = start;
        subject = frame.indexOf(Role.SUBJECT);
        verb = frame.indexOf(Role.VERB);
    }
}
