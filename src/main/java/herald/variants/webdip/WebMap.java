package herald.variants.webdip;

import herald.game.board.Colour;
import herald.game.board.Point;
import herald.maps.geometry.grid.LabelGrid;
import herald.maps.geometry.grid.OutlineTracer;
import herald.maps.geometry.grid.Patches;
import herald.maps.geometry.grid.RegionGrower;
import herald.maps.geometry.picture.Bitmap;
import herald.maps.svg.PathData;
import herald.maps.svg.SvgTag;
import herald.variants.source.DraftProvince;
import herald.variants.source.VariantDraft;
import herald.variants.source.VariantSetting;
import herald.variants.webdip.WebBoard.TerritoryRow;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Geometry;

/**
 * Makes {@code map.svg} from a variant's pictures: the artwork with its key colours repainted, a hidden shape for each
 * province, and a hidden dot wherever the author put a unit.
 */
final class WebMap {
    private static final int PLAIN_SEA = 0xc5dfea;
    private static final int PLAIN_LAND = 0xf6f1e3;
    private static final int WHITE = 0xffffff;

    /** Shapes grow by this many pixels, so that they meet in the middle of the line between them. */
    private static final double BORDER_WIDTH = 2.5;

    private static final int LOOK_AROUND = 5;
    private static final double WELL_KEYED = 0.6;

    private final WebPictures.Layers pictures;
    private final WebBoard board;

    private final VariantDraft draft;
    private final List<TerritoryRow> provinces;
    private final int[] colours;
    private final Function<TerritoryRow, Point> position;

    /** For each pixel, its entry in its picture's palette. Two entries may have the same colour. */
    private final LabelGrid keys;

    /**
     * Picks the first picture and coordinate columns for which over 60% of the land provinces have their own key colour, or else the best.
     * Some variants fill in only one of their maps.
     */
    static Optional<WebMap> best(List<WebPictures.Layers> maps, WebBoard board, VariantDraft draft) {
        List<Function<TerritoryRow, Point>> columns = List.of(TerritoryRow::at, TerritoryRow::small);
        WebMap best = null;
        for (WebPictures.Layers pictures : maps) {
            for (Function<TerritoryRow, Point> position : columns) {
                WebMap map = new WebMap(pictures, position, board, draft);
                best = best == null || map.keyedShare() > best.keyedShare() ? map : best;
                if (best.keyedShare() > WELL_KEYED) {
                    return Optional.of(best);
                }
            }
        }
        return Optional.ofNullable(best);
    }

    private double keyedShare() {
        List<TerritoryRow> land = provinces.stream().filter(row -> !row.sea()).toList();
        return (double) land.stream().map(row -> keys.get(seed(row))).distinct().count() / Math.max(1, land.size());
    }

    private WebMap(
            WebPictures.Layers pictures, Function<TerritoryRow, Point> position, WebBoard board, VariantDraft draft) {
        this.position = position;
        this.pictures = pictures;
        this.board = board;

        this.draft = draft;
        keys = new LabelGrid(
                pictures.sheets().get(0).getWidth(), pictures.sheets().get(0).getHeight());
        colours = new int[keys.size()];
        provinces = board.rows().stream()
                .filter(row -> row.site().coast().isEmpty())
                .toList();

        Arrays.fill(colours, PLAIN_SEA);
        for (int sheet = pictures.sheets().size() - 1; sheet >= 0; sheet--) {
            lay(pictures.sheets().get(sheet), sheet);
        }
    }

    private void lay(BufferedImage sheet, int number) {
        boolean indexed = sheet.getColorModel() instanceof IndexColorModel;
        for (int y = 0; y < Math.min(keys.height(), sheet.getHeight()); y++) {
            for (int x = 0; x < Math.min(keys.width(), sheet.getWidth()); x++) {
                int argb = sheet.getRGB(x, y);
                if (argb >>> 24 > 0 || number == pictures.sheets().size() - 1) {
                    keys.set(
                            keys.cell(x, y),
                            number << 24 | (indexed ? sheet.getRaster().getSample(x, y, 0) : argb & WHITE));
                    colours[keys.cell(x, y)] = argb >>> 24 > 0 ? argb & WHITE : PLAIN_SEA;
                }
            }
        }
    }

    String svg() {
        int[] seeds = provinces.stream().mapToInt(this::seed).toArray();
        StringBuilder hidden = new StringBuilder();
        SortedMap<Integer, Geometry> shapes = OutlineTracer.trace(regions(seeds), 1, 0.6, any -> false);
        for (int number = 0; number < provinces.size(); number++) {
            TerritoryRow row = provinces.get(number);
            Geometry shape = shapes.get(number);
            SvgTag tag = shape == null
                    ? SvgTag.circle(keys.centre(seeds[number]), LOOK_AROUND)
                    : SvgTag.path(PathData.of(shape)).set("fill-rule", "evenodd");
            hidden.append(tag.set("data-name", row.site().province().code).alone())
                    .append('\n');
        }
        board.rows()
                .forEach(row -> hidden.append(SvgTag.circle(position.apply(row), 1)
                                .set("data-name", "unit " + row.site().code())
                                .alone())
                        .append('\n'));
        if (pictures.names().isPresent()) {
            draft.set(VariantSetting.MAP_NAMES, "no");
            draft.set(VariantSetting.MAP_CENTRES, "no");
        }
        SvgTag image = new SvgTag("image")
                .size(keys.width(), keys.height())
                .set("xlink:href", new Bitmap(painted(seeds)).dataUrl(keys.width()));
        return new SvgTag("svg")
                .set("xmlns", "http://www.w3.org/2000/svg")
                .set("xmlns:xlink", "http://www.w3.org/1999/xlink")
                .set("viewBox", "0 0 " + keys.width() + " " + keys.height())
                .around("\n" + image.alone() + "\n"
                        + SvgTag.group().set("display", "none").around("\n" + hidden));
    }

