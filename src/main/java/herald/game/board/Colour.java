package herald.game.board;

import herald.game.text.Message;
import herald.game.text.Reading;
import herald.game.text.Spelling;
import herald.game.text.Words;
import java.util.HexFormat;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A colour, as {@code 0xRRGGBB}. */
public record Colour(int rgb) {
    private static final Pattern HEX = Pattern.compile("#?(\\p{XDigit}{6})");
    private static final SortedMap<String, Integer> NAMED = new TreeMap<>(Map.ofEntries(
            Map.entry("black", 0x33333a),
            Map.entry("blue", 0x3b6fc4),
            Map.entry("brown", 0x8a5a33),
            Map.entry("crimson", 0xa61c3c),
            Map.entry("cyan", 0x45c4dd),
            Map.entry("darkblue", 0x22357a),
            Map.entry("darkgreen", 0x1f5c3a),
            Map.entry("darkred", 0x7d1a1a),
            Map.entry("gold", 0xd4a017),
            Map.entry("gray", 0x8c8c8c),
            Map.entry("green", 0x3d9150),
            Map.entry("grey", 0x8c8c8c),
            Map.entry("lightblue", 0x8fc3ea),
            Map.entry("lightgreen", 0x9fd48a),
            Map.entry("lime", 0xa5d22f),
            Map.entry("magenta", 0xc43b9b),
            Map.entry("maroon", 0x7a2237),
            Map.entry("navy", 0x22357a),
            Map.entry("olive", 0x80802b),
            Map.entry("orange", 0xe8862a),
            Map.entry("pink", 0xee9ab8),
            Map.entry("purple", 0x7d4aa3),
            Map.entry("red", 0xc93a32),
            Map.entry("silver", 0xc0c0c8),
            Map.entry("teal", 0x238a8a),
            Map.entry("violet", 0xa481d8),
            Map.entry("white", 0xf7f5ee),
            Map.entry("yellow", 0xecd23c)));

    /** Reads {@code #c93a32} or a common colour's name. */
    public static Reading<Colour> read(String text) {
        Matcher hex = HEX.matcher(text);
        Integer rgb = hex.matches() ? Integer.valueOf(hex.group(1), 16) : NAMED.get(Spelling.key(text));
        return rgb != null
                ? Reading.of(new Colour(rgb))
                : Reading.refused(Message.of("common.players.bad-colour")
                        .with("text", text)
                        .with("guess", Spelling.nearest(text, NAMED.keySet()).map(Words::new)));
    }

    public String hex() {
        return "#" + HexFormat.of().toHexDigits(rgb).substring(2);
    }
}
