package herald.maps.geometry.coastline;

import herald.game.board.Point;
import herald.maps.geometry.layout.PageFit;
import java.awt.geom.AffineTransform;
import java.util.Collection;
import java.util.DoubleSummaryStatistics;
import java.util.function.UnaryOperator;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;

/**
 * An equirectangular projection, whose shapes are true at the board's middle latitude.
 *
 * @param longitudeScale the length of a degree of longitude divided by that of a degree of latitude
 */
public record Projection(double longitudeScale) {
    public static Projection around(Collection<Point> degrees) {
        DoubleSummaryStatistics north = degrees.stream().mapToDouble(Point::y).summaryStatistics();
        return new Projection(Math.max(0.2, StrictMath.cos(Math.toRadians((north.getMin() + north.getMax()) / 2))));
    }

    /** Whether a point is a valid longitude and latitude. Longitudes may exceed 180, for a board that spans the date line. */
    public static boolean isInDegrees(Point at) {
        return Math.abs(at.x()) <= 360 && Math.abs(at.y()) <= 90.001;
    }

    public Point project(Point degrees) {
        return new Point(degrees.x() * longitudeScale, -degrees.y());
    }

    /** Returns the conversion from degrees to the pixels of a page that was fitted around projected points. */
    public UnaryOperator<Coordinate> onto(PageFit page) {
        AffineTransform fit = page.fit();
        return at -> new Coordinate(
                fit.getTranslateX() + fit.getScaleX() * at.x * longitudeScale,
                fit.getTranslateY() - fit.getScaleY() * at.y);
    }

    /** Returns the range of longitude and latitude that a fitted page shows. */
    public Envelope view(PageFit page) {
        AffineTransform fit = page.fit();
        double across = fit.getScaleX() * longitudeScale;
        return new Envelope(
                -fit.getTranslateX() / across,
                (page.width() - fit.getTranslateX()) / across,
                fit.getTranslateY() / fit.getScaleY(),
                (fit.getTranslateY() - page.height()) / fit.getScaleY());
    }
}