    /**
     * Returns the pixel that identifies a province. The site never paints a sea, so a sea's point may lie on a line or a letter, and is
     * moved to the commonest colour nearby.
     */
    private int seed(TerritoryRow row) {
        int cell = keys.cell(position.apply(row).x(), position.apply(row).y());
        if (!row.sea()) {
            return cell;
        }
        Map<Integer, List<Integer>> near = new TreeMap<>();
        keys.around(
                keys.x(cell),
                keys.y(cell),
                LOOK_AROUND,
                other -> near.computeIfAbsent(keys.get(other), any -> new ArrayList<>())
                        .add(other));
        List<Integer> commonest = Collections.max(near.values(), Comparator.comparingInt(List::size));
        return commonest.contains(cell) ? cell : commonest.get(commonest.size() / 2);
    }

    /**
     * Assigns pixels to provinces. A province with its own key colour gets every pixel of that colour. Provinces that share one, as seas
     * do, are flood-filled from their points.
     */
    private LabelGrid regions(int[] seeds) {
        Map<Integer, List<Integer>> byKey = IntStream.range(0, seeds.length)
                .filter(this::isPlayed)
                .boxed()
                .collect(Collectors.groupingBy(number -> keys.get(seeds[number])));
        LabelGrid regions = keys.map(cell -> {
            List<Integer> owners = byKey.get(keys.get(cell));
            return owners != null && owners.size() == 1 ? owners.get(0) : LabelGrid.BLANK;
        });
        Deque<Integer> front = new ArrayDeque<>();
        byKey.values().stream()
                .filter(owners -> owners.size() > 1)
                .flatMap(List::stream)
                .sorted()
                .forEach(number -> {
                    regions.set(seeds[number], number);
                    front.add(seeds[number]);
                });
        while (!front.isEmpty()) {
            int cell = front.remove();
            keys.beside(cell, next -> {
                if (regions.get(next) == LabelGrid.BLANK && keys.get(next) == keys.get(cell)) {
                    regions.set(next, regions.get(cell));
                    front.add(next);
                }
            });
        }
        LabelGrid grown = RegionGrower.from(regions, cell -> regions.get(cell) != LabelGrid.BLANK)
                .run(BORDER_WIDTH)
                .owners();
        return new Patches(grown).absorb(gap -> gap.label() == LabelGrid.BLANK && gap.size() < keys.size() / 5000);
    }

    private boolean isPlayed(int number) {
        return provinces.get(number).site().province().kind != DraftProvince.Kind.IMPASSABLE;
    }

    /**
     * Repaints the land in a pale colour, so that a holder's tint shows accurately. Seas with key colours are repainted too, and the names
     * are drawn on top.
     */
    private BufferedImage painted(int[] seeds) {
        Map<Integer, Integer> paint = new HashMap<>();
        int[] seas = IntStream.range(0, seeds.length)
                .filter(number -> provinces.get(number).sea())
                .map(number -> seeds[number])
                .toArray();
        Set<Integer> seaKeys = IntStream.of(seas).map(keys::get).boxed().collect(Collectors.toSet());
        if (2 * IntStream.of(seas).map(cell -> colours[cell]).distinct().count() > Math.max(4, seas.length)) {
            seaKeys.forEach(key -> paint.put(key, PLAIN_SEA));
        }
        for (int number = 0; number < seeds.length; number++) {
            int key = keys.get(seeds[number]);
            if (!seaKeys.contains(key) && (isPlayed(number) || !paint.containsKey(key))) {
                paint.put(key, isPlayed(number) ? PLAIN_LAND : fixedColour(provinces.get(number)));
            }
        }
        BufferedImage painted = new BufferedImage(keys.width(), keys.height(), BufferedImage.TYPE_INT_RGB);
        for (int cell = 0; cell < keys.size(); cell++) {
            painted.setRGB(keys.x(cell), keys.y(cell), paint.getOrDefault(keys.get(cell), colours[cell]));
        }
        pictures.names().ifPresent(names -> overlay(painted, names));
        return painted;
    }

    /** The colour of a territory that is not in play. It keeps its owner's colour, because it may be a box in the map's legend. */
    private int fixedColour(TerritoryRow row) {
        return draft.powers.stream()
                .filter(power -> row.owner().equals(Optional.of(power.name())))
                .flatMap(power -> Stream.ofNullable(power.colour()))
                .findFirst()
                .map(Colour::rgb)
                .orElse(PLAIN_LAND);
    }

    /** Draws the names over the map. Like the site, this treats white as transparent, unless the picture has its own transparency. */
    private static void overlay(BufferedImage map, BufferedImage names) {
        int width = Math.min(map.getWidth(), names.getWidth());
        int height = Math.min(map.getHeight(), names.getHeight());
        int[] pixels = names.getRGB(0, 0, width, height, null, 0, width);
        if (IntStream.of(pixels).filter(argb -> argb == -1).count() > pixels.length / 4) {
            Arrays.setAll(pixels, cell -> pixels[cell] == -1 ? 0 : pixels[cell]);
        }
        BufferedImage clear = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        clear.setRGB(0, 0, width, height, pixels, 0, width);
        Graphics2D pen = map.createGraphics();
        pen.drawImage(clear, 0, 0, null);
        pen.dispose();
    }
}
