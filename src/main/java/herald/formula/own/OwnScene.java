package herald.formula.own;

import herald.formula.language.Comparisons;
import herald.formula.language.Evaluation;
import herald.formula.rulebook.StateSurvey;
import herald.formula.state.BattleColumns;
import herald.formula.state.ColumnsSheet;
import herald.formula.state.Datum;
import herald.formula.state.Datums;
import herald.formula.state.GameColumn;
import herald.formula.state.GameModel;
import herald.formula.state.GameRow;
import herald.formula.state.GameState;
import herald.formula.state.GameTable;
import herald.formula.state.ItemList;
import herald.formula.state.Visibility;
import herald.game.Setup;
import herald.game.board.Spot;
import herald.game.report.Audience;
import herald.game.scene.Caption;
import herald.game.scene.Holding;
import herald.game.scene.Icon;
import herald.game.scene.Marker;
import herald.game.scene.Scene;
import herald.game.table.Cell;
import herald.game.table.Common;
import herald.game.table.Faults;
import herald.game.text.Amount;
import herald.game.text.ForceId;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.text.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The map of an own game: its holdings, its forces, its battles and one chosen value on counters and on places. */
record OwnScene(OwnReferee rules, Evaluation evaluation) {
    private static final int LONGEST_BADGE = 6;

    /** The columns that the settings {@code Counters show} and {@code Places show} choose. */
    record Badges(Optional<GameColumn> forces, Optional<GameColumn> places) {
        static Badges read(Setup setup, GameModel model, Faults faults) {
            return new Badges(
                    column(setup.setting(OwnSettings.COUNTERS_SHOW), model.forces(), faults),
                    column(setup.setting(OwnSettings.PLACES_SHOW), model.places(), faults));
        }

        private static Optional<GameColumn> column(Cell setting, GameTable table, Faults faults) {
            if (setting.isBlank()) {
                return BattleDice.usualColumn(table);
            }
            List<String> choices = Stream.concat(
                            Stream.of("nothing"),
                            table.columns().stream()
                                    .filter(GameColumn::isListed)
                                    .map(GameColumn::name))
                    .toList();
            return table.column(setting.saysNobody() ? "nothing" : setting.choice(choices, faults));
        }
    }

    /** Whether the column is shown to readers. Herald's bookkeeping columns and a place's cosmetic columns are not. */
    static boolean isShown(GameColumn column) {
        return !column.isKey()
                && (column.isListed()
                        || (column.changes()
                                && !ColumnsSheet.isBookkeeping(column.name())
                                && !column.name().equals(ColumnsSheet.FROM.name())));
    }

    /** Lists a row's filled cells whose audience passes {@code mayShow}, as in "Points 600, Morale 3". */
    static Listing describe(GameRow row, StateSurvey survey, Predicate<Audience> mayShow, boolean withPlace) {
        List<Message> cells = new ArrayList<>();
        for (GameColumn column : row.table().columns()) {
            boolean elsewhere = column.name().equals(Common.PLAYER.name())
                    || (!withPlace && column.name().equals(Common.PLACE.name()));
            if (isShown(column) && !elsewhere) {
                Evaluation.Observed cell = survey.cell(row, column);
                if (mayShow.test(cell.audience()) && !cell.value().isBlank()) {
                    cells.add(Message.of("own.cell")
                            .with("column", column.name())
                            .with("value", cell.value().describe()));
                }
            }
        }
        return Listing.of(Listing.Joint.SEMICOLON, cells);
    }

