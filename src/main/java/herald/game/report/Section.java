package herald.game.report;

import herald.game.text.Message;
import java.util.List;

/** A heading and the entries under it. */
public record Section(Message title, List<Entry> entries) {
    /**
     * Whether the section has a battle. In a step's notices, the events of such a section are the terms of its battles.
     */
    public boolean hasBattles() {
        return entries.stream().anyMatch(Battle.class::isInstance);
    }
}
