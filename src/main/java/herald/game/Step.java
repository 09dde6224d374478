package herald.game;

/** A step of a turn, written as its sheet's path: {@code turn-003/fall}. */
public record Step(int turn, String name) {
    public static String folder(int turn) {
        String digits = Integer.toString(turn);
        return "turn-" + "0".repeat(Math.max(0, 3 - digits.length())) + digits;
    }

    public String folder() {
        return folder(turn);
    }

    @Override
    public String toString() {
        return folder() + "/" + name;
    }
}
