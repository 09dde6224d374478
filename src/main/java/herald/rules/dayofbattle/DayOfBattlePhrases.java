package herald.rules.dayofbattle;

import herald.game.board.Board;
import herald.game.board.Point;
import herald.game.order.Assets;
import herald.game.order.Match;
import herald.game.order.Phrasebook;
import herald.game.order.Slot;
import herald.game.text.ForceId;
import herald.game.text.Names;
import herald.kit.OrderVocabulary;
import herald.kit.PhrasebookBuilder;
import herald.rules.dayofbattle.DayOfBattleOrder.Hand;
import herald.rules.dayofbattle.DayOfBattleOrder.Rally;
import herald.rules.dayofbattle.DayOfBattleOrder.Simple.Verb;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The phrases in which orders are written. Both the parser and the players' cheat sheet are built from them. */
final class DayOfBattlePhrases {
    record Vocabulary(DayOfBattleState state, Names<ForceId> forces)
            implements OrderVocabulary<Vocabulary, DayOfBattleOrder> {
        static Vocabulary of(DayOfBattleState state) {
            return new Vocabulary(state, state.names());
        }

        Board board() {
            return state.setup().board();
        }

        @Override
        public Vocabulary after(DayOfBattleOrder order) {
            return this;
        }

        @Override
        public Assets assets() {
            Assets assets = new Assets();
            state.all()
                    .forEach(unit -> assets.force(
                            unit.id().name(), unit.player(), null, unit.kind().name()));
            board().places().forEach(place -> assets.place(place, null, ""));
            return assets;
        }
    }

    private static final Slot<Vocabulary, ForceId> FORCE = Slot.named("force", Vocabulary::forces);
    private static final Slot<Vocabulary, ForceId> LEADER = Slot.named("leader", Vocabulary::forces);
    private static final Slot<Vocabulary, ForceId> OTHER = Slot.named("other", Vocabulary::forces);
    private static final Slot<Vocabulary, List<ForceId>> TARGETS = OTHER.series("targets");
    private static final Slot<Vocabulary, List<Point>> STAGES =
            Slot.of("stages", (words, text) -> OrderNotation.stages(words.board(), text));
    private static final Slot<Vocabulary, Double> FACING =
            Slot.of("facing", (words, text) -> OrderNotation.facing(text));
    /**
     * The direction of a turn, which must be a compass point. "Turn 90 degrees" is ambiguous: it could mean by that
     * angle or to that bearing.
     */
    private static final Slot<Vocabulary, Double> COMPASS =
            Slot.of("compass", (words, text) -> OrderNotation.compassPoint(text));

    private static final Slot<Vocabulary, Integer> NUMBER =
            Slot.of("number", (words, text) -> OrderNotation.targetNumber(text));
    private static final Slot<Vocabulary, Hand> HAND = Slot.of("hand", (words, text) -> OrderNotation.hand(text));
    private static final Slot<Vocabulary, Rally> RALLY =
            Slot.of("rally", (words, text) -> OrderNotation.rally(words.board(), text));

