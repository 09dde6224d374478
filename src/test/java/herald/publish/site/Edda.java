package herald.publish.site;

import herald.engine.history.CampaignInfo;
import herald.engine.history.Chronicle;
import herald.engine.history.ClosedStep;
import herald.engine.history.Correction;
import herald.engine.history.Opening;
import herald.engine.history.Outcome;
import herald.game.Form;
import herald.game.Setup;
import herald.game.Step;
import herald.game.Survey;
import herald.game.Wait;
import herald.game.board.Board;
import herald.game.board.Colour;
import herald.game.board.Layout;
import herald.game.board.Place;
import herald.game.board.Player;
import herald.game.board.Point;
import herald.game.board.Roster;
import herald.game.board.Route;
import herald.game.board.Spot;
import herald.game.dice.Dice;
import herald.game.dice.HandDice;
import herald.game.dice.Roll;
import herald.game.dice.Secret;
import herald.game.order.Order;
import herald.game.report.Audience;
import herald.game.report.Battle;
import herald.game.report.Event;
import herald.game.report.Figure;
import herald.game.report.Report;
import herald.game.report.Reporter;
import herald.game.report.Tabulation;
import herald.game.report.Verdict;
import herald.game.scene.Arrow;
import herald.game.scene.Caption;
import herald.game.scene.Holding;
import herald.game.scene.Icon;
import herald.game.scene.Marker;
import herald.game.scene.Scene;
import herald.game.table.Faults;
import herald.game.table.Location;
import herald.game.table.Row;
import herald.game.table.Table;
import herald.game.table.Tables;
import herald.game.text.ForceId;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.text.Value;
import herald.game.text.Words;
import herald.publish.context.PublicContext;
import herald.testing.Openings;
import herald.testing.Routes;
import herald.testing.Unfiled;
import herald.wording.TemplateFolders;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A made-up history with something of every kind in it. Each player has one leader, who takes the next place each
 * turn; the step after that has nothing to tell. Every private field holds {@link #SECRET}.
 */
final class Edda {
    static final String SECRET = "Rumpelstiltskin";
    static final Secret KEY = new Secret("public edda");
    private static final Instant START = Instant.parse("2026-01-05T20:00:00Z");

    final Map<String, String> settings = new LinkedHashMap<>();
    final Map<Step, String> stories = new HashMap<>();
    final List<Correction> corrections = new ArrayList<>();
    final List<ClosedStep> steps = new ArrayList<>();
    String title = "The Edda";

    private final List<PlayerId> players;
    private final List<PlaceId> places;
    private int turn;

    Edda(List<String> players, List<String> places) {
        this.players = players.stream().map(PlayerId::new).toList();
        this.places = places.stream().map(PlaceId::new).toList();
        settings.put("Map formats", "svg");
        settings.put("Map style", "points");
    }

    static Edda usual() {
        return new Edda(List.of("Danes", "Swedes"), List.of("Hedeby", "Birka", "Åsgård", "Jorvik", "Uppsala"));
    }

    Edda play(int turns) {
        for (int i = 0; i < turns; i++) {
            turn++;
            steps.add(close(opening(turn, "orders", waits()), report(), rolls()));
            steps.add(close(opening(turn, "upkeep", List.of()), Report.EMPTY, List.of()));
        }
        return this;
    }

    Chronicle chronicle() {
        Map<String, Secret> secrets = new LinkedHashMap<>();
        IntStream.rangeClosed(1, turn)
                .mapToObj(ended -> KEY.ofTurn(ended, 0))
                .forEach(secret -> secrets.put(secret.commitment(), secret));
        return new Chronicle(
                info(),
                survey(0),
                List.copyOf(steps),
                opening(turn + 1, "orders", waits()),
                Form.EMPTY,
                corrections,
                secrets,
                stories);
    }

    PublicContext context(TemplateFolders folders) {
        Chronicle chronicle = chronicle();
        return PublicContext.of(
                chronicle, () -> Unfiled.geography(chronicle.info().board()), folders, "test", 256 * 1024);
    }

    static Message saying(String words) {
        return Message.of("edda.says").with("words", words);
    }

    private CampaignInfo info() {
        List<Route> routes = IntStream.range(1, places.size())
                .mapToObj(i -> Routes.between(places.get(i - 1), places.get(i)))
                .toList();
        List<Place> sites = IntStream.range(0, places.size())
                .mapToObj(i -> Place.named(places.get(i).code()).placed(new Point(100 * (i / 3), 100 * (i % 3)), null))
                .toList();
        List<Player> sides = IntStream.range(0, players.size())
                .mapToObj(i -> new Player(players.get(i), new Colour((0xc93a32 + 0x4f7b35 * i) & 0xffffff), ""))
                .toList();
        Row row = Table.of("Settings", List.copyOf(settings.keySet()), List.of(List.copyOf(settings.values())))
                .rows()
                .get(0);
        Tables odds = Tables.of(Table.of("Odds", List.of("Face", "Result"), List.of(List.of("6", "plunder"))));
        return new CampaignInfo(
                "edda",
                title,
                new EddaRules(),
                new Setup(row, odds),
                new Board(Layout.POINTS, sites, routes),
                new Roster(sides),
                ZoneOffset.UTC,
                true,
                List.of());
    }

    private List<Wait> waits() {
        return players.stream().map(Wait::forOrders).toList();
    }

    private Opening opening(int year, String name, List<Wait> waits) {
        Reporter notices = new Reporter();
        notices.add(Message.of("edda.war"), whisper());
        Instant opened = START.plus(Duration.ofDays(7L * year));
        return Openings.of(
                new Step(year, name),
                Message.of("edda.step").with("turn", year).with("step", name),
                opened,
                opened.plus(Duration.ofDays(3)),
                notices.report(),
                waits,
                KEY.ofTurn(year, 0).commitment());
    }

    private ClosedStep close(Opening opening, Report report, List<Roll> rolls) {
        Tables position = Tables.of(Table.of("Players", List.of("Handles"), List.of(List.of(SECRET))));
        Arrow march = Arrow.along(
                Arrow.Kind.MOVE, List.of(at(0, turn - 1), at(0, turn)), players.get(0), new Words("The march"));
        Arrow hidden = Arrow.along(Arrow.Kind.MOVE, places.subList(0, 2), players.get(0), new Words(SECRET))
                .seenBy(own());
        Scene orders = rolls.isEmpty() ? Scene.EMPTY : survey(turn - 1).scene().plus(List.of(), List.of(march, hidden));
        Outcome outcome = new Outcome(report, orders, survey(turn), rolls, position, position, List.of(), null);
        return new ClosedStep(
                opening,
                opening.opened().plus(Duration.ofDays(3)),
                outcome,
                1,
                opening.step().toString());
    }

    private Report report() {
        Reporter report = new Reporter();
        Message war = Message.of("edda.war");
        for (int i = 0; i < players.size(); i++) {
            Order order = new Order(players.get(i), SECRET, Location.ofFile("orders.csv"), null);
            Message march = Message.of("edda.marches").with("force", leader(i)).with("place", at(i, turn));
            report.add(Verdict.done(order, march));
            report.add(Verdict.voided(order, march, "S2", Message.of("edda.blocked")));
            report.add(Verdict.done(order, saying(SECRET)).secret());
        }
        PlaceId field = at(0, turn);
        report.add(
                war,
                Event.of(
                                "S10",
                                Message.of("edda.takes")
                                        .with("force", leader(0))
                                        .with("place", field)
                                        .with("player", players.get(1)))
                        .headline());
        report.add(
                war,
                new Battle(
                        "B" + turn,
                        Message.of("edda.battle").with("place", field),
                        field,
                        List.of(side(0, "edda.attacker"), side(1, "edda.defender")),
                        List.of(),
                        Message.of("edda.wins").with("force", leader(0)),
                        Audience.PUBLIC));
        report.add(war, whisper().headline());
        report.add(war, new Battle(SECRET, saying(SECRET), field, List.of(), List.of(), saying(SECRET), own()));
        return report.report();
    }

    private Battle.Side side(int player, String role) {
        return new Battle.Side(Message.of(role), players.get(player), leader(player), List.of(saying("3 Bd")));
    }

    private List<Roll> rolls() {
        HandDice hand = HandDice.read(Table.of("Dice", List.of("For", "Value"), List.of(List.of("omen", "4"))));
        Dice dice = new Dice("orders", KEY.ofTurn(turn, 0), hand, new Faults());
        dice.roll("omen", 6);
        dice.total("weather", 2, 6);
        places.stream().limit(20).forEach(place -> dice.roll("harvest " + place.code(), 100));
        dice.seenBy(own()).roll(SECRET, 6);
        return dice.rolls();
    }

    private Survey survey(int year) {
        List<Figure> figures = new ArrayList<>();
        Map<PlaceId, Holding> holdings = new LinkedHashMap<>();
        List<Marker> markers = new ArrayList<>();
        List<List<Value>> rows = new ArrayList<>();
        for (int i = 0; i < players.size(); i++) {
            PlayerId player = players.get(i);
            figures.add(Figure.of(player, "edda.land", Figure.Measure.TERRITORY, 1 + i + year % 4));
            figures.add(Figure.of(player, "edda.gold", Figure.Measure.MONEY, 10.5 * year - i));
            figures.add(new Figure(player, saying(SECRET), Figure.Measure.OTHER, 1, own()));
            holdings.put(at(i, year), Holding.held(at(i, year), player));
            markers.add(Marker.of(
                            Spot.of(at(i, year)),
                            Icon.LEADER,
                            player,
                            Message.of("edda.leader").with("force", leader(i)).with("player", player))
                    .named(leader(i)));
            rows.add(List.of(leader(i), player, at(i, year)));
        }
        markers.add(Marker.of(Spot.of(places.get(0)), Icon.ARMY, players.get(0), new Words(SECRET))
                .named(new ForceId(SECRET))
                .seenBy(own()));
        rows.add(List.of(new ForceId("The hostage"), players.get(0), new PlaceId("Off the board")));
        Reporter records = new Reporter();
        Message leaders = Message.of("edda.leaders");
        records.add(
                leaders,
                Tabulation.of(leaders, List.of("common.kind.force", "common.kind.player", "common.kind.place"), rows));
        records.add(
                leaders,
                Tabulation.of(saying(SECRET), List.of("common.kind.force"), List.of(List.of(new ForceId(SECRET))))
                        .seenBy(own()));
        return new Survey(
                figures,
                records.report(),
                new Scene(
                        List.copyOf(holdings.values()),
                        markers,
                        List.of(),
                        List.of(new Caption(saying(SECRET), own()))));
    }

    private Event whisper() {
        return Event.of("S2", Message.of("edda.wins").with("force", new ForceId(SECRET)))
                .seenBy(own());
    }

    private Audience own() {
        return Audience.only(players.get(0));
    }

    private ForceId leader(int player) {
        return new ForceId("Jarl " + players.get(player).name());
    }

    private PlaceId at(int player, int year) {
        return places.get((2 * player + year) % places.size());
    }
}
