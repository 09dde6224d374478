package herald.variants;

import herald.game.table.Tables;
import herald.game.text.Message;
import java.util.List;
import java.util.Optional;

/**
 * A variant converted to the files of an ordinary campaign.
 *
 * @param map the text of {@code map.svg}, if the variant has artwork
 * @param notes whole sentences that say what was imported, and what was left out
 */
public record ImportedVariant(Tables tables, Optional<String> map, List<Message> notes) {}
