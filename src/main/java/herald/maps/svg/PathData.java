package herald.maps.svg;

import herald.game.board.Point;
import herald.maps.geometry.shapes.Shapes;
import java.awt.Shape;
import java.awt.geom.PathIterator;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineString;

/** Writes path data in as few characters as possible, since outlines are most of a map's bytes. */
public final class PathData {
    /** Coasts and borders are rounded to whole pixels. Half pixels would take 50% more bytes. */
    public static final double GEOGRAPHY = 1;

    /** The count of numbers in each kind of {@link PathIterator} segment. */
    private static final int[] OPERANDS = {2, 2, 4, 6, 0};

    private final StringBuilder data = new StringBuilder();
    private final long grain;
    private long x;
    private long y;
    private char command;
    private boolean afterFraction;
    private boolean afterLetter;

    /** Rounds every point to a tenth of a pixel. */
    public PathData() {
        this(0.1);
    }

    /** Rounds every point to a multiple of the grain, which is a hundredth of a pixel or more. */
    public PathData(double grain) {
        this.grain = Math.round(grain * 100);
    }

    public static String of(Geometry geometry) {
        return new PathData(GEOGRAPHY).add(geometry).toString();
    }

    public static String through(List<Point> points) {
        PathData path = new PathData().move(points.get(0));
        points.subList(1, points.size()).forEach(path::line);
        return path.toString();
    }

    /** Writes a shape in absolute coordinates, in which rounding errors do not add up at any precision. */
    public static String absolute(Shape shape, int decimals) {
        StringBuilder data = new StringBuilder();
        double[] at = new double[6];
        int last = -1;
        for (PathIterator step = shape.getPathIterator(null); !step.isDone(); step.next()) {
            int kind = step.currentSegment(at);
            data.append(kind == last && kind != PathIterator.SEG_MOVETO ? ' ' : "MLQCZ".charAt(kind));
            for (int i = 0; i < OPERANDS[kind]; i++) {
                data.append(i == 0 ? "" : " ").append(SvgTag.precise(at[i], decimals));
            }
            last = kind;
        }
        return data.toString();
    }

    public PathData add(Geometry geometry) {
        for (LineString line : Shapes.lines(geometry)) {
            Coordinate[] vertices = line.getCoordinates();
            boolean ring = geometry.getDimension() == 2;
            move(new Point(vertices[0].x, vertices[0].y));
            long startX = x;
            long startY = y;
            for (int i = 1; i < vertices.length - (ring ? 1 : 0); i++) {
                line(new Point(vertices[i].x, vertices[i].y));
            }
            if (ring) {
                letter('z');
                x = startX;
                y = startY;
            }
        }
        return this;
    }

    /** Starts a subpath. Moves are absolute, so that the data of several paths can be concatenated. */
    public PathData move(Point to) {
        x = snap(to.x());
        y = snap(to.y());
        letter('M');
        write(x);
        write(y);
        return this;
    }

    public PathData line(Point to) {
        if (!isAt(to)) {
            if (command != 'l') {
                letter('l');
            }
            write(snap(to.x()) - x);
            write(snap(to.y()) - y);
            x = snap(to.x());
            y = snap(to.y());
        }
        return this;
    }

    /** Adds a line, which continues the previous one if it starts where that ended. */
    public PathData segment(Point from, Point to) {
        return (data.isEmpty() || !isAt(from) ? move(from) : this).line(to);
    }

    @Override
    public String toString() {
        return data.toString();
    }

    private boolean isAt(Point point) {
        return snap(point.x()) == x && snap(point.y()) == y;
    }

    private long snap(double pixels) {
        return Math.round(pixels * 100 / grain) * grain;
    }

    private void letter(char kind) {
        data.append(kind);
        command = kind;
        afterLetter = true;
    }

    private void write(long hundredths) {
        String number = SvgTag.decimal(hundredths);
        boolean needsNoSpace = number.charAt(0) == '-' || (number.charAt(0) == '.' && afterFraction);
        if (!afterLetter && !needsNoSpace) {
            data.append(' ');
        }
        data.append(number);
        afterFraction = hundredths % 100 != 0;
        afterLetter = false;
    }
}
