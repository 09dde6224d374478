package herald.sheets.layout;

import java.util.List;

/**
 * A sheet to be written. A row of one title or sentence runs across all the columns.
 *
 * @param above the rows over the headings
 * @param frozen whether the headings stay in view, as on a sheet to be filled in and not just read
 */
public record Page(String name, List<List<Box>> above, List<Lane> lanes, List<List<Box>> rows, boolean frozen) {
    private static final int WIDEST = 48;
    private static final float LINE_POINTS = 14.5f;
    private static final float TALLEST_POINTS = 400;

    /** From 0. */
    int headingRow() {
        return above.size();
    }

    /** Counted in characters, since a machine may have no fonts to measure with. */
    int[] widths() {
        int[] widths = lanes.stream()
                .mapToInt(lane -> Math.max(
                        lane.width(), Math.min(WIDEST, lane.heading().text().length() + 4)))
                .toArray();
        for (List<Box> row : rows) {
            for (int i = 0; i < row.size() && i < widths.length && !runsAcross(row); i++) {
                int longest =
                        row.get(i).text().lines().mapToInt(String::length).max().orElse(0);
                widths[i] = Math.max(widths[i], Math.min(WIDEST, longest + 3));
            }
        }
        return widths;
    }

    static boolean runsAcross(List<Box> row) {
        return row.size() == 1
                && (row.get(0).look().role() == Look.Role.TITLE
                        || row.get(0).look().role() == Look.Role.PROSE);
    }

    /** No program fits a row's height to a merged cell. */
    static float heightAcross(Box box, int width) {
        float line = box.look().role() == Look.Role.TITLE ? LINE_POINTS * 1.5f : LINE_POINTS;
        return Math.min(TALLEST_POINTS, 4 + line * (1 + box.text().length() * 21 / 20 / width));
    }
}
