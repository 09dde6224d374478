package herald.game.text;

import java.util.Optional;

/** Supplies the wording pattern for each message key. */
@FunctionalInterface
public interface Wording {
    Optional<String> pattern(String key);
}
