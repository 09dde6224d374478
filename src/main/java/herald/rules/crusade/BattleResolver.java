package herald.rules.crusade;

import static herald.rules.crusade.Crusade.MESSAGES;
import static herald.rules.crusade.CrusadeSections.BATTLES;

import herald.game.battle.PendingBattle;
import herald.game.battle.Role;
import herald.game.report.Battle;
import herald.game.text.Message;
import herald.game.troops.Troops;
import herald.rules.crusade.CrusadeAccounts.Cause;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Applies the result of one battle (C3, C4, C23 to C27). */
record BattleResolver(CrusadeContext context, Front front, Pairing pairing, CrusadeBattleOutcome outcome) {
    void settle() {
        CrusadeState state = context.state();
        PendingBattle fixture = pairing.fixture(state);
        List<Battle.Side> sides = new ArrayList<>();
        List<CrusadeAftermath.DestroyedArmy> destroyed = new ArrayList<>();
        for (Role role : Role.values()) {
            Troops army = pairing.army(role, state);
            Troops killed = outcome.killed().getOrDefault(role, Troops.NONE);
            String label = "prisoners " + force(role).ref().spelt();
            Troops prisoners = army.minus(killed).random(prisoners(role), context.dice(), label);
            Troops share =
                    lose(role, prisoners, lose(role, killed, pairing.share(role), Cause.KILLED), Cause.PRISONERS);
            Troops left = force(role).troops().plus(share);
            Message losses = MESSAGES.of("battle.losses")
                    .with("army", army.describe())
                    .with("killed", killed.describe())
                    .with("prisoners", prisoners.describe())
                    .with("left", left.describe());
            sides.add(new Battle.Side(
                    role.describe(), force(role).player(), force(role).name(), List.of(losses)));
            if (context.setup().tooFewToFight(left)) {
                destroyed.add(new CrusadeAftermath.DestroyedArmy(
                        force(role).ref(), share, Leader.Captive.of(force(role.other()))));
            } else if (force(role) instanceof Leader leader
                    && outcome.winner().map(winner -> winner != role).orElse(front.attacks(leader))) {
                state.add(PendingRetreat.of(leader, front, force(role.other())));
            }
        }

        Message ending = MESSAGES.of("battle", outcome.ending())
                .with("winner", outcome.winner().map(this::force).map(Force::describe));
        context.log().add(BATTLES, fixture.entry(sides, outcome.remarks(), ending));
        context.log().headline(BATTLES, outcome.winner().isPresent() ? "C24" : "C25", result());
        plunder();
        Stream.of(Role.values()).forEach(this::tally);
        Optional<Force> victor = outcome.winner().map(this::force);
        victor.map(Force::player).ifPresent(player -> state.put(front.wonBy(player)));
        new CrusadeAftermath(context, BATTLES).destroy(destroyed, victor.map(Force::ref));
    }

    private Message result() {
        Role first = outcome.winner().orElse(Role.ATTACKER);
        return MESSAGES.of(outcome.winner().isPresent() ? "event.victory" : "event.unfinished")
                .with("place", front.place())
                .with("one", force(first).describe())
                .with("other", force(first.other()).describe());
    }

    private int prisoners(Role role) {
        CrusadeNumber taken = switch (outcome.ending()) {
            case FOUGHT -> CrusadeNumber.PRISONERS;
            case WITHDREW -> CrusadeNumber.PRISONERS_ON_WITHDRAWAL;
            case UNFINISHED -> CrusadeNumber.PRISONERS_IF_UNFINISHED;
        };
        return outcome.winner().equals(Optional.of(role)) ? 0 : context.number(taken);
    }

    /**
     * Takes losses from the leader's own troops first, and then from those that the garrison lent him (C20). Returns the lent troops that
     * survive.
     */
    private Troops lose(Role role, Troops lost, Troops share, Cause cause) {
        Troops ofGarrison = lost.minus(force(role).troops());
        context.accounts().lose(force(role).ref(), Goods.of(lost.minus(ofGarrison)), cause);
        if (!ofGarrison.isEmpty()) {
            context.accounts().lose(ForceRef.of(front.place()), Goods.of(ofGarrison), cause);
        }
        return share.minus(ofGarrison);
    }

    /**
     * Hands over the dinars in each camp that was taken (C26). Both purses are read first, because each side may have
     * taken the other's camp.
     */
    private void plunder() {
        Force attacker = force(Role.ATTACKER);
        Force defender = force(Role.DEFENDER);
        for (Role role : Role.values()) {
            Force victim = role == Role.ATTACKER ? defender : attacker;
            if (outcome.plunderers().contains(role)) {
                Goods loot = Goods.of(victim.dinars());
                context.accounts().transfer(victim.ref(), force(role).ref(), loot, Cause.LOOT);
                Message camp = MESSAGES.of("event.camp")
                        .with("taker", force(role).name())
                        .with("victim", victim.name())
                        .with("dinars", victim.dinars());
                context.log().event(BATTLES, "C26", camp);
            }
        }
    }

    private void tally(Role role) {
        if (!(force(role) instanceof Leader leader)) {
            return;
        }
        Leader.Renown before = leader.renown();
        boolean won = outcome.winner().equals(Optional.of(role));
        int wins = before.wins() + (won ? 1 : -1);
        int charisma = won
                ? context.setup().raised(before.charisma(), context.number(CrusadeNumber.CHARISMA_PER_WIN))
                : before.charisma();
        int perTitle = context.number(CrusadeNumber.WINS_PER_TITLE);
        int titles = won && wins % perTitle == 0 ? Math.max(before.titles(), wins / perTitle) : before.titles();
        context.state().put(leader.with(new Leader.Renown(charisma, wins, titles, before.styled())));
        Message tally = MESSAGES.of(charisma > before.charisma() ? "event.charisma" : "event.tally")
                .with("leader", leader.id())
                .with("charisma", charisma)
                .with("wins", wins);
        context.log().detail(BATTLES, charisma > before.charisma() ? "C3" : "C4", tally);
        if (titles > before.titles()) {
            Message title =
                    MESSAGES.of("event.title").with("leader", leader.id()).with("wins", wins);
            context.log().headline(BATTLES, "C4", title);
        }
    }

    private Force force(Role role) {
        return pairing.force(role, context.state());
    }
}
