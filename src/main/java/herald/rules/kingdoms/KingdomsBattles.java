package herald.rules.kingdoms;

import static herald.rules.kingdoms.Kingdoms.MESSAGES;
import static herald.rules.kingdoms.KingdomsSections.BATTLES;
import static herald.rules.kingdoms.KingdomsSections.EVENTS;

import herald.game.battle.BattleSheet;
import herald.game.battle.PendingBattle;
import herald.game.battle.ResultRow;
import herald.game.battle.Role;
import herald.game.table.Row;
import herald.game.text.ForceId;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Applies the results of the turn's battles (K12, K17). */
record KingdomsBattles(KingdomsContext context) {
    private static final String RULE = "K17";

    void resolve() {
        List<Engagement> battles = Engagement.all(context.state());
        Map<PendingBattle, ResultRow> results = BattleSheet.match(
                battles.stream().map(Engagement::fixture).toList(),
                context.answers().results(),
                context.faults());
        List<Army> goingBack = new ArrayList<>();
        for (Engagement battle : battles) {
            ResultRow result = results.get(battle.fixture());
            if (result == null || result.decision() == ResultRow.Decision.BLANK) {
                context.waits().forResult(battle.awaited());
            } else if (result.decision() == ResultRow.Decision.CARRIED_OVER) {
                carryOver(battle, result.row());
            } else {
                BattleOutcome outcome = BattleOutcome.read(battle, result, context);
                record(battle, outcome);
                context.recordBattle(
                        result.with(KingdomsColumns.MARGIN, outcome.margin().name())
                                .fought(outcome.winner(), role -> Integer.toString(outcome.of(role))));
                for (Role role : Role.values()) {
                    battle.side(role).army().ifPresent(army -> applyOutcome(battle, army, role, outcome, goingBack));
                }
                for (Engagement.Detachment sent : battle.detachments()) {
                    weaken(context.state().find(sent.from().id()).orElse(sent.from()), outcome.of(sent));
                }
            }
        }
        goBack(goingBack);
    }

    private void carryOver(Engagement battle, Row row) {
        int lastTurn = context.setup().lastTurn();
        if (lastTurn != 0 && context.step().turn() >= lastTurn) {
            context.faults().add(row.cell(BattleSheet.WINNER).at(), MESSAGES.of("fault.carried-past-end"));
        }
        DetachmentLosses.read(battle, row, context.faults())
                .values()
                .forEach(cell -> context.faults().add(cell.at(), Message.of("battle.carried-with-result")));
        battle.armies().forEach(army -> context.state().put(army.with(Army.Status.LOCKED)));
        context.log().event(EVENTS, "", battle.fixture().carriedOver());
    }

    private void record(Engagement battle, BattleOutcome outcome) {
        Role first = outcome.winner().orElse(Role.ATTACKER);
        Message result = MESSAGES.of(outcome.winner().isPresent() ? "battle.won" : "battle.drawn")
                .with("place", battle.place())
                .with("one", battle.describe(first))
                .with("other", battle.describe(first.other()))
                .with("player", battle.side(first).player())
                .with("enemy", battle.side(first.other()).player())
                .with("margin", outcome.margin().name());
        Function<Role, List<Message>> losses = role -> losses(battle.side(role), outcome.of(role), outcome);
        Message brief = MESSAGES.of(outcome.winner().isPresent() ? "battle.won-by" : "battle.draw")
                .with("player", battle.side(first).player());
        context.log().add(BATTLES, battle.entry(losses, outcome.accounts(), brief));
        context.log().headline(EVENTS, RULE, result);
    }

    private static List<Message> losses(Engagement.Side side, int lost, BattleOutcome outcome) {
        List<Message> losses = new ArrayList<>();
        losses.add(MESSAGES.of("battle.lost").with("lost", lost).with("had", side.points()));
        for (Engagement.Detachment sent : side.detachments()) {
            losses.add(MESSAGES.of("battle.detachment-lost")
                    .with("army", sent.from().id())
                    .with("lost", outcome.of(sent))
                    .with("had", sent.points()));
        }
        return losses;
    }

