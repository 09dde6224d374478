package herald.campaign.ledger;

import herald.game.report.Audience;
import herald.game.text.Amount;
import herald.game.text.ForceId;
import herald.game.text.Link;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.Moment;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.text.Value;
import herald.game.text.Words;
import java.io.Writer;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.io.output.StringBuilderWriter;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.io.NumberOutput;
import tools.jackson.core.json.JsonFactory;

/**
 * Writes a ledger file. The file consists of parts headed {@code # name}, and each line of a part is a JSON array.
 *
 * <p>Words are written as a string, and an amount as a number. A message is an array of its key followed by alternating names and values.
 * Any other value is an object with one field, whose name gives the type. An audience is {@code true} for everyone, or else a list of the
 * players' names.
 */
final class LedgerWriter {
    private static final JsonFactory JSON =
            JsonFactory.builder().rootValueSeparator("").build();

    private final Writer text = new StringBuilderWriter(16_384);
    private final JsonGenerator json = JSON.createGenerator(ObjectWriteContext.empty(), text);

    void part(String name) {
        json.writeRaw("# " + name + "\n");
    }

    void line(@Nullable Object... fields) {
        field(group(fields));
        json.writeRaw('\n');
    }

    /** Groups fields into one array within a line. */
    static List<@Nullable Object> group(@Nullable Object... fields) {
        return Arrays.asList(fields);
    }

    String text() {
        json.close();
        return text.toString();
    }

    private void field(@Nullable Object field) {
        if (field instanceof Value value) {
            value(value);
        } else if (field instanceof List<?> list) {
            json.writeStartArray();
            list.forEach(this::field);
            json.writeEndArray();
        } else if (field instanceof Audience audience) {
            field(
                    audience.everyone()
                            ? true
                            : audience.players().stream().map(PlayerId::name).toList());
        } else if (field instanceof Double number && number == number.longValue()) {
            json.writeNumber(number.longValue());
        } else if (field == null || field instanceof Number || field instanceof Boolean) {
            // Double.toString spells some numbers differently from one JDK to the next, and files are named by content.
            json.writeRawValue(
                    field instanceof Double number ? NumberOutput.toString(number, true) : String.valueOf(field));
        } else {
            json.writeString(field instanceof Enum<?> constant ? constant.name() : field.toString());
        }
    }

    private void value(Value value) {
        if (value instanceof Message message) {
            json.writeStartArray().writeString(message.key());
            message.parts().forEach((name, part) -> {
                json.writeString(name);
                value(part);
            });
            json.writeEndArray();
        } else if (value instanceof Words words) {
            json.writeString(words.text());
        } else if (value instanceof Amount amount) {
            field(amount.number());
        } else if (value instanceof PlayerId player) {
            tagged("player", player.name());
        } else if (value instanceof PlaceId place) {
            tagged("place", place.code());
        } else if (value instanceof ForceId force) {
            tagged("force", force.name());
        } else if (value instanceof Listing listing) {
            tagged(listing.joint().name(), listing.items());
        } else if (value instanceof Moment moment) {
            tagged("time", moment.time());
        } else if (value instanceof Link link) {
            tagged("link", link.url());
        }
    }

    private void tagged(String tag, Object content) {
        json.writeStartObject().writeName(tag);
        field(content);
        json.writeEndObject();
    }
}
