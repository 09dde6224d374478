package herald.rules.dayofbattle;

import static herald.kit.IllegalOrder.require;
import static herald.rules.dayofbattle.DayOfBattle.MESSAGES;

import herald.game.Sent;
import herald.game.board.Terrain;
import herald.game.dice.Dice;
import herald.game.report.Audience;
import herald.game.report.Verdict;
import herald.game.text.Amount;
import herald.game.text.Message;
import herald.kit.IllegalOrder;
import herald.rules.dayofbattle.DayOfBattleContext.Mark;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Carries out an order to play cards on a unit that rests in an oasis (B9). */
record Replenishing(DayOfBattleContext context, Sent<?> sent, DayOfBattleOrder.Replenish order) {
    private static final String RULE = "B9";

    /** Defers the cards to the end of the step, because an order in any row may disturb the resting unit (B18). */
    Verdict obey() {
        context.deferredCards().add(new DayOfBattleContext.Deferred(sent, this::playCards));
        return sent.done();
    }

    private Verdict playCards() {
        DayOfBattleState state = context.state();
        BattleUnit named = state.get(order.force());
        if (!named.isCharacter()) {
            requireResting(named);
            return replenish(named, order.returning().map(state::get));
        }
        // The order names only the leader or hero who is to return, so any unit that could replenish may receive him.
        return state.unattachedOnTable()
                .filter(unit -> unit.player().equals(sent.player()) && !unit.isCharacter())
                .filter(unit -> !unit.hidden()
                        && IllegalOrder.objection(() -> requireResting(unit)).isEmpty())
                .min(Comparator.comparing(BattleUnit::centre, GroundArea.WEST_THEN_SOUTH))
                .map(unit -> replenish(unit, Optional.of(named)))
                .orElseThrow(() -> new IllegalOrder(RULE, named.message("void.no-unit-resting")));
    }

    private Verdict replenish(BattleUnit unit, Optional<BattleUnit> wanted) {
        List<PlayingCard> cards = new ArrayList<>(order.hand().cards());
        List<BattleUnit> men = new ArrayList<>();
        wanted.ifPresent(man -> {
            require(cards.remove(PlayingCard.JOKER), RULE, man.message("void.needs-joker"));
            require(man.isSweptAwayCharacter(), RULE, man.message("void.not-swept-away"));
            men.add(man);
        });
        List<BattleUnit> others = context.state().of(unit.player()).stream()
                .filter(man -> man.isSweptAwayCharacter() && !men.contains(man))
                .toList();
        int spare = 0;
        for (; spare < others.size() && hasSpareJoker(unit, cards); spare++) {
            cards.remove(PlayingCard.JOKER);
        }
        men.addAll(choose(others, spare));
        Strength after = restored(unit, cards);
        boolean full = unit.companies() == unit.strength().full();
        require(
                !men.isEmpty() || !after.equals(unit.strength()),
                RULE,
                unit.message(full ? "void.full-strength" : "void.no-casualties"));
        context.state().put(unit.with(after));
        men.forEach(man -> context.bringBack(man, unit, RULE));
        Message done = MESSAGES.of("done.replenish")
                .with("figures", after.standing() - unit.strength().standing());
        return sent.done(RULE, done.with("strength", after.message()).with("men", men.size()));
    }

    /** Returns whether the unit would regain as many companies with one joker fewer. */
    private boolean hasSpareJoker(BattleUnit unit, List<PlayingCard> cards) {
        List<PlayingCard> fewer = new ArrayList<>(cards);
        return fewer.remove(PlayingCard.JOKER)
                && restored(unit, fewer).companies() == restored(unit, cards).companies();
    }

    /**
     * Chooses which swept-away characters the spare jokers bring back. Leaders come before heroes, and ties are drawn
     * by lot.
     */
    private List<BattleUnit> choose(List<BattleUnit> men, int jokers) {
        boolean hidden = men.stream().anyMatch(context.state()::isHidden);
        Dice dice = context.dice().seenBy(hidden ? Audience.only(sent.player()) : Audience.PUBLIC);
        List<BattleUnit> ranked = jokers == 0 || jokers == men.size()
                ? men
                : dice.rank("joker", men, man -> man.id().name());
        return ranked.stream()
                .sorted(Comparator.comparing(man -> man.kind() != UnitKind.LEADER))
                .limit(jokers)
                .toList();
    }

    private Strength restored(BattleUnit unit, List<PlayingCard> cards) {
        int companies = context.setup().worth(cards, PlayingCard.Worth::companies);
        return unit.strength()
                .restored(companies, context.setup().worth(cards, PlayingCard.Worth::figures), unit.restorable());
    }

    /** Voids the order unless the unit rests undisturbed in an oasis, with someone who can play cards on it. */
    private void requireResting(BattleUnit unit) {
        BattleUnit leader = context.state().get(order.leader());
        require(leader.onTable(), RULE, leader.message("void.off-table"));
        require(unit.onTable(), RULE, unit.message("void.off-table"));
        require(context.before().get(unit.id()).onTable(), "B7", unit.message("void.only-react"));
        boolean leads = leader.kind() == UnitKind.LEADER || unit.id().equals(leader.attachedTo());
        require(leads, RULE, leader.message("void.cannot-replenish"));
        GroundArea ground = unit.ground();
        List<DayOfBattleSetup.Feature> oases = context.setup().all(Terrain.OASIS);
        Optional<DayOfBattleSetup.Feature> nearest =
                oases.stream().min(Comparator.comparingDouble(oasis -> ground.distanceTo(oasis.ground())));
        Message outside = unit.message("void.no-oasis")
                .with("oasis", nearest.map(DayOfBattleSetup.Feature::id))
                .with("inches", nearest.map(oasis -> new Amount(ground.distanceTo(oasis.ground()))));
        require(oases.stream().anyMatch(oasis -> ground.overlaps(oasis.ground())), RULE, outside);
        double limit = context.number(DayOfBattleNumber.OASIS_DISTANCE);
        nearestEnemy(unit, limit).ifPresent(gap -> {
            Message threatened = gap.message("void.oasis-threatened").with("force", unit.id());
            throw new IllegalOrder(RULE, threatened.with("limit", limit));
        });
        Message unsteady =
                unit.message("void.not-steady").with("state", unit.condition().message());
        require(unit.condition() == Condition.GOOD, RULE, unsteady);
        for (Mark mark : List.of(Mark.ACTED, Mark.FIRED_ON, Mark.PASSED_THROUGH)) {
            require(!context.has(unit, mark), RULE, MESSAGES.of("void", mark).with("force", unit.id()));
        }
    }

    /** Finds an enemy that has been within the limit at any time in the step, if only in passing. */
    private Optional<DayOfBattleState.Gap> nearestEnemy(BattleUnit unit, double limit) {
        Stream<DayOfBattleState.Gap> standing = Stream.of(context.before(), context.state())
                .flatMap(state -> state.enemyWithin(limit, unit.player(), unit.ground()).stream());
        Stream<DayOfBattleState.Gap> passing = context.passages().stream()
                .filter(passage -> !passage.mover().player().equals(unit.player()))
                .map(passage -> new DayOfBattleState.Gap(
                        passage.mover(), passage.track().distanceTo(unit.ground())));
        return Stream.concat(standing, passing)
                .filter(gap -> gap.inches() <= limit)
                .min(DayOfBattleState.Gap.VISIBLE_THEN_NEAREST);
    }
}
