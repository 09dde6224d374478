package herald.maps.layout;

import static java.util.Objects.requireNonNull;

import herald.game.board.Point;
import herald.game.board.Symbol;
import herald.game.scene.Footprint;
import herald.game.scene.Marker;
import herald.game.text.ForceId;
import herald.game.text.PlaceId;
import herald.maps.svg.Box;
import herald.maps.svg.Vectors;
import herald.maps.type.Face;
import herald.maps.type.Label;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Stands one scene's markers on the board. Those in a crowded place first lose their names and then shrink. */
public final class Muster {
    /** One way to draw all the markers of a place, and what it gives up. */
    private record Form(double size, boolean named, double handicap) {}

    private record Trial(List<Piece> pieces, double penalty) {}

    private static final List<Form> FORMS = List.of(
            new Form(1, true, 0),
            new Form(0.85, true, 16),
            new Form(1, false, 18),
            new Form(0.85, false, 34),
            new Form(0.72, false, 58),
            new Form(0.6, false, 95),
            new Form(0.5, false, 150),
            new Form(0.4, false, 260));
    private static final double NAME_SIZE = 12.5;
    private static final double WIDEST_NAME = 76;
    private static final double SEARCH_LIMIT = 400;
    private static final double GRID_FROM = 16;

    private final Plan plan;
    private final Crowd crowd;
    private final List<Piece> pieces = new ArrayList<>();

    /** On a table, a marker may stand at a measured point; elsewhere there is no table and such a one is left out. */
    public static List<Piece> of(List<Marker> markers, Plan plan, @Nullable Tabletop table) {
        Muster muster = new Muster(plan);
        if (table != null) {
            muster.deploy(
                    markers.stream()
                            .filter(marker -> marker.at().point() != null)
                            .toList(),
                    table);
        }
        Map<PlaceId, List<Marker>> byPlace = new HashMap<>();
        markers.stream()
                .filter(marker -> marker.at().point() == null)
                .forEach(marker -> byPlace.computeIfAbsent(marker.at().place(), place -> new ArrayList<>())
                        .add(marker));
        for (Plot plot : plan.plots()) {
            List<Marker> here = byPlace.get(plot.place().id());
            if (here != null) {
                here.sort(Comparator.comparingInt(Muster::precedence));
                muster.stand(here, plot);
            }
        }
        muster.pieces.replaceAll(muster::nameIfThereIsRoom);
        return List.copyOf(muster.pieces);
    }

    private Muster(Plan plan) {
        this.plan = plan;
        crowd = plan.crowd();
    }

    /** Live forces get the best room, so that they stay put when a step's signs are added. */
    private static int precedence(Marker marker) {
        int kind = switch (marker.icon()) {
            case TOWN, CITY, CAPITAL, RAZED, GARRISON, OUTPOST -> 2;
            case BATTLE, SIEGE, BLOCKADE, STAND_OFF -> 3;
            case INCOME, MUD, SNOW, SANDSTORM, STORM -> 4;
            default -> 0;
        };
        return kind + (marker.state() == Marker.State.LOST || marker.state() == Marker.State.RETREATING ? 1 : 0);
    }

    private void stand(List<Marker> markers, Plot plot) {
        boolean anyNamed = markers.stream().anyMatch(marker -> marker.force() != null);
        Trial best = null;
        for (Form form : FORMS) {
            double handicap = form.handicap() - (anyNamed ? 0 : FORMS.get(2).handicap());
            // A horde is only worth trying small.
            boolean hopeless = markers.size() > GRID_FROM && form.size() > 0.5;
            if ((anyNamed || !form.named()) && !hopeless && (best == null || handicap < best.penalty())) {
                Trial trial = attempt(markers, plot, form, handicap);
                best = best == null || trial.penalty() < best.penalty() ? trial : best;
            }
        }
        requireNonNull(best).pieces().forEach(this::add);
    }

    private Trial attempt(List<Marker> markers, Plot plot, Form form, double handicap) {
        // The moderator knows best where his nudge has put them.
        Bounds bounds = plan.limits(plot.place().id())
                .eased(plot.place().nudges().markers().equals(Point.ORIGIN) ? 1 : 0);
        List<Piece> stood = new ArrayList<>();
        List<Box> taken = new ArrayList<>();
        double worst = 0;
        for (Marker marker : markers) {
            Piece piece = Piece.of(marker, plan.scale() * form.size());
            if (form.named() && marker.force() != null) {
                piece = piece.over(shortName(marker.force(), plan.scale() * Math.max(0.92, form.size())));
            }
            Point wish = wish(marker, plot);
            Box wanted = piece.extent().moved(wish.x(), wish.y());
            Berth berth = Berth.near(wanted, plan.scale(), SEARCH_LIMIT, box -> {
                double cost = bounds.cost(box);
                for (Box other : taken) {
                    cost += Crowd.cost(box, other, Crowd.COLLISION);
                }
                return cost + crowd.cost(box);
            });
            stood.add(piece.moved(
                    berth.box().left() - piece.extent().left(),
                    berth.box().top() - piece.extent().top()));
            taken.add(berth.box());
            worst = Math.max(
                    worst,
                    berth.penalty() + (plan.isPointToPoint() ? Math.max(0, berth.distance() - Plan.COUNTER) : 0));
        }
        return new Trial(stood, handicap + worst);
    }

