package herald.rules.diplomacy;

import static herald.rules.diplomacy.judge.ProvinceGraph.NOWHERE;

import herald.game.text.PlayerId;
import herald.rules.diplomacy.Piece.Dislodgement;
import herald.rules.diplomacy.Piece.LastSupport;
import herald.rules.diplomacy.judge.Judgement;
import herald.rules.diplomacy.judge.Province;
import herald.rules.diplomacy.judge.RetreatOptions;
import herald.rules.diplomacy.judge.Site;
import herald.rules.diplomacy.judge.Unit;
import herald.rules.diplomacy.judge.UnitCommand;
import herald.rules.diplomacy.judge.UnitCommand.Support;
import herald.rules.diplomacy.orders.Instruction.Retreat;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Computes the state after each kind of step from the orders that count. It writes no report. */
record StateTransitions(DiplomacyState before) {
    /** A unit that is still on the board. */
    private record Survivor(Unit was, Piece now) {}

    /**
     * Applies a movement step. A dislodged unit with nowhere to go is destroyed at once (D7).
     *
     * @param ahead gives the retreats that were sent ahead for the unit in a province
     */
    DiplomacyState ofMoves(Judgement judgement, IntFunction<Retreat> ahead) {
        List<Survivor> survivors = new ArrayList<>(before.pieces().size());
        Set<Integer> standOffs = Set.of();
        for (int at : before.standing().provinces()) {
            Unit unit = before.standing().in(at);
            LastSupport lastSupport = lastSupport(judgement, at);
            if (judgement.dislodger(at) == NOWHERE) {
                survivors.add(new Survivor(unit, new Piece(afterOrder(unit, judgement), lastSupport, null)));
                continue;
            }
            RetreatOptions retreatOptions = judgement.retreatOptions(at);
            if (!before.cannotRetreat(unit.owner()) && !retreatOptions.open().isEmpty()) {
                Retreat list = ahead.apply(at);
                Dislodgement dislodgement =
                        new Dislodgement(retreatOptions.attackedFrom(), list.preferences(), list.elseDisband());
                survivors.add(new Survivor(unit, new Piece(unit, lastSupport, dislodgement)));
                standOffs = retreatOptions.standOffs();
            }
        }
        return with(pieces(survivors), standOffs, false);
    }

    private Unit afterOrder(Unit unit, Judgement judgement) {
        int at = unit.province();
        return judgement.orders().command(at) instanceof UnitCommand.Transform order
                        && judgement.outcome(at).succeeded()
                ? new Transformations(before).result(unit, order).found().orElseThrow()
                : unit.at(judgement.end(at));
    }

    private @Nullable LastSupport lastSupport(Judgement judgement, int unit) {
        if (!(judgement.orders().command(unit) instanceof Support support)
                || !before.standing().occupied(support.from())) {
            return null;
        }
        int into = support.ofHold() ? NOWHERE : support.to().province();
        return new LastSupport(
                support.from(), before.standing().in(support.from()).owner(), into);
    }

    /**
     * Applies the retreats. A unit is lost if it has none, or if another unit retreats to the same province.
     *
     * @param retreats the legal retreats, keyed by the province that each unit leaves
     */
    DiplomacyState ofRetreats(Map<Integer, Site> retreats, Season season) {
        boolean centresToo = season == Season.FALL_RETREATS;
        if (before.dislodged().isEmpty()) {
            List<@Nullable PlayerId> holders = holders(before.pieces(), centresToo);
            return new DiplomacyState(
                    before.setup(),
                    before.byPlayer(),
                    before.standing(),
                    holders,
                    Set.of(),
                    before.addedHomes(),
                    before.tallies());
        }
        List<Integer> aims = retreats.values().stream().map(Site::province).toList();
        List<Survivor> survivors = new ArrayList<>(before.pieces().size());
        for (Piece piece : before.pieces()) {
            Site to = piece.dislodged() ? retreats.get(piece.province()) : null;
            if (!piece.dislodged()) {
                survivors.add(new Survivor(piece.unit(), piece));
            } else if (to != null && Collections.frequency(aims, to.province()) == 1) {
                survivors.add(new Survivor(piece.unit(), new Piece(piece.unit().at(to), piece.lastSupport(), null)));
            }
        }
        return with(pieces(survivors), Set.of(), centresToo);
    }

    DiplomacyState ofAdjustments(Collection<Unit> built, Collection<Unit> removed) {
        List<Survivor> survivors = new ArrayList<>(before.pieces().size());
        before.pieces().forEach(piece -> survivors.add(new Survivor(piece.unit(), piece)));
        removed.forEach(unit -> survivors.removeIf(survivor -> survivor.was().province() == unit.province()));
        List<Piece> pieces = pieces(survivors);
        built.forEach(unit -> pieces.add(new Piece(unit, null, null)));
        return with(pieces, Set.of(), false);
    }

    private DiplomacyState with(List<Piece> pieces, Set<Integer> standOffs, boolean centresToo) {
        return before.with(pieces, holders(pieces, centresToo), standOffs);
    }

    /** Returns the holders after the pieces have moved. Supply centres change hands only if {@code centresToo} (D8). */
    private List<@Nullable PlayerId> holders(List<Piece> pieces, boolean centresToo) {
        List<@Nullable PlayerId> holders = new ArrayList<>(before.holders());
        for (Piece piece : pieces) {
            Province province = before.graph().province(piece.province());
            if (!piece.dislodged()
                    && (province.centre() ? centresToo : province.ground().bearsArmies())) {
                holders.set(piece.province(), piece.isNeutral() ? null : piece.owner());
            }
        }
        return holders;
    }

    /** Returns the survivors, with each remembered support updated to where the supported unit stands (D6). */
    private static List<Piece> pieces(List<Survivor> survivors) {
        List<Piece> pieces = new ArrayList<>(survivors.size());
        for (Survivor survivor : survivors) {
            Piece piece = survivor.now();
            LastSupport last = piece.lastSupport();
            pieces.add(
                    last == null ? piece : new Piece(piece.unit(), following(last, survivors), piece.dislodgement()));
        }
        return pieces;
    }

    private static @Nullable LastSupport following(LastSupport lastSupport, List<Survivor> survivors) {
        for (Survivor survivor : survivors) {
            if (lastSupport.isOf(survivor.was())) {
                Unit now = survivor.now().unit();
                return lastSupport.isOf(now) ? lastSupport : new LastSupport(now.province(), now.owner(), NOWHERE);
            }
        }
        return null;
    }
}
