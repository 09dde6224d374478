package herald.remote.http;

import java.net.http.HttpHeaders;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.MissingNode;

/** A server's answer. */
public record WebAnswer(int status, HttpHeaders headers, String text) {
    public boolean isSuccess() {
        return status / 100 == 2;
    }

    /** The header's value, or blank. */
    public String header(String name) {
        return headers.firstValue(name).orElse("");
    }

    /** Parses the body as JSON, or returns a missing node if it is not JSON. */
    public JsonNode json() {
        try {
            return JsonMapper.shared().readTree(text);
        } catch (JacksonException noJson) {
            return MissingNode.getInstance();
        }
    }
}
