package example;

import herald.game.table.TableSpec.Role;

/** The smallest useful rule set: each turn a player claims a free place, and rival claims are settled by lot. */
public final class Landgrab implements RuleSet {
    private static final Slot<Board, PlaceId> PLACE = Slot.named("place", Board::names);
    private static final Phrasebook<Board, PlaceId> PHRASES = new Phrasebook<>(
            List.of(PLACE),
            List.of(Phrase.<Board, PlaceId>of("claim {place}", match -> match.get(PLACE)).shownAs("claim Moor", "landgrab.help.claim")));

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
        return new Schema(List.of(), List.of(Common.PLAYERS, Common.PLACES, Common.ROUTES, Common.HOLDINGS), Tables.NONE);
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
        Board board = BoardReader.read(setup.tables(), Layout.AREAS, (row, place) -> place, (row, route) -> route, faults);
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
                row.cell(Common.PLACE).named(board.names(), faults).ifPresent(place -> owner.ifPresent(player -> owners.put(place, player)));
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
            owners.forEach((place, player) -> holdings.row().set(Common.PLACE, place).set(Common.PLAYER, player));
            return Tables.of(holdings.table());
        }

        @Override
        public Survey survey() {
            List<Figure> figures = shire.roster().ids().stream()
                    .map(player -> Figure.of(player, "landgrab.places", Figure.Measure.TERRITORY, Collections.frequency(owners.values(), player)))
                    .toList();
            List<Holding> holdings = owners.entrySet().stream().map(owned -> Holding.held(owned.getKey(), owned.getValue())).toList();
            return new Survey(figures, Report.EMPTY, new Scene(holdings, List.of(), List.of(), List.of()));
        }

        @Override
        public Form ask(Step step) {
            return new Form(List.of(), shire.roster().ids().stream().map(player -> Form.Line.order(player, List.of(), "claim", List.of())).toList());
        }

        @Override
        public Resolution resolve(Step step, Answers answers, Dice dice, Faults faults) {
            Reporter reporter = new Reporter();
            SortedMap<PlaceId, PlayerId> after = new TreeMap<>(owners);
            claims(answers, reporter, faults).forEach((place, rivals) -> {
                Claim winner = dice.pick("claim " + place.code(), rivals);
                after.put(place, winner.order().player());
                for (Claim claim : rivals) {
                    Message lost = Message.of("landgrab.lost").with("player", winner.order().player());
                    reporter.add(claim.equals(winner) ? Verdict.done(claim.order(), claim.reading()) : Verdict.failed(claim.order(), claim.reading(), "L2", lost));
                }
            });
            List<Wait> waiting = shire.roster().ids().stream().filter(player -> !answers.heardFrom().contains(player)).map(Wait::forOrders).toList();
            return Resolution.of(new Estates(shire, after), reporter.report(), Scene.EMPTY, waiting);
        }

        /** The legal claims to each place, in the order of their players. */
        private SortedMap<PlaceId, List<Claim>> claims(Answers answers, Reporter reporter, Faults faults) {
            List<Claim> legal = new ArrayList<>();
            for (Order order : answers.orders()) {
                faults.take(order.at(), PHRASES.read(shire.board(), order.text())).map(place -> new Claim(order, place)).ifPresent(claim -> {
                    if (owners.containsKey(claim.place())) {
                        reporter.add(Verdict.voided(order, claim.reading(), "L1", Message.of("landgrab.taken")));
                    } else {
                        legal.add(claim);
                    }
                });
            }
            return Rivals.settle(legal, claim -> Optional.of(claim.order().player()), answers.secondOrder(),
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
