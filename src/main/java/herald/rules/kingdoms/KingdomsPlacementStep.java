package herald.rules.kingdoms;

import static herald.rules.kingdoms.Kingdoms.MESSAGES;

import herald.game.Form;
import herald.game.Step;
import herald.game.StepSpec;
import herald.game.board.Board;
import herald.game.dice.Dice;
import herald.game.order.Choice;
import herald.game.text.Amount;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.kit.StepHandler;
import herald.kit.StepLog;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The step {@code placement}, in which the players who have no capital choose where to start (K1). */
final class KingdomsPlacementStep implements StepHandler<KingdomsState, KingdomsContext> {
    @Override
    public StepSpec spec() {
        return StepSpec.orders(Kingdoms.PLACEMENT, "5 days");
    }

    @Override
    public boolean plays(KingdomsState state, Step step) {
        return step.turn() == state.setup().firstTurn()
                && !withoutCapital(state).isEmpty();
    }

    /** Rolls for the order of placement, so that the players know how long a list to send. */
    @Override
    public KingdomsState open(KingdomsState state, Step step, Dice dice, StepLog notices) {
        List<PlayerId> order = byRoll(withoutCapital(state), dice);
        Message section = MESSAGES.of("section.placement");
        notices.event(section, "K1", MESSAGES.of("notice.placement").with("players", Listing.commas(order)));
        Message preferences = MESSAGES.of("notice.preferences")
                .with("distance", state.setup().number(KingdomsNumber.CAPITAL_DISTANCE))
                .with("claims", state.setup().number(KingdomsNumber.STARTING_PROVINCES));
        notices.event(section, "K1", preferences);
        return state.withPlacementOrder(order);
    }

    /**
     * Offers each site as a separate choice. A real order needs a list of sites, so the form has no drop-down lists.
     */
    @Override
    public List<Choice> choices(KingdomsState state, Step step, PlayerId player) {
        if (!state.placementOrder().contains(player)) {
            return List.of();
        }
        CapitalSites capitals = new CapitalSites(state);
        List<PlaceId> sites = capitals.among(capitals.free(player));
        Board board = state.setup().board();
        List<PlaceId> claims = sites.stream()
                .flatMap(site -> board.neighbours(site).stream())
                .distinct()
                .filter(place -> state.province(place).owner() == null)
                .toList();
        List<Choice> choices = new ArrayList<>();
        sites.forEach(
                site -> choices.add(Choice.of(site, Choice.Kind.BUILD, "capital at " + board.nameOf(site), site)));
        for (PlaceId place : claims) {
            choices.add(Choice.of(place, Choice.Kind.OTHER, "claim " + board.nameOf(place), place));
            choices.add(Choice.of(place, Choice.Kind.BUILD, "town at " + board.nameOf(place), place));
        }
        return choices;
    }

    @Override
    public Form form(KingdomsState state, Step step) {
        List<PlayerId> order = state.placementOrder();
        Stream<Form.Line> lines = order.stream().flatMap(player -> {
            Amount position = new Amount(order.indexOf(player) + 1);
            return Stream.of(
                    Form.Line.order(player, List.of(position, MESSAGES.of("hint.capital")), "capital at", List.of()),
                    Form.Line.order(player, List.of(position, MESSAGES.of("hint.claim")), "claim", List.of()),
                    Form.Line.order(player, List.of(position, MESSAGES.of("hint.town")), "town at", List.of()));
        });
        return MESSAGES.form(lines, "places-in-turn", "decision");
    }

    @Override
    public void resolve(KingdomsContext context) {
        new PlacementResolver(context).resolve();
    }

    private static List<PlayerId> withoutCapital(KingdomsState state) {
        return state.inPlay().stream()
                .filter(player -> state.capital(player).isEmpty())
                .toList();
    }

    private static List<PlayerId> byRoll(List<PlayerId> players, Dice dice) {
        NavigableMap<Integer, List<PlayerId>> byTotal = new TreeMap<>();
        players.forEach(player -> byTotal.computeIfAbsent(
                        dice.total("placement " + player.name(), 2, 6), any -> new ArrayList<>())
                .add(player));
        List<PlayerId> order = new ArrayList<>();
        byTotal.descendingMap().values().forEach(tied -> order.addAll(tied.size() == 1 ? tied : byRoll(tied, dice)));
        return order;
    }
}
