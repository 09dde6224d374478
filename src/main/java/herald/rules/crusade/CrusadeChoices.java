package herald.rules.crusade;

import herald.game.board.Board;
import herald.game.order.Choice;
import herald.game.text.ForceId;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.troops.TroopType;
import herald.game.troops.Troops;
import herald.kit.IllegalOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lists the orders that a player may give in the step {@code orders}. Orders that need a sum or a new name are left to the player. */
record CrusadeChoices(CrusadeState state) {
    /**
     * The longest move that is listed. A longer move is legal if the setting {@code Move} allows it, but there would be too many to list.
     */
    private static final int LONGEST_MOVE = 2;

    List<Choice> of(PlayerId player) {
        Stream<Choice> ofForces = state.forces().stream()
                .filter(force -> force.isFree() && force.belongsTo(player))
                .flatMap(force -> Stream.of(
                        force instanceof Leader leader ? moves(leader, LONGEST_MOVE) : List.<Choice>of(),
                        recruits(force),
                        disbandings(force)))
                .flatMap(List::stream);
        Stream<Choice> ofClaims = state.cities().stream()
                .filter(city -> city.player() == null && city.claimants().contains(player))
                .flatMap(city -> awards(city).stream());
        return Stream.of(
                        ofForces, ofClaims, state.playersInTheGame().stream().flatMap(other -> treaties(player, other)))
                .flatMap(some -> some)
                .toList();
    }

    /** Lists the leader's moves of up to that many places, the shortest first. */
    List<Choice> moves(Leader leader, int places) {
        if (new Fronts(state).pins(leader)) {
            return List.of();
        }
        Board board = state.setup().board();
        List<Choice> moves = new ArrayList<>();
        List<List<PlaceId>> ways = List.of(List.of(leader.place()));
        for (int left = Math.min(places, state.setup().number(CrusadeNumber.MOVE)); left > 0; left--) {
            List<List<PlaceId>> further = new ArrayList<>();
            for (List<PlaceId> way : ways.stream().flatMap(this::onward).toList()) {
                boolean halts = CrusadeMarches.halts(state, RetreatPaths.last(way), leader.player());
                moves.add(along(leader.id(), halts ? Choice.Kind.ATTACK : Choice.Kind.MOVE, "moves to", way, board));
                if (!halts) {
                    further.add(way);
                }
            }
            ways = further;
        }
        moves.add(Choice.of(leader.id(), Choice.Kind.HOLD, leader.id().name() + " holds"));
        return moves;
    }

    List<Choice> recruits(Force buyer) {
        if (!isLegal(() -> GiftsAndRecruiting.requireMarket(state, buyer))) {
            return List.of();
        }
        return state.setup().lists().catalogue().types().stream()
                .filter(type ->
                        isLegal(() -> GiftsAndRecruiting.requirePurchase(state.setup(), buyer, Troops.of(1, type))))
                .map(type -> oneElement(buyer, Choice.Kind.BUILD, "recruit", type))
                .toList();
    }

    List<Choice> awards(City city) {
        String draft = "award " + state.setup().nameOf(city) + " to ";
        return city.claimants().stream()
                .filter(to -> isLegal(() -> CrusadeTreaties.requireMayAward(state, city.place(), to)))
                .map(to -> Choice.of(city.place(), Choice.Kind.OTHER, draft + to.name()))
                .toList();
    }

    /** Makes the choice for a march or a retreat along a path that begins at the leader's place. */
    static Choice along(ForceId leader, Choice.Kind kind, String verb, List<PlaceId> way, Board board) {
        String places = way.stream().skip(1).map(board::nameOf).collect(Collectors.joining(", "));
        return Choice.of(leader, kind, leader.name() + " " + verb + " " + places, way.toArray(PlaceId[]::new));
    }

    private Stream<List<PlaceId>> onward(List<PlaceId> way) {
        return state.setup().board().neighbours(RetreatPaths.last(way)).stream()
                .filter(next -> !way.contains(next) && !state.isLocked(next))
                .map(next -> Stream.concat(way.stream(), Stream.of(next)).toList());
    }

    private List<Choice> disbandings(Force owner) {
        return state.isLocked(owner.place())
                ? List.of()
                : owner.troops().types().stream()
                        .map(type -> oneElement(owner, Choice.Kind.REMOVE, "disband", type))
                        .toList();
    }

    private Choice oneElement(Force force, Choice.Kind kind, String verb, TroopType type) {
        String name = state.setup().nameOf(force);
        return Choice.of(
                force.name(),
                kind,
                force instanceof City
                        ? verb + " 1 " + type.code() + " in " + name
                        : name + " " + verb + "s 1 " + type.code());
    }

    private Stream<Choice> treaties(PlayerId player, PlayerId other) {
        Stream.Builder<Choice> treaties = Stream.builder();
        if (isLegal(() -> CrusadeTreaties.requireMayAlly(state, player, other))) {
            treaties.add(Choice.of(other, Choice.Kind.DIPLOMACY, "ally with " + other.name()));
        }
        if (isLegal(() -> CrusadeTreaties.requireMayDeclareWar(state, player, other))) {
            treaties.add(Choice.of(other, Choice.Kind.DIPLOMACY, "declare war on " + other.name()));
        }
        return treaties.build();
    }

    private static boolean isLegal(Runnable check) {
        return IllegalOrder.objection(check).isEmpty();
    }
}
