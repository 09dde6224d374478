package herald.game.dice;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.HexFormat;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/**
 * A dice key, or a turn's secret derived from one. The HMAC key is the published text itself, not the bytes that its hex digits encode, so
 * that a player can paste it into any HMAC tool.
 */
public record Secret(String text) {
    /** The secret of a turn. Each reopening after it was revealed begins a new edition; the first is 0. */
    public Secret ofTurn(int turn, int edition) {
        return new Secret(sign("turn " + turn + (edition == 0 ? "" : " edition " + edition)));
    }

    /** The SHA-256 hash that is published before orders are due. */
    public String commitment() {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
        } catch (GeneralSecurityException everyJavaHasIt) {
            throw new IllegalStateException(everyJavaHasIt);
        }
    }

    /** Returns a roll from 1 to {@code sides}: the first 12 hex digits of the HMAC, modulo the sides, plus 1. */
    public int roll(String input, int sides) {
        return (int) (Long.parseLong(sign(input).substring(0, 12), 16) % sides) + 1;
    }

    private String sign(String message) {
        try {
            Mac mac = Mac.getInstance("HmacSHA256");
            mac.init(new SecretKeySpec(text.getBytes(UTF_8), "HmacSHA256"));
            return HexFormat.of().formatHex(mac.doFinal(message.getBytes(UTF_8)));
        } catch (GeneralSecurityException everyJavaHasIt) {
            throw new IllegalStateException(everyJavaHasIt);
        }
    }
}
