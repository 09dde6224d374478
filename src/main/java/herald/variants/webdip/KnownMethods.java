package herald.variants.webdip;

import herald.variants.php.PhpCode;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * Recognises the methods that variants copy from each other under any class name. The list {@code known-methods.txt} gives
 * each by a digest of its code, so a method that differs in any word is not recognised.
 */
final class KnownMethods {
    private static final int DIGEST_LENGTH = 12;
    private static final Map<String, WebRule> RULES = load();

    private KnownMethods() {}

    /** Returns the rule that a known method implements. A method whose numbers identify places and powers is listed without them. */
    static Optional<WebRule> meaning(String siteClass, String method, PhpCode body) {
        return Stream.of(false, true)
                .map(anyNumbers -> RULES.get(key(siteClass, method, body, anyNumbers)))
                .filter(Objects::nonNull)
                .findFirst();
    }

    static String key(String siteClass, String method, PhpCode body, boolean anyNumbers) {
        String code = anyNumbers ? body.compact().replaceAll("\\d+", "#") : body.compact();
        return siteClass + "." + method + " " + DigestUtils.sha256Hex(code).substring(0, DIGEST_LENGTH);
    }

    private static Map<String, WebRule> load() {
        try (InputStream in = Objects.requireNonNull(KnownMethods.class.getResourceAsStream("known-methods.txt"))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.isBlank() && !line.startsWith("#"))
                    .map(line -> line.split(" +"))
                    .collect(Collectors.toMap(words -> words[0] + " " + words[1], words -> WebRule.valueOf(words[2])));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
