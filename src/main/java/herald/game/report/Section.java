package herald.game.report;

import herald.game.text.Message;
import java.util.List;

/** A heading and what stands under it. */
public record Section(Message title, List<Entry> entries) {}
