package herald.remote;

import herald.game.text.Message;
import java.io.IOException;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A thread, an inbox of private messages or a mailbox. */
public interface MessageSource {
    /** Receives the messages that a source fetches. Each message is saved at once, so a later failure loses none. */
    interface Store {
        /** Whether a message is already stored. A message that cannot be edited need not be fetched again. */
        boolean has(String name);

        /**
         * Stores a message in a format that the import reads. Different bytes under the same name count as an edit.
         *
         * @param name a file name of letters, digits, hyphens and an extension, such as {@code post-123.html}
         */
        void keep(String name, byte[] bytes) throws IOException;

        /** Tells the moderator of something that was not fetched. */
        void note(Message note);
    }

    /** Fetches the messages that have arrived since the last step closed, or all of them if no step has closed. */
    void collect(@Nullable Instant since, Store store) throws IOException;
}