    static final Phrasebook<Vocabulary, DayOfBattleOrder> PHRASEBOOK = builder()
            .during(DayOfBattle.ORDERS)
            .example("move", "Knights move to 30, 24")
            .phrase(
                    "{force} moves|marches|rides|advances [to] {stages} [[and] facing|faces {facing}]",
                    match -> new DayOfBattleOrder.Move(
                            match.get(FORCE), match.find(STAGES).orElse(List.of()), match.find(FACING)))
            .example("turn", "Spearmen face east")
            .or("{force} faces [to] {facing}")
            .or("{force} turns to|face [face] {facing}")
            .phrase(
                    "{force} turns {compass}",
                    match -> new DayOfBattleOrder.Move(match.get(FORCE), List.of(), match.find(COMPASS)))
            .reword("{force} moves [to] {stages} [and] turn {compass}", "{force} moves to {stages} facing {compass}")
            .reword("{force} moves [to] {stages} [and] face {facing}", "{force} moves to {stages} facing {facing}")
            .reword("{force} moves to {rally} via {stages}", "{force} moves to {stages} then {rally}")
            .reword("{force} moves from {rally} to {stages}", "{force} moves to {stages}")
            .reword("{force} moves [to] {stages} [and] face to {facing}", "{force} moves to {stages} facing {facing}")
            .example("charge", "Knights charge Ghulams")
            .phrase("{force} charges [at] {targets}", charge(false))
            .example("countercharge", "Ghulams countercharge Knights")
            .phrase("{force} countercharges {targets}", charge(true))
            .example("flee", "Turks flee")
            .phrase("{force} flees [[from|off] the table|field]", simple(Verb.FLEE))
            .example("regroup", "Kerbogha regroups Turks at camp with K, 7")
            .phrase(
                    "{leader} regroups|rallies {force} [at|in|beside|by {rally}] with {hand}",
                    DayOfBattlePhrases::regroup)
            .or("{leader} regroups|rallies {force} with {hand} at|in|beside|by {rally}")
            .reword(
                    "{leader} plays|cashes|spends|uses {hand} to regroup|rally {force} [at {rally}]",
                    "{leader} regroups {force} [at {rally}] with {hand}")
            .example("replenish", "Bohemond replenishes Knights with A")
            .phrase("{leader} replenishes {force} with {hand} [for|restoring {other}]", DayOfBattlePhrases::replenish)
            .reword(
                    "{leader} plays|cashes|spends|uses {hand} to replenish {force}",
                    "{leader} replenishes {force} with {hand}")
            .example("restore", "Bohemond restores Tancred to Knights with Joker")
            .or("{leader} restores {other} [to|at {force}] with {hand}")
            .example("fire", "Catapult fires at Spearmen, TN 9")
            .phrase(
                    "{force} fires|shoots [at|on] {other} [[with|at] {number}]",
                    match -> new DayOfBattleOrder.Fire(match.get(FORCE), match.get(OTHER), match.find(NUMBER)))
            .reword("{force} fires [at] {other} [on] {count} to hit", "{force} fires at {other}, TN {count}")
            .reword("{force} fires [at] {other} on {count} or less|under", "{force} fires at {other}, TN {count}")
            .example("join", "Tancred joins Knights")
            .phrase(
                    "{force} joins|attaches [to] {other}",
                    match -> new DayOfBattleOrder.Join(match.get(FORCE), match.get(OTHER)))
            .reword("put|place {force} with {other}", "{force} joins {other}")
            .example("reveal", "reveal Archers")
            .phrase("reveal {force}", simple(Verb.REVEAL))
            .example("hold", "Spearmen hold")
            .phrase("{force} holds|waits|stands", simple(Verb.HOLD))
            .example("concede", "concede")
            .phrase("[I|we] concede [the battle]", match -> new DayOfBattleOrder.Concede())
            .build();

    private DayOfBattlePhrases() {}

    private static PhrasebookBuilder<Vocabulary, DayOfBattleOrder> builder() {
        return new PhrasebookBuilder<>(
                "day-of-battle.help",
                List.of(
                        FORCE,
                        LEADER,
                        OTHER,
                        TARGETS,
                        STAGES,
                        FACING,
                        COMPASS,
                        NUMBER,
                        HAND,
                        RALLY,
                        Slot.count("count")));
    }

    private static Function<Match, DayOfBattleOrder> charge(boolean counter) {
        return match -> new DayOfBattleOrder.Charge(match.get(FORCE), match.get(TARGETS), counter);
    }

    private static Function<Match, DayOfBattleOrder> simple(Verb verb) {
        return match -> new DayOfBattleOrder.Simple(match.get(FORCE), verb);
    }

    private static DayOfBattleOrder regroup(Match match) {
        Rally where = match.find(RALLY).orElseGet(Rally.Anywhere::new);
        return new DayOfBattleOrder.Regroup(match.get(LEADER), match.get(FORCE), where, match.get(HAND));
    }

    private static DayOfBattleOrder replenish(Match match) {
        ForceId force = match.find(FORCE).orElseGet(() -> match.get(OTHER));
        Optional<ForceId> returning = match.find(FORCE).flatMap(unit -> match.find(OTHER));
        return new DayOfBattleOrder.Replenish(match.get(LEADER), force, match.get(HAND), returning);
    }
}
