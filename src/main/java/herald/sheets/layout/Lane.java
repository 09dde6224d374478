package herald.sheets.layout;

/**
 * A column to be written.
 *
 * @param width in characters; it is widened to suit the cells, up to a point
 * @param look that of the rows that the moderator adds
 * @param offers its drop-down, which never stops anything else being typed
 * @param tip shown when its heading is selected
 */
public record Lane(Box heading, int width, Look look, Offers offers, String tip) {
    public static Lane plain(String heading, int width) {
        return new Lane(Look.HEADING.box(heading), width, Look.ENTRY, Offers.NONE, "");
    }

    boolean isHint() {
        return heading.look().equals(Look.HINT_HEADING);
    }

    public static Lane hint(String heading, int width) {
        return new Lane(Look.HINT_HEADING.box(heading), width, Look.ENTRY, Offers.NONE, "");
    }
}
