package herald.game.board;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** The colours of players who have not chosen one. */
public final class Palette {
    private static final List<Integer> COLOURS = List.of(
            0xc93a32, 0x3b6fc4, 0xecd23c, 0x1f5c3a, 0x8fc3ea, 0x7d4aa3, 0xe8862a, 0x33333a, 0xee9ab8, 0x238a8a,
            0x7a2237, 0x9fd48a, 0x22357a, 0x8a5a33, 0xc0c0c8, 0xa481d8);

    private Palette() {}

    /** The first colour that has been given out least often. */
    public static Colour next(Collection<Colour> taken) {
        return COLOURS.stream()
                .map(Colour::new)
                .min(Comparator.comparingInt(colour -> Collections.frequency(taken, colour)))
                .orElseThrow();
    }
}
