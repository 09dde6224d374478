package herald.sheets;

import herald.engine.history.CampaignInfo;
import herald.engine.history.Opening;
import herald.game.Referee;
import herald.game.RuleSet;
import herald.game.Schema;
import herald.game.Setup;
import herald.game.Starter;
import herald.game.Starter.Wish;
import herald.game.Step;
import herald.game.StepSpec;
import herald.game.Wait;
import herald.game.board.Board;
import herald.game.board.Colour;
import herald.game.board.Layout;
import herald.game.board.Place;
import herald.game.board.Player;
import herald.game.board.Roster;
import herald.game.order.Example;
import herald.game.report.Report;
import herald.game.table.Cell;
import herald.game.table.Column;
import herald.game.table.Common;
import herald.game.table.Faults;
import herald.game.table.Header;
import herald.game.table.Location;
import herald.game.table.Row;
import herald.game.table.TableSpec;
import herald.game.table.Tables;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.game.text.Reading;
import herald.testing.Csv;
import herald.testing.Openings;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;

/** The description of a small game, with one of each thing that a workbook must show. It cannot be played. */
final class Skirmish implements RuleSet {
    static final PlayerId NORMANS = new PlayerId("Normans");
    static final PlayerId MOSUL = new PlayerId("Mosul");
    static final Column WINNER = Column.player("Winner").answer();
    static final TableSpec RESULTS = TableSpec.of(
            "Results",
            TableSpec.Role.STEP,
            Column.text("Battle"),
            WINNER,
            Column.text("Score").answer(),
            Column.yesNo("Routed").answer(),
            Column.number("Loot").answer());
    static final TableSpec PRICES =
            TableSpec.of("Prices", TableSpec.Role.HOUSE_RULES, Column.text("Goods"), Column.number("Price", 1));
    static final TableSpec FORCES = Common.FORCES.with(
            Column.number("Rested").remembered(), Column.number("Size").exportOnly());
    static final TableSpec SIEGES = TableSpec.of("Sieges", TableSpec.Role.REMEMBERED, Common.PLACE);
    static final Column WORLD = Column.text("World");

    static Workbooks workbooks() {
        Roster roster = new Roster(
                List.of(new Player(NORMANS, new Colour(0xc93a32), ""), new Player(MOSUL, new Colour(0x33333a), "")));
        Board board = new Board(Layout.POINTS, List.of(Place.named("Antioch"), Place.named("Harim")), List.of());
        Setup rulebook = new Setup(new Row(new Header(List.of()), List.of(), Location.ofFile("")), Tables.NONE);
        return new Workbooks(
                new CampaignInfo(
                        "levant",
                        "The Levant",
                        new Skirmish(),
                        rulebook,
                        board,
                        roster,
                        ZoneOffset.UTC,
                        false,
                        List.of()),
                Read.NARRATOR);
    }

    static Opening opening(String step) {
        return Openings.of(
                new Step(3, step),
                Message.of("common.section.orders"),
                Instant.EPOCH,
                Instant.parse("2027-03-04T21:00:00Z"),
                Report.EMPTY,
                List.of(Wait.forOrders(NORMANS), Wait.forOrders(MOSUL)),
                "");
    }

    @Override
    public String name() {
        return "skirmish";
    }

    @Override
    public List<StepSpec> steps() {
        return List.of(StepSpec.orders("orders", "5 days"), new StepSpec("results", RESULTS, "5 days"));
    }

    @Override
    public Schema schema() {
        return new Schema(
                List.of(WORLD, Column.number("Upkeep", 2).house()),
                List.of(Common.PLAYERS, Common.PLACES, Common.ROUTES, FORCES, SIEGES, PRICES),
                Tables.of(Csv.table("Prices", "Goods,Price\nHorse,2.5\n4-2,007")));
    }

    @Override
    public List<Example> examples() {
        return List.of(
                new Example("Bohemond moves to Harim", Message.of("common.section.orders"), List.of("orders")),
                new Example("Bohemond retreats", Message.of("common.section.orders"), List.of("retreats")));
    }

    @Override
    public Optional<String> world(Row settings) {
        return settings.cell(WORLD).filled().map(Cell::text);
    }

    @Override
    public Reading<Starter> starter(Wish wish) {
        throw new UnsupportedOperationException("workbooks need no starter");
    }

    @Override
    public Referee referee(Setup setup, Faults faults) {
        throw new UnsupportedOperationException("workbooks need no referee");
    }
}
