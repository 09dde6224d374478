package herald.campaign.ledger;

import static herald.campaign.ledger.LedgerWriter.group;

import herald.game.Survey;
import herald.game.board.Point;
import herald.game.board.Spot;
import herald.game.report.Figure;
import herald.game.scene.Arrow;
import herald.game.scene.Caption;
import herald.game.scene.Footprint;
import herald.game.scene.Holding;
import herald.game.scene.Icon;
import herald.game.scene.Marker;
import herald.game.scene.Scene;
import herald.game.text.ForceId;
import java.util.List;

/** Writes and reads scenes and surveys in the ledger. */
final class SceneLines {
    private SceneLines() {}

    static void write(LedgerWriter out, String part, Survey survey) {
        out.part(part + " figures");
        survey.figures()
                .forEach(figure ->
                        out.line(figure.player(), figure.name(), figure.measure(), figure.amount(), figure.audience()));
        ReportLines.write(out, part + " records", survey.records());
        write(out, part, survey.scene());
    }

    static Survey survey(LedgerReader in, String part) {
        List<Figure> figures = in.each(
                part + " figures",
                Figure.class,
                line -> new Figure(
                        line.player(),
                        line.message(),
                        line.choice(Figure.Measure.class),
                        line.number(),
                        line.audience()));
        return new Survey(figures, ReportLines.read(in, part + " records"), scene(in, part));
    }

    static void write(LedgerWriter out, String part, Scene scene) {
        out.part(part + " holdings");
        scene.holdings()
                .forEach(holding -> out.line(holding.place(), holding.players(), holding.tenure(), holding.audience()));
        out.part(part + " markers");
        for (Marker marker : scene.markers()) {
            Footprint ground = marker.footprint();
            out.line(
                    fields(marker.at()),
                    marker.icon(),
                    marker.player(),
                    marker.title(),
                    marker.badge(),
                    marker.force(),
                    marker.state(),
                    ground == null
                            ? null
                            : group(
                                    ground.width(),
                                    ground.depth(),
                                    ground.facing(),
                                    ground.ranks(),
                                    ground.arc(),
                                    ground.range()),
                    marker.audience());
        }
        out.part(part + " arrows");
        for (Arrow arrow : scene.arrows()) {
            out.line(
                    arrow.kind(),
                    arrow.path().stream().map(SceneLines::fields).toList(),
                    arrow.player(),
                    arrow.title(),
                    arrow.failed(),
                    arrow.audience());
        }
        out.part(part + " captions");
        scene.captions().forEach(caption -> out.line(caption.text(), caption.audience()));
    }

    static Scene scene(LedgerReader in, String part) {
        return new Scene(
                in.each(
                        part + " holdings",
                        Holding.class,
                        line -> new Holding(
                                line.place(),
                                line.list(LineFields::player),
                                line.choice(Holding.Tenure.class),
                                line.audience())),
                in.each(part + " markers", Marker.class, SceneLines::marker),
                in.each(
                        part + " arrows",
                        Arrow.class,
                        line -> new Arrow(
                                line.choice(Arrow.Kind.class),
                                line.list(SceneLines::spot),
                                line.player(),
                                line.value(),
                                line.yes(),
                                line.audience())),
                in.each(part + " captions", Caption.class, line -> new Caption(line.message(), line.audience())));
    }

    private static Marker marker(LineFields line) {
        return new Marker(
                spot(line),
                line.choice(Icon.class),
                line.orNull(LineFields::player),
                line.value(),
                line.text(),
                line.orNull(force -> (ForceId) force.value()),
                line.choice(Marker.State.class),
                line.orNull(ground -> footprint(ground.group())),
                line.audience());
    }

    private static Footprint footprint(LineFields ground) {
        return new Footprint(
                ground.number(),
                ground.number(),
                ground.number(),
                ground.list(LineFields::whole),
                ground.number(),
                ground.number());
    }

    private static List<?> fields(Spot spot) {
        Point point = spot.point();
        return group(spot.place(), spot.coast(), point == null ? null : List.of(point.x(), point.y()));
    }

    private static Spot spot(LineFields line) {
        LineFields spot = line.group();
        return new Spot(spot.orNull(LineFields::place), spot.text(), spot.orNull(point -> point(point.group())));
    }

    private static Point point(LineFields point) {
        return new Point(point.number(), point.number());
    }
}
