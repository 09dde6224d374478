package herald.publish.context;

import herald.engine.history.CampaignInfo;
import herald.game.board.Board;
import herald.game.board.Layout;
import herald.game.board.Place;
import herald.game.board.Spot;
import herald.game.table.Cell;
import herald.game.table.Faults;
import herald.game.table.Settings;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.Spelling;
import herald.game.text.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The maps that the settings ask for.
 *
 * @param battles whether each battle gets a close-up
 * @param fronts whether crowded fronts get close-ups
 * @param closeUps the places and regions that get a close-up in each step
 */
public record MapSettings(
        boolean svg, boolean png, boolean gif, boolean battles, boolean fronts, List<Focus> closeUps) {
    private static final List<String> FORMATS = List.of("svg", "png", "gif", "none");
    private static final String BATTLES = "battles";

    /** The place or region that a close-up shows. */
    public record Focus(String name, List<Spot> spots) {}

    public static MapSettings read(CampaignInfo info, Faults faults) {
        Cell typed = info.rulebook().setting(Settings.MAP_FORMATS);
        List<String> formats = Spelling.words(typed.text()).stream()
                .filter(word -> !word.equals("and"))
                .map(word -> new Cell(word, typed.at()).choice(FORMATS, faults))
                .toList();
        boolean battles = false;
        boolean fronts = true;
        Map<String, Focus> closeUps = new LinkedHashMap<>();
        for (Cell cell : info.rulebook().setting(Settings.CLOSE_UPS).list()) {
            if (Spelling.same(cell.text(), BATTLES) || Spelling.same(cell.text(), "battle")) {
                battles = true;
            } else if (Spelling.same(cell.text(), "none")) {
                fronts = false;
            } else {
                focus(cell, info.board(), faults)
                        .ifPresent(focus -> closeUps.putIfAbsent(Spelling.key(focus.name()), focus));
            }
        }
        if (info.board().places().isEmpty() && info.board().layout().style() != Layout.Style.TABLE) {
            return new MapSettings(false, false, false, false, false, List.of());
        }
        return new MapSettings(
                formats.contains("svg"),
                formats.contains("png"),
                formats.contains("gif"),
                battles,
                fronts,
                List.copyOf(closeUps.values()));
    }

    private static Optional<Focus> focus(Cell cell, Board board, Faults faults) {
        List<Place> region = board.places().stream()
                .filter(place -> Spelling.same(place.region(), cell.text()))
                .toList();
        if (!region.isEmpty()) {
            return Optional.of(new Focus(
                    region.get(0).region(),
                    region.stream().map(place -> Spot.of(place.id())).toList()));
        }
        Optional<PlaceId> place = board.names().lookUp(cell.text());
        if (place.isEmpty()) {
            List<String> names = Stream.concat(
                            Stream.of(BATTLES),
                            board.places().stream().flatMap(one -> Stream.of(one.name(), one.region())))
                    .filter(name -> !name.isEmpty())
                    .toList();
            Message unknown = Message.of("publish.fault.close-up").with("text", cell.text());
            faults.add(
                    cell.at(),
                    unknown.with("guess", Spelling.nearest(cell.text(), names).map(Words::new)));
        }
        return place.map(id -> new Focus(board.nameOf(id), List.of(Spot.of(id))));
    }
}