    private Point wish(Marker marker, Plot plot) {
        Point coast = plot.site().coasts().get(marker.at().coast());
        if (coast != null) {
            return plan.nudged(coast, plot.place().nudges().markers());
        }
        boolean besideSymbol = plan.isPointToPoint()
                || (precedence(marker) >= 2
                        && plot.symbol() != null
                        && plot.place().symbol() != Symbol.SUPPLY_CENTRE);
        return besideSymbol
                ? plan.nudged(plot.site().anchor(), plot.place().nudges().markers())
                : plot.stand();
    }

    /** Units lie exactly where they were measured. Names and loose counters then fit in around them. */
    private void deploy(List<Marker> markers, Tabletop table) {
        List<Piece> units = new ArrayList<>();
        for (Marker marker : markers) {
            Footprint ground = marker.footprint();
            if (ground != null) {
                Point centre = table.pixels(requireNonNull(marker.at().point()));
                Box box = table.extent(centre, ground);
                units.add(new Piece(marker, box, centre, 1, null));
                crowd.claim(box.grown(3));
            }
        }
        for (Marker marker : markers) {
            if (marker.footprint() == null) {
                Point at = table.pixels(requireNonNull(marker.at().point()));
                Piece piece = Piece.of(marker, 0.9);
                Box found = Berth.near(piece.box().moved(at.x(), at.y()), 1, Plan.COUNTER, crowd::cost)
                        .box();
                units.add(piece.moved(
                        found.left() - piece.box().left(),
                        found.top() - piece.box().top()));
                crowd.claim(found);
            }
        }
        units.forEach(unit -> pieces.add(nameOnTable(unit)));
    }

    private Piece nameOnTable(Piece unit) {
        ForceId force = unit.marker().force();
        if (force == null) {
            return unit;
        }
        String badge = unit.marker().footprint() == null ? "" : unit.marker().badge();
        Label line = Label.fitted(badge.isBlank() ? force.name() : force.name() + " · " + badge, Face.BOLD, 18, 260);
        Label best = line;
        double least = Double.MAX_VALUE;
        // Behind the unit, since its front is where the arrows are.
        Footprint ground = unit.marker().footprint();
        Point rear = Vectors.ahead(unit.centre(), ground == null ? 180 : ground.facing() + 180, 9);
        for (Label form : List.of(
                line, line.broken().orElse(line), line.broken().orElse(line).sized(14))) {
            Berth berth = Berth.near(
                    form.at(rear).box().grown(1),
                    1.5,
                    SEARCH_LIMIT,
                    box -> crowd.cost(box)
                            + Math.abs(box.centre().x() - unit.centre().x()) / 4);
            double cost = berth.cost() + (line.size() - form.size()) * 6;
            if (cost < least) {
                least = cost;
                best = form.at(berth.box().centre());
            }
        }
        crowd.claim(best.box().grown(2));
        return unit.named(best);
    }

    private void add(Piece piece) {
        pieces.add(piece);
        crowd.claim(piece.box());
        if (piece.name() != null) {
            crowd.claim(piece.name().box());
        }
    }

    private Piece nameIfThereIsRoom(Piece piece) {
        ForceId force = piece.marker().force();
        PlaceId place = piece.marker().at().place();
        if (piece.name() != null || force == null || place == null) {
            return piece;
        }
        Piece named = piece.over(shortName(force, plan.scale() * 0.92));
        Box name = requireNonNull(named.name()).box();
        if (crowd.cost(name.grown(-0.1)) >= Crowd.COLLISION / 2
                || plan.limits(place).cost(name) > 90) {
            return piece;
        }
        crowd.claim(name);
        return named;
    }

    /** Godfrey of Bouillon is Godfrey on the map; his title has the rest. */
    private static Label shortName(ForceId force, double scale) {
        String name = force.name().strip();
        while (Face.BOLD.width(name, NAME_SIZE) > WIDEST_NAME
                && name.lastIndexOf(' ') > 3
                && !Character.isDigit(name.charAt(name.length() - 1))) {
            do {
                name = name.substring(0, name.lastIndexOf(' ')).stripTrailing();
            } while (name.lastIndexOf(' ') > 0 && Character.isLowerCase(name.charAt(name.lastIndexOf(' ') + 1)));
        }
        Label label = Label.of(name, Face.BOLD, NAME_SIZE);
        if (label.box().width() > WIDEST_NAME) {
            label = label.broken()
                    .filter(broken -> broken.box().width() <= WIDEST_NAME)
                    .orElse(Label.fitted(name, Face.BOLD, NAME_SIZE, WIDEST_NAME));
        }
        return label.sized(label.size() * scale);
    }
}
