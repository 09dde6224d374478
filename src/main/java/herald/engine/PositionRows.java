package herald.engine;

import herald.game.Referee;
import herald.game.board.BoardReader;
import herald.game.board.Spot;
import herald.game.table.Cell;
import herald.game.table.Column;
import herald.game.table.Common;
import herald.game.table.Faults;
import herald.game.table.Row;
import herald.game.table.Table;
import herald.game.table.TableSpec;
import herald.game.table.Tables;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.Names;
import herald.game.text.PlayerId;
import herald.game.text.Reading;
import herald.game.text.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the row of a position that a ruling names. */
record PositionRows(Referee referee, Tables position) {
    /** A row, which may be one that the table leaves out because all its values are defaults. */
    record Target(TableSpec spec, Row row) {
        String key() {
            return spec.key().stream().map(row::text).collect(Collectors.joining(", "));
        }
    }

    List<Target> listed(List<TableSpec> specs) {
        return specs.stream()
                .flatMap(spec -> position.rows(spec).stream().map(row -> new Target(spec, row)))
                .toList();
    }

    /** Returns the listed rows, and a blank holding for each place that nobody holds. */
    List<Target> listedOrUnheld(List<TableSpec> specs) {
        return Stream.concat(
                        listed(specs).stream(),
                        specs.stream()
                                .filter(spec -> spec.name().equals(Common.HOLDINGS.name()))
                                .flatMap(this::unheld))
                .toList();
    }

    private Stream<Target> unheld(TableSpec holdings) {
        Table table = position.get(holdings);
        Set<String> held = table.rows().stream()
                .map(row -> Spelling.key(row.text(Common.PLACE)))
                .collect(Collectors.toSet());
        Row blank = new Row(table.header(), List.of(), table.at());
        return referee.board().places().stream()
                .map(place -> place.id().code())
                .filter(code -> !held.contains(Spelling.key(code)))
                .map(code -> new Target(holdings, blank.with(Common.PLACE.name(), new Cell(code, table.at()))));
    }

    /** Finds the one row of that name. The name may begin with its table's, as in {@code Holdings: Harim}. */
    Reading<Target> find(String text, List<Target> among) {
        String[] parts = text.split(":", 2);
        List<Target> named = among.stream()
                .filter(target ->
                        parts.length == 2 && Spelling.same(target.spec().name(), parts[0]))
                .toList();
        String name = named.isEmpty() ? text : parts[1].strip();
        List<Target> targets = named.isEmpty() ? among : named;
        List<Target> fitting = targets.stream()
                .filter(target -> namesOf(target).stream().anyMatch(one -> Spelling.same(one, name)))
                .toList();
        if (fitting.size() > 1) {
            List<String> choices = fitting.stream()
                    .map(target -> target.spec().name() + ": " + target.key())
                    .toList();
            return Reading.refused(Message.of("common.name.ambiguous")
                    .with("text", name)
                    .with("choices", Listing.ofWords(Listing.Joint.OR, choices)));
        }
        return new Names<>(Message.of("common.kind.row"), targets, this::namesOf).exactly(name);
    }

    /** Returns the two players in "Normans, Mosul" or "Relations: Normans and Mosul", or an empty list. */
    List<String> pair(String text) {
        String both = text.replaceFirst("(?i)^" + Common.RELATIONS.name() + "\\s*:", "");
        for (String joint : List.of(",", "(?i) with ", "(?i) and ")) {
            List<String> sides = List.of(both.split(joint, -1));
            List<String> players = sides.stream()
                    .flatMap(side -> referee.roster().names().lookUp(side).stream())
                    .map(PlayerId::name)
                    .toList();
            if (sides.size() == 2 && players.size() == 2) {
                return players;
            }
        }
        return List.of();
    }

    /** Returns the names by which a ruling may refer to a row: its whole key, the key's first part, or any name of its place. */
    private List<String> namesOf(Target target) {
        Column first = target.spec().key().get(0);
        List<String> names = new ArrayList<>(List.of(target.row().text(first)));
        if (first.content() == Column.Content.PLACE) {
            BoardReader.spot(target.row().cell(first), referee.board().names(), new Faults())
                    .map(Spot::place)
                    .ifPresent(
                            place -> names.addAll(referee.board().place(place).allNames()));
            // A force with no name of its own is named as in an order, such as "A Paris" or "the army in Paris".
            String kind = target.row().text(Common.KIND);
            if (!kind.isEmpty()) {
                for (String place : List.copyOf(names)) {
                    Stream.of(kind.substring(0, 1), kind, kind + " in", "the " + kind + " in")
                            .forEach(lead -> names.add(lead + " " + place));
                }
            }
        }
        names.add(0, target.key());
        return names;
    }
}
