package herald.rules.diplomacy;

import static java.util.Objects.requireNonNull;

import herald.game.Answers;
import herald.game.Form;
import herald.game.Opened;
import herald.game.Position;
import herald.game.Resolution;
import herald.game.Step;
import herald.game.Survey;
import herald.game.dice.Dice;
import herald.game.order.Likeness;
import herald.game.table.Faults;
import herald.game.table.Tables;
import herald.game.text.PlayerId;
import herald.rules.diplomacy.judge.Chart;
import herald.rules.diplomacy.judge.Deployment;
import herald.rules.diplomacy.judge.Escape;
import herald.rules.diplomacy.judge.Province;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** A Diplomacy position: the units, who holds what, and the stand-offs that bar retreats. */
public final class Situation implements Position {
    private final Theatre theatre;
    private final List<Piece> pieces;
    private final SortedMap<Integer, PlayerId> holders;
    private final SortedSet<Integer> standOffs;
    private final Deployment standing;
    private final Map<PlayerId, List<Piece>> piecesByPlayer;
    private final Map<PlayerId, List<Integer>> centresByPlayer = new HashMap<>();

    Situation(Theatre theatre, List<Piece> pieces, Map<Integer, PlayerId> holders, Collection<Integer> standOffs) {
        this.theatre = theatre;
        this.holders = Collections.unmodifiableSortedMap(new TreeMap<>(holders));
        this.standOffs = Collections.unmodifiableSortedSet(new TreeSet<>(standOffs));
        piecesByPlayer = pieces.stream()
                .sorted(Comparator.comparingInt(Piece::province).thenComparing(Piece::dislodged))
                .collect(Collectors.groupingBy(Piece::owner));
        this.pieces = theatre.roster().ids().stream()
                .flatMap(player -> piecesByPlayer.getOrDefault(player, List.of()).stream())
                .toList();
        standing = new Deployment(
                theatre.chart(),
                this.pieces.stream()
                        .filter(piece -> !piece.dislodged())
                        .map(Piece::unit)
                        .toList());
        this.holders.forEach((province, player) -> {
            if (theatre.chart().province(province).centre()) {
                centresByPlayer
                        .computeIfAbsent(player, any -> new ArrayList<>())
                        .add(province);
            }
        });
    }

    /** The units that are not dislodged. */
    public Deployment standing() {
        return standing;
    }

    @Override
    public Tables export() {
        return PositionWriter.tables(this);
    }

    @Override
    public Survey survey() {
        return new Surveyor(this).survey();
    }

    @Override
    public Opened open(Step step, Dice dice) {
        return new Opened(this, procedure(step).notices());
    }

    @Override
    public Form ask(Step step) {
        return procedure(step).form();
    }

    @Override
    public Resolution resolve(Step step, Answers answers, Dice dice, Faults faults) {
        Postbag post = new Postbag(theatre, Season.of(step).phase, answers, faults);
        return new Endings(this, step).judge(procedure(step).resolve(post), post);
    }

    @Override
    public Likeness likeness(Step step, PlayerId player, String line) {
        return theatre.reader().likeness(line, Season.of(step).phase);
    }

    private Procedure procedure(Step step) {
        Season season = Season.of(step);
        return switch (season.phase) {
            case MOVEMENT -> new Movement(this, season);
            case RETREATS -> new Retreats(this, season);
            case ADJUSTMENTS -> new Winter(this, theatre.customs().isLastYear(step));
        };
    }

    /** The position with these pieces. Land changes hands as it is entered, and supply centres only if {@code centresToo} (D8). */
    Situation with(List<Piece> others, Collection<Integer> barred, boolean centresToo) {
        Map<Integer, PlayerId> held = new HashMap<>(holders);
        for (Piece piece : others) {
            Province province = chart().province(piece.province());
            if (!piece.dislodged()
                    && (province.centre() ? centresToo : province.ground().bearsArmies())) {
                held.put(piece.province(), piece.owner());
            }
        }
        return new Situation(theatre, others, held, barred);
    }

    Theatre theatre() {
        return theatre;
    }

    Chart chart() {
        return theatre.chart();
    }

    List<PlayerId> players() {
        return theatre.roster().ids();
    }

    /** By player, then province. */
    List<Piece> pieces() {
        return pieces;
    }

    List<Piece> piecesOf(PlayerId player) {
        return piecesByPlayer.getOrDefault(player, List.of());
    }

    List<Piece> dislodged() {
        return pieces.stream().filter(Piece::dislodged).toList();
    }

    SortedMap<Integer, PlayerId> holders() {
        return holders;
    }

    List<Integer> centresOf(PlayerId player) {
        return centresByPlayer.getOrDefault(player, List.of());
    }

    SortedSet<Integer> standOffs() {
        return standOffs;
    }

    boolean inGame(PlayerId player) {
        return !centresOf(player).isEmpty() || !piecesOf(player).isEmpty();
    }

    Escape escape(Piece dislodged) {
        return new Escape(dislodged.unit(), requireNonNull(dislodged.rout()).attackedFrom(), standing, standOffs);
    }
}
