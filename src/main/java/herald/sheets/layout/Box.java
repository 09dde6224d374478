package herald.sheets.layout;

import java.util.List;

/**
 * A cell to be written.
 *
 * @param offers a drop-down of its own, in place of its column's
 */
public record Box(String text, Look look, List<String> offers) {
    public Box offering(List<String> others) {
        return new Box(text, look, List.copyOf(others));
    }
}