    Scene scene() {
        GameState state = evaluation.state();
        GameModel model = state.model();
        List<Holding> holdings = new ArrayList<>();
        List<Marker> markers = new ArrayList<>();
        GameColumn owner = model.places().column(Common.PLAYER);
        for (GameRow place : state.rows(model.places())) {
            Evaluation.Observed held = survey().cell(place, owner);
            if (!held.value().isBlank()) {
                holdings.add(new Holding(
                        new PlaceId(place.text()),
                        List.of(new PlayerId(held.value().text())),
                        Holding.Tenure.HELD,
                        held.audience()));
            }
            rules.badges().places().flatMap(column -> value(place, column)).ifPresent(markers::add);
        }
        state.rows(model.forces()).stream()
                .filter(force -> !state.get(force, Common.PLACE).isBlank())
                .forEach(force -> markers.add(counter(force)));
        BattleColumns.due(state).stream()
                .filter(battle -> !state.get(battle, Common.PLACE).isBlank())
                .forEach(battle -> markers.add(Marker.of(
                                spot(battle),
                                Icon.BATTLE,
                                null,
                                BattleColumns.describe("own.battle.title", state, battle))
                        .seenBy(evaluation.visibility().ofRow(battle))));
        return new Scene(holdings, markers, List.of(), captions());
    }

    private StateSurvey survey() {
        return new StateSurvey(evaluation);
    }

    private Spot spot(GameRow row) {
        return Spot.of(new PlaceId(evaluation.state().get(row, Common.PLACE).text()));
    }

    private Optional<Marker> value(GameRow place, GameColumn column) {
        Evaluation.Observed cell = survey().cell(place, column);
        Message title = Message.of("own.cell")
                .with("column", column.name())
                .with("value", cell.value().describe());
        return Comparisons.equal(cell.value(), Datums.BLANK)
                ? Optional.empty()
                : Optional.of(Marker.value(new PlaceId(place.text()), badge(cell.value()), title)
                        .seenBy(cell.audience()));
    }

    private static String badge(Datum value) {
        String text = value instanceof ItemList
                ? Integer.toString(value.items().size())
                : value.describe() instanceof Amount amount ? amount.spelt() : value.text();
        return text.codePoints()
                .limit(LONGEST_BADGE)
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
    }

    /** Builds a force's counter, which shows only values that everyone who sees the counter may see. */
    private Marker counter(GameRow force) {
        Audience seers = Stream.of(Common.PLACE, Common.PLAYER)
                .map(column ->
                        survey().cell(force, force.table().column(column)).audience())
                .reduce(Audience.PUBLIC, Visibility::both);

        Predicate<Audience> mayShow =
                audience -> Visibility.both(seers, audience).equals(seers);
        PlayerId player = new PlayerId(evaluation.state().owner(force).text());
        String badge = rules.badges()
                .forces()
                .map(column -> survey().cell(force, column))
                .filter(cell -> mayShow.test(cell.audience()))
                .map(cell -> badge(cell.value()))
                .orElse("");
        Message title = Message.of("own.counter")
                .with("force", force.describe())
                .with("player", player)
                .with("cells", describe(force, survey(), mayShow, false));
        String kind = force.table()
                .column(Common.KIND.name())
                .map(column -> survey().cell(force, column))
                .filter(cell -> mayShow.test(cell.audience()))
                .map(cell -> cell.value().text())
                .orElse("");
        return Marker.of(spot(force), icon(kind), player, title)
                .named(new ForceId(force.text()))
                .badged(badge)
                .seenBy(seers);
    }

    private static Icon icon(String kind) {
        return switch (Spelling.key(kind)) {
            case "fleet", "ship", "navy" -> Icon.FLEET;
            case "leader", "general", "hero" -> Icon.LEADER;
            case "garrison" -> Icon.GARRISON;
            default -> Icon.ARMY;
        };
    }

    /** Says which columns the map shows, and gives the values of the table Game. */
    private List<Caption> captions() {
        GameState state = evaluation.state();
        List<Caption> captions = new ArrayList<>();
        rules.badges()
                .forces()
                .ifPresent(column -> captions.add(
                        Caption.of(Message.of("own.caption.counters").with("column", column.name()))));
        rules.badges()
                .places()
                .ifPresent(column ->
                        captions.add(Caption.of(Message.of("own.caption.places").with("column", column.name()))));
        Listing game = describe(state.game(), survey(), Audience::everyone, false);
        if (!game.items().isEmpty()) {
            captions.add(Caption.of(Message.of("formula.words").with("text", game)));
        }
        return captions;
    }
}
