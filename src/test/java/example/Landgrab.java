package example;

import herald.game.Answers;
import herald.game.Form;
import herald.game.Position;
import herald.game.Referee;
import herald.game.Resolution;
import herald.game.RuleSet;
import herald.game.Schema;
import herald.game.Setup;
import herald.game.Starter;
import herald.game.Step;
import herald.game.StepSpec;
import herald.game.Survey;
import herald.game.Wait;
import herald.game.board.Board;
import herald.game.board.BoardReader;
import herald.game.board.Layout;
import herald.game.board.Roster;
import herald.game.dice.Dice;
import herald.game.order.Example;
import herald.game.order.Likeness;
import herald.game.order.Order;
import herald.game.order.Phrase;
import herald.game.order.Phrasebook;
import herald.game.order.Rivals;
import herald.game.order.Slot;
import herald.game.report.Figure;
import herald.game.report.Report;
import herald.game.report.Reporter;
import herald.game.report.Verdict;
import herald.game.scene.Holding;
import herald.game.scene.Scene;
import herald.game.table.Common;
import herald.game.table.Faults;
import herald.game.table.Row;
import herald.game.table.TableWriter;
import herald.game.table.Tables;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.text.Reading;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The smallest useful rule set: each turn a player claims a free place, and rival claims are settled by lot. */
public final class Landgrab implements RuleSet {
    private static final Slot<Board, PlaceId> PLACE = Slot.named("place", Board::names);
    private static final Phrasebook<Board, PlaceId> PHRASES = new Phrasebook<>(
            List.of(PLACE),
            List.of(Phrase.<Board, PlaceId>of("claim {place}", match -> match.get(PLACE))
                    .shownAs("claim Moor", "landgrab.help.claim")));

    @Override
    public String name() {
        return "landgrab";
    }

    @Override
    public List<StepSpec> steps() {
        return List.of(StepSpec.orders("orders", "5 days"));
    }

    @Override
    public Schema schema() {
        return new Schema(
                List.of(), List.of(Common.PLAYERS, Common.PLACES, Common.ROUTES, Common.HOLDINGS), Tables.NONE);
    }

    @Override
    public List<Example> examples() {
        return PHRASES.examples();
    }

    @Override
    public Reading<Starter> starter(Starter.Wish wish) {
        return Reading.of(Starter.world("shire"));
    }

    @Override
    public Referee referee(Setup setup, Faults faults) {
        Board board =
                BoardReader.read(setup.tables(), Layout.AREAS, (row, place) -> place, (row, route) -> route, faults);
        return new Shire(board, Roster.read(setup.tables(), faults));
    }

    private record Shire(Board board, Roster roster) implements Referee {
        @Override
        public Message title(Step step) {
            return Message.of("landgrab.turn").with("turn", step.turn());
        }

        @Override
        public Position read(Tables position, Step next, Faults faults) {
            SortedMap<PlaceId, PlayerId> owners = new TreeMap<>();
            for (Row row : position.rows(Common.HOLDINGS)) {
                Optional<PlayerId> owner = row.cell(Common.PLAYER).named(roster.names(), faults);
                row.cell(Common.PLACE)
                        .named(board.names(), faults)
                        .ifPresent(place -> owner.ifPresent(player -> owners.put(place, player)));
            }
            return new Estates(this, owners);
        }
    }

    private record Estates(Shire shire, SortedMap<PlaceId, PlayerId> owners) implements Position {
        private record Claim(Order order, PlaceId place) {
            Message reading() {
                return Message.of("landgrab.claim").with("place", place);
            }
        }

        @Override
        public Tables export() {
            TableWriter holdings = new TableWriter(Common.HOLDINGS);
            owners.forEach(
                    (place, player) -> holdings.row().set(Common.PLACE, place).set(Common.PLAYER, player));
            return Tables.of(holdings.table());
        }

        @Override
        public Survey survey() {
            List<Figure> figures = shire.roster().ids().stream()
                    .map(player -> Figure.of(
                            player,
                            "landgrab.places",
                            Figure.Measure.TERRITORY,
                            Collections.frequency(owners.values(), player)))
                    .toList();
            List<Holding> holdings = owners.entrySet().stream()
                    .map(owned -> Holding.held(owned.getKey(), owned.getValue()))
                    .toList();
            return new Survey(figures, Report.EMPTY, new Scene(holdings, List.of(), List.of(), List.of()));
        }

        @Override
        public Form ask(Step step) {
            return new Form(
                    List.of(),
                    shire.roster().ids().stream()
                            .map(player -> Form.Line.order(player, List.of(), "claim", List.of()))
                            .toList());
        }

        @Override
        public Resolution resolve(Step step, Answers answers, Dice dice, Faults faults) {
            Reporter reporter = new Reporter();
            SortedMap<PlaceId, PlayerId> after = new TreeMap<>(owners);
            claims(answers, reporter, faults).forEach((place, rivals) -> {
                Claim winner = dice.pick("claim " + place.code(), rivals);
                after.put(place, winner.order().player());
                for (Claim claim : rivals) {
                    Message lost = Message.of("landgrab.lost")
                            .with("player", winner.order().player());
                    reporter.add(
                            claim.equals(winner)
                                    ? Verdict.done(claim.order(), claim.reading())
                                    : Verdict.failed(claim.order(), claim.reading(), "L2", lost));
                }
            });
            List<Wait> waiting = shire.roster().ids().stream()
                    .filter(player -> !answers.heardFrom().contains(player))
                    .map(Wait::forOrders)
                    .toList();
            return Resolution.of(new Estates(shire, after), reporter.report(), Scene.EMPTY, waiting);
        }

        /** The legal claims to each place, in the order of their players. */
        private SortedMap<PlaceId, List<Claim>> claims(Answers answers, Reporter reporter, Faults faults) {
            List<Claim> legal = new ArrayList<>();
            for (Order order : answers.orders()) {
                faults.take(order.at(), PHRASES.read(shire.board(), order.text()))
                        .map(place -> new Claim(order, place))
                        .ifPresent(claim -> {
                            if (owners.containsKey(claim.place())) {
                                reporter.add(
                                        Verdict.voided(order, claim.reading(), "L1", Message.of("landgrab.taken")));
                            } else {
                                legal.add(claim);
                            }
                        });
            }
            return Rivals.settle(
                            legal,
                            claim -> Optional.of(claim.order().player()),
                            answers.secondOrder(),
                            (claim, why) -> reporter.add(Verdict.voided(claim.order(), claim.reading(), "L1", why)))
                    .stream()
                    .sorted(Comparator.comparing(claim -> claim.order().player()))
                    .collect(Collectors.groupingBy(Claim::place, TreeMap::new, Collectors.toList()));
        }

        @Override
        public Likeness likeness(Step step, PlayerId player, String line) {
            return PHRASES.likeness(shire.board(), line);
        }
    }
}
