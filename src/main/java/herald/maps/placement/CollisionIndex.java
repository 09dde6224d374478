package herald.maps.placement;

import herald.maps.svg.Box;
import java.util.Arrays;
import org.apache.commons.lang3.ArrayUtils;
import org.locationtech.jts.math.MathUtil;

/** The boxes that are already on the map, indexed by grid square so that a look-up is quick on any board. */
final class CollisionIndex {
    /** Costs are in pixels: a label or counter moves up to this much further to avoid a collision. */
    private static final double COLLISION = 4000;

    private static final double SQUARE = 64;

    /** An occupied box. Its edges are stored as fields, because comparing them is the innermost loop of every search. */
    private record Claim(Box box, double left, double top, double right, double bottom, double cost) {}

    private final Box bounds;
    private final int columns;
    private final int rows;
    private final Claim[][] squares;

    CollisionIndex(Box bounds) {
        this.bounds = bounds;
        columns = (int) (bounds.width() / SQUARE) + 1;
        rows = (int) (bounds.height() / SQUARE) + 1;
        squares = new Claim[columns * rows][];
        Arrays.fill(squares, new Claim[0]);
    }

    /** Makes a copy that can be added to without changing the original. */
    CollisionIndex(CollisionIndex original) {
        bounds = original.bounds;
        columns = original.columns;
        rows = original.rows;
        squares = original.squares.clone();
    }

    /** Reserves a box that nothing may cover. */
    void claim(Box box) {
        claim(box, COLLISION);
    }

    void claim(Box box, double cost) {
        Claim claim = new Claim(box, box.left(), box.top(), box.right(), box.bottom(), cost);
        for (int row = row(box.top()); row <= row(box.bottom()); row++) {
            for (int column = column(box.left()); column <= column(box.right()); column++) {
                squares[row * columns + column] = ArrayUtils.add(squares[row * columns + column], claim);
            }
        }
    }

    /** Returns the cost of the first collision found, or else the highest cost among the claims that the box overlaps. */
    public double cost(Box box) {
        double left = box.left();
        double top = box.top();
        double right = box.right();
        double bottom = box.bottom();
        if (left < bounds.left() - 0.1
                || top < bounds.top() - 0.1
                || right > bounds.right() + 0.1
                || bottom > bounds.bottom() + 0.1) {
            return 3 * COLLISION;
        }
        double worst = 0;
        int firstColumn = column(left);
        int lastColumn = column(right);
        for (int row = row(top), lastRow = row(bottom); row <= lastRow; row++) {
            for (int column = firstColumn; column <= lastColumn; column++) {
                for (Claim claim : squares[row * columns + column]) {
                    if (left < claim.right && claim.left < right && top < claim.bottom && claim.top < bottom) {
                        worst = Math.max(worst, cost(box, claim));
                        if (worst >= COLLISION / 2) {
                            return worst;
                        }
                    }
                }
            }
        }
        return worst;
    }

    /** Tells whether the box covers something that must stay clear. Merely touching it does not count. */
    boolean collides(Box box) {
        return cost(box.grown(-0.1)) >= COLLISION / 2;
    }

    private static double cost(Box box, Claim claim) {
        double across = Math.min(box.right(), claim.right) - Math.max(box.left(), claim.left);
        double down = Math.min(box.bottom(), claim.bottom) - Math.max(box.top(), claim.top);
        double overlap = across * down;
        return overlap <= 0 ? 0 : claim.cost * (0.5 + overlap / Math.min(box.area(), claim.box.area()));
    }

    private int column(double x) {
        return MathUtil.clamp((int) ((x - bounds.left()) / SQUARE), 0, columns - 1);
    }

    private int row(double y) {
        return MathUtil.clamp((int) ((y - bounds.top()) / SQUARE), 0, rows - 1);
    }
}
