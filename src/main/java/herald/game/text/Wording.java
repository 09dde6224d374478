package herald.game.text;

import java.util.Optional;

/** The patterns that word each message key. */
@FunctionalInterface
public interface Wording {
    Optional<String> pattern(String key);
}
