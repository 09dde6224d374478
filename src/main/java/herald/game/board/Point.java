package herald.game.board;

/** A position or a size, in the board's own units. */
public record Point(double x, double y) {
    public static final Point ORIGIN = new Point(0, 0);
}
