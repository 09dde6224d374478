package herald.publish.template;

import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.databind.json.JsonMapper;

/** Writes the data that a page's script reads. */
public final class PageData {
    /** Escapes non-ASCII characters, so that the JSON reads the same whatever character set a host declares. */
    private static final JsonMapper JSON =
            JsonMapper.builder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();

    private PageData() {}

    /** Returns JSON that is safe inside a {@code script} element: no text in it can close the element or open an HTML comment. */
    public static String json(Object data) {
        return JSON.writeValueAsString(data).replaceAll("(?i)<(?=/script|!)", "\\\\u003c");
    }
}