    private void applyOutcome(Engagement battle, Army before, Role role, BattleOutcome outcome, List<Army> goingBack) {
        weaken(before, outcome.of(role)).ifPresent(army -> {
            if (outcome.winner().isPresent()) {
                if (outcome.winner().get() == role) {
                    win(army, battle.side(role.other()).player());
                } else {
                    defeat(army, outcome.margin());
                }
            } else if (army.origin().isPresent()) {
                goingBack.add(army.with(before.activity().status()));
            } else {
                // An attacker that did not march in has no province to return to, so it retreats.
                context.state().put(role == Role.ATTACKER ? army.with(Army.Status.RETREATING) : army.halted());
            }
        });
    }

    /**
     * Records the winner's claim to an enemy's province. It has a claim only if the beaten side was the owner or the
     * owner's ally (K16).
     */
    private void win(Army army, PlayerId beaten) {
        KingdomsState state = context.state();
        if (state.hostile(army.place(), army.player())) {
            state.put(state.friendly(army.place(), beaten) ? army.advancing() : army.halted());
        }
    }

    /** Applies the army's losses and returns the weakened army, or empty if it was destroyed. */
    private Optional<Army> weaken(Army army, int lost) {
        if (lost >= army.strength()) {
            context.destroy(army, RULE, MESSAGES.of("event.wiped-out"));
            return Optional.empty();
        }
        Army weakened = army.withPoints(army.size(), army.strength() - lost).with(Army.Status.READY);
        context.state().put(weakened);
        return Optional.of(weakened);
    }

    private void defeat(Army army, BattleRules.Margin margin) {
        if (margin.loser() == BattleRules.LoserFate.DESTROYED) {
            context.destroy(army, RULE, MESSAGES.of("event.massacred"));
        } else if (army.strength() < margin.destroyedUnder()) {
            Message why = MESSAGES.of("event.scattered").with("strength", army.strength());
            context.destroy(army, RULE, why.with("least", margin.destroyedUnder()));
        } else {
            context.state().put(army.with(Army.Status.RETREATING));
        }
    }

    /**
     * Returns the attackers of drawn battles to the provinces they came from (K17). They move simultaneously, so an
     * army that is leaving a province does not block it. If a battle was carried over, the province may have changed
     * hands since, or another army may have left it more recently and so have priority.
     */
    private void goBack(List<Army> armies) {
        KingdomsState state = context.state();
        Set<ForceId> leaving = armies.stream().map(Army::id).collect(Collectors.toSet());
        Set<PlaceId> taken = state.armies().stream()
                .filter(army -> !army.retreating() && !leaving.contains(army.id()))
                .map(Army::place)
                .collect(Collectors.toSet());
        Map<PlaceId, List<Army>> byOrigin = armies.stream()
                .collect(Collectors.groupingBy(
                        army -> army.origin().orElseThrow(), LinkedHashMap::new, Collectors.toList()));
        Comparator<Army> claim = Comparator.comparing(Army::locked).thenComparingInt(army -> -army.strength());
        byOrigin.forEach((origin, returning) -> {
            List<Army> admitted = returning.stream()
                    .filter(army -> !taken.contains(origin) && !(army.locked() && state.hostile(origin, army.player())))
                    .toList();
            Army stays = admitted.isEmpty() ? null : context.lots().firstArmy("retreat", admitted, claim);
            for (Army army : returning) {
                Army back = army.haltedIn(origin);
                state.put(army.equals(stays) ? back : back.with(Army.Status.RETREATING));
                Message event = MESSAGES.of(army.equals(stays) ? "event.goes-back" : "event.back-to-taken");
                context.log().event(EVENTS, RULE, event.with("army", army.id()).with("place", origin));
            }
        });
    }
}
