package herald.rules.diplomacy;

import static java.util.Objects.requireNonNull;

import herald.game.scene.Holding;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.text.Spelling;
import herald.rules.diplomacy.judge.Deployment;
import herald.rules.diplomacy.judge.Judge;
import herald.rules.diplomacy.judge.ProvinceGraph;
import herald.rules.diplomacy.judge.RetreatOptions;
import herald.rules.diplomacy.judge.Unit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The immutable state between two steps: the units, the holder of each province, and the stand-offs that bar retreats.
 *
 * @param standing the units that are not dislodged
 * @param holders the holder of each province, by its number
 * @param addedHomes the home centres that the column Home of Places does not give, such as those of newcomers
 */
record DiplomacyState(
        DiplomacySetup setup,
        PiecesByPlayer byPlayer,
        Deployment standing,
        List<@Nullable PlayerId> holders,
        Set<Integer> standOffs,
        Set<Home> addedHomes,
        Tallies tallies) {
    record Home(int centre, PlayerId player) {}

    static DiplomacyState of(
            DiplomacySetup setup,
            List<Piece> pieces,
            List<@Nullable PlayerId> holders,
            Set<Integer> standOffs,
            Set<Home> addedHomes,
            Tallies tallies) {
        PiecesByPlayer byPlayer = new PiecesByPlayer(setup.powers().owners(), pieces);
        List<Unit> standing = new ArrayList<>(pieces.size());
        for (Piece piece : byPlayer.all()) {
            if (!piece.dislodged()) {
                standing.add(piece.unit());
            }
        }
        return new DiplomacyState(
                setup, byPlayer, new Deployment(setup.graph(), standing), holders, standOffs, addedHomes, tallies);
    }

    DiplomacyState with(List<Piece> newPieces, List<@Nullable PlayerId> newHolders, Set<Integer> newStandOffs) {
        return of(setup, newPieces, newHolders, newStandOffs, addedHomes, tallies);
    }

    DiplomacyState with(Tallies counted) {
        return new DiplomacyState(setup, byPlayer, standing, holders, standOffs, addedHomes, counted);
    }

    DiplomacyState withoutFog() {
        return new DiplomacyState(setup.withoutFog(), byPlayer, standing, holders, standOffs, addedHomes, tallies);
    }

    ProvinceGraph graph() {
        return setup.graph();
    }

    ReportNames names() {
        return new ReportNames(graph());
    }

    Judge judge() {
        return new Judge(standing, setup.options().convoys(), setup.options().fog());
    }

    List<PlayerId> players() {
        return setup.roster().ids();
    }

    /** Returns the players who have not left. The other sides are in civil disorder, and cannot win. */
    List<PlayerId> playing() {
        return setup.roster().playing();
    }

    boolean hasLeft(PlayerId player) {
        return setup.roster().hasLeft(player);
    }

    boolean isInDisorder(PlayerId player) {
        int limit = setup.options().disorderAfter();
        return limit > 0 && tallies.missedBy(player) >= limit;
    }

    /** Returns whether nobody is expected to order that owner's units. */
    boolean isUnattended(PlayerId owner) {
        return hasLeft(owner) || isInDisorder(owner) || owner.equals(Powers.NOBODY);
    }

    /** Returns whether a unit of that owner is destroyed as soon as it is dislodged. */
    boolean cannotRetreat(PlayerId owner) {
        return owner.equals(Powers.NOBODY)
                || setup.options().dislodgedUnits() == DiplomacyOptions.DislodgedUnits.DISBAND;
    }

    boolean isHome(PlayerId player, int centre) {
        return player.equals(graph().province(centre).home()) || addedHomes.contains(new Home(centre, player));
    }

    /** Compares provinces by their names, which is how the rules break a tie (D8). */
    Comparator<Integer> alphabetically() {
        return Comparator.comparing(province -> Spelling.key(setup.board().nameOf(graph().id(province))));
    }

    /** Returns the pieces, sorted by player and then by province. */
    List<Piece> pieces() {
        return byPlayer.all();
    }

    List<Piece> piecesOf(PlayerId player) {
        return byPlayer.of(player);
    }

    List<Piece> dislodged() {
        return pieces().size() == standing.units().size()
                ? List.of()
                : pieces().stream().filter(Piece::dislodged).toList();
    }

    Optional<PlayerId> holder(int province) {
        return Optional.ofNullable(holders.get(province));
    }

    boolean holds(PlayerId player, int province) {
        return player.equals(holders.get(province));
    }

    /** Returns the provinces that somebody holds, in the order of the map. */
    List<Holding> holdings() {
        List<Holding> holdings = new ArrayList<>();
        for (int province = 0; province < holders.size(); province++) {
            PlaceId place = graph().id(province);
            holder(province).ifPresent(player -> holdings.add(Holding.held(place, player)));
        }
        return holdings;
    }

    List<Integer> centresOf(PlayerId player) {
        List<Integer> centres = new ArrayList<>();
        for (int centre : graph().centres()) {
            if (holds(player, centre)) {
                centres.add(centre);
            }
        }
        return centres;
    }

    int countCentres(PlayerId player) {
        int count = 0;
        for (int centre : graph().centres()) {
            count += holds(player, centre) ? 1 : 0;
        }
        return count;
    }

    boolean inGame(PlayerId player) {
        return countCentres(player) > 0 || !piecesOf(player).isEmpty();
    }

    RetreatOptions retreatOptions(Piece dislodged) {
        return new RetreatOptions(
                dislodged.unit(), requireNonNull(dislodged.dislodgement()).attackedFrom(), standing, standOffs);
    }
}
