package herald.game;

import java.util.Locale;

/** A step of a turn, written as its sheet's path: {@code turn-003/fall}. */
public record Step(int turn, String name) {
    public static String folder(int turn) {
        return String.format(Locale.ROOT, "turn-%03d", turn);
    }

    public String folder() {
        return folder(turn);
    }

    @Override
    public String toString() {
        return folder() + "/" + name;
    }
}
