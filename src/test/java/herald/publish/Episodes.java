package herald.publish;

import static herald.publish.Saga.ALI;
import static herald.publish.Saga.CODE;
import static herald.publish.Saga.MODERATORS;
import static herald.publish.Saga.ONLY_RED;
import static herald.publish.Saga.PLACES;
import static herald.publish.Saga.PLAYERS;
import static herald.publish.Saga.RED;
import static herald.publish.Saga.REDS;
import static herald.publish.Saga.START;
import static herald.publish.Saga.secret;

import herald.engine.history.ClosedStep;
import herald.engine.history.Opening;
import herald.engine.history.Outcome;
import herald.game.Step;
import herald.game.Survey;
import herald.game.Wait;
import herald.game.board.Spot;
import herald.game.dice.Roll;
import herald.game.report.Audience;
import herald.game.report.Battle;
import herald.game.report.Entry;
import herald.game.report.Event;
import herald.game.report.Figure;
import herald.game.report.Report;
import herald.game.report.Section;
import herald.game.report.Tabulation;
import herald.game.report.Verdict;
import herald.game.scene.Arrow;
import herald.game.scene.Holding;
import herald.game.scene.Icon;
import herald.game.scene.Marker;
import herald.game.scene.Scene;
import herald.game.table.Table;
import herald.game.table.Tables;
import herald.game.text.Amount;
import herald.game.text.ForceId;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.Value;
import herald.game.text.Words;
import herald.testing.Openings;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The steps of the {@link Saga}. */
record Episodes(int revision, List<String> chatter) {
    static Opening opening(int turn) {
        Battle.Side attacker =
                new Battle.Side(plain("Attacker"), ALI, new ForceId("Host :P"), List.of(plain("3 Kn, 4 Sp")));
        Battle.Side defender = new Battle.Side(plain("Defender"), CODE, CODE, List.of());
        Report notices = report(
                "Battles to be played",
                new Battle(
                        "b" + turn,
                        plain("The battle of turn " + turn),
                        place(0),
                        List.of(attacker, defender),
                        List.of(plain("The defender deploys first.")),
                        null,
                        Audience.PUBLIC),
                Event.of("", plain(REDS + "-notice")).seenBy(ONLY_RED));
        Instant opened = START.plus(Duration.ofDays(turn - 1L));
        return Openings.of(
                new Step(turn, "orders"),
                title(turn, "orders"),
                opened,
                opened.plus(Duration.ofDays(1)),
                notices,
                PLAYERS.stream().map(Wait::forOrders).toList(),
                secret(turn).commitment());
    }

    ClosedStep orders(int turn) {
        List<Entry> entries = new ArrayList<>(List.of(
                new Verdict(
                        RED,
                        REDS + "-typed",
                        move(0),
                        Verdict.Status.FAILED,
                        plain("bounced by " + ALI.name()),
                        "L2",
                        Audience.PUBLIC),
                new Verdict(
                        RED,
                        REDS + "-typed-too",
                        plain(REDS + "-reading"),
                        Verdict.Status.VOID,
                        plain(REDS + "-outcome"),
                        "L1",
                        ONLY_RED),
                new Verdict(ALI, "go", move(1), Verdict.Status.DONE, null, "", Audience.PUBLIC),
                Event.of(
                                "L1",
                                Message.of("episode.took")
                                        .with("player", CODE)
                                        .with("place", place(turn % PLACES.size())))
                        .headline(),
                Event.of("", plain("Revision " + revision)),
                Event.of("", plain(REDS + "-headline")).headline().seenBy(ONLY_RED),
                Event.of("", plain(MODERATORS + "-ruling")).seenBy(Audience.MODERATOR),
                new Battle(
                        REDS,
                        plain(REDS + "-battle"),
                        place(2),
                        List.of(),
                        List.of(),
                        plain(REDS + "-result"),
                        ONLY_RED)));
        chatter.forEach(text -> entries.add(Event.of("", plain(text))));
        entries.add(new Tabulation(
                plain("Chatter"),
                List.of(plain("Text")),
                chatter.stream().map(text -> List.<Value>of(new Words(text))).toList(),
                Audience.PUBLIC));
        Scene scene = survey(turn - 1)
                .scene()
                .plus(
                        List.of(),
                        List.of(
                                Arrow.along(Arrow.Kind.MOVE, List.of(place(0), place(1)), ALI, move(1)),
                                Arrow.along(
                                                Arrow.Kind.MOVE,
                                                List.of(place(2), place(3)),
                                                RED,
                                                new Words(REDS + "-arrow"))
                                        .seenBy(ONLY_RED)));
        List<Roll> rolls = List.of(
                new Roll(
                        "lot [/code]",
                        "orders/lot [/code]/1",
                        1,
                        6,
                        secret(turn).roll("orders/lot [/code]/1", 6),
                        Audience.PUBLIC),
                new Roll("storm", "", 2, 6, 7, Audience.PUBLIC),
                new Roll(REDS + "-roll", "orders/" + REDS + "-roll/1", 1, 6, 3, ONLY_RED));
        Outcome outcome = new Outcome(
                report("What happened", entries.toArray(Entry[]::new)),
                scene,
                survey(turn),
                rolls,
                position(),
                Tables.of(Table.of("Battle log", List.of("Note"), List.of(List.of(MODERATORS + "-extra")))),
                List.of(CODE),
                null);
        return new ClosedStep(
                opening(turn),
                START.plus(Duration.ofDays(turn)),
                outcome,
                revision,
                turn + " " + revision + " " + chatter.size());
    }

    static Survey survey(int turn) {
        List<Figure> figures = new ArrayList<>(PLAYERS.stream()
                .map(player ->
                        Figure.of(player, "episode.places", Figure.Measure.TERRITORY, player.equals(CODE) ? turn : 1))
                .toList());
        figures.add(
                Figure.of(RED, "episode.gold", Figure.Measure.MONEY, 987_654).secret());
        List<List<Value>> rows = IntStream.range(0, PLACES.size())
                .mapToObj(i -> List.<Value>of(place(i), PLAYERS.get(i), new Amount(i - 5)))
                .toList();
        Report records = report(
                "Records",
                new Tabulation(
                        plain("Holdings"),
                        List.of(plain("Place"), plain("Held by"), plain("Income")),
                        rows,
                        Audience.PUBLIC),
                new Tabulation(
                        plain(REDS + "-table"),
                        List.of(plain("Troops")),
                        List.of(List.of(new Words(REDS + "-troops"))),
                        ONLY_RED));
        Scene scene = new Scene(
                List.of(Holding.held(place(turn % PLACES.size()), CODE)),
                List.of(Marker.of(Spot.of(place(2)), Icon.ARMY, RED, new Words(REDS + "-marker"))
                        .named(new ForceId(REDS + "-force"))
                        .seenBy(ONLY_RED)),
                List.of(),
                List.of());
        return new Survey(figures, records, scene);
    }

    static Tables position() {
        return Tables.of(Table.of(
                "Treasury",
                List.of("Player", "Handles", "Gold"),
                List.of(List.of("=CON", MODERATORS + "-handle", "-1"))));
    }

    static Report report(String title, Entry... entries) {
        return new Report(List.of(new Section(plain(title), List.of(entries))));
    }

    static Message title(int turn, String step) {
        return Message.of("episode.title").with("turn", turn).with("step", step);
    }

    private static Message move(int place) {
        return Message.of("episode.move").with("place", place(place));
    }

    static Message plain(String text) {
        return Message.of("episode.plain").with("text", text);
    }

    static PlaceId place(int index) {
        return new PlaceId("p" + index);
    }
}
