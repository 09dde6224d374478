package herald.remote.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;

/** The content type and bytes of a request's body. */
public final class RequestBody {
    static final RequestBody NONE = new RequestBody("", new byte[0]);

    final String type;
    final byte[] bytes;

    private RequestBody(String type, byte[] bytes) {
        this.type = type;
        this.bytes = bytes;
    }

    public static RequestBody json(JsonNode json) {
        return new RequestBody("application/json", json.toString().getBytes(UTF_8));
    }

    public static RequestBody form(Map<String, String> fields) {
        String form = fields.entrySet().stream()
                .map(field -> field.getKey() + "=" + URLEncoder.encode(field.getValue(), UTF_8))
                .collect(Collectors.joining("&"));
        return new RequestBody("application/x-www-form-urlencoded", form.getBytes(UTF_8));
    }

    /** Builds a form with files. The file names are Herald's own, and so need no escaping. */
    public static RequestBody multipart(Map<String, String> fields, Map<String, Path> files) throws IOException {
        String boundary = UUID.randomUUID().toString();
        String start = "--" + boundary + "\r\nContent-Disposition: form-data; name=\"";
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        fields.forEach(
                (name, value) -> body.writeBytes((start + name + "\"\r\n\r\n" + value + "\r\n").getBytes(UTF_8)));
        for (Map.Entry<String, Path> file : files.entrySet()) {
            String name = String.valueOf(file.getValue().getFileName());
            String type = name.endsWith(".png") ? "image/png" : "application/octet-stream";
            body.writeBytes(
                    (start + file.getKey() + "\"; filename=\"" + name + "\"\r\nContent-Type: " + type + "\r\n\r\n")
                            .getBytes(UTF_8));
            body.writeBytes(Files.readAllBytes(file.getValue()));
            body.writeBytes("\r\n".getBytes(UTF_8));
        }
        body.writeBytes(("--" + boundary + "--\r\n").getBytes(UTF_8));
        return new RequestBody("multipart/form-data; boundary=" + boundary, body.toByteArray());
    }
}
