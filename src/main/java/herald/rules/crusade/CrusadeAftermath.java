package herald.rules.crusade;

import static herald.rules.crusade.Crusade.MESSAGES;
import static java.util.Objects.requireNonNull;

import herald.game.battle.Role;
import herald.game.text.ForceId;
import herald.game.text.Message;
import herald.game.troops.Troops;
import herald.rules.crusade.CrusadeAccounts.Cause;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Resolves the aftermath of a fight: destroys armies, pulls back reserves and drives out garrisons (C23, C26, C28, C29). */
record CrusadeAftermath(CrusadeContext context, Message section) {
    /** An army that is too small to fight on, with the remainder of its share of the garrison. */
    record DestroyedArmy(ForceRef army, Troops share, Leader.Captive captivity) {}

    void destroy(Force army, Troops share, Leader.Captive captivity) {
        destroy(List.of(new DestroyedArmy(army.ref(), share, captivity)), Optional.empty());
    }

    /** Takes prisoner, without a battle, a leader who has no troops (C36). */
    void capture(Leader leader, Force captor) {
        Message taken = MESSAGES.of("event.captured")
                .with("name", leader.id())
                .with("place", leader.place())
                .with("captor", requireNonNull(captor.player()))
                .with("troops", Troops.NONE.describe());
        context.log().headline(section, "C36", taken);
        context.state().put(leader.with(Leader.Captive.of(captor)));
        takePurse(leader.ref(), captor.ref());
    }

    /** Destroys the armies of one battle. If both are destroyed, only the battle's winner takes the other's purse (C26). */
    void destroy(List<DestroyedArmy> armies, Optional<ForceRef> winner) {
        CrusadeState state = context.state();
        for (DestroyedArmy destroyed : armies) {
            Force force = state.force(destroyed.army());
            context.accounts().lose(force.ref(), Goods.of(force.troops()), Cause.DESTROYED);
            if (!destroyed.share().isEmpty()) {
                context.accounts().lose(ForceRef.of(force.place()), Goods.of(destroyed.share()), Cause.DESTROYED);
            }
            Message fall = MESSAGES.of(force instanceof Leader ? "event.captured" : "event.garrison-destroyed")
                    .with("name", force.name())
                    .with("place", force.place())
                    .with("captor", destroyed.captivity().captor())
                    .with("troops", force.troops().plus(destroyed.share()).describe());
            context.log().headline(section, "C23", fall);
            if (force instanceof Leader leader) {
                state.put(state.leader(leader.id()).with(destroyed.captivity()));
            }
        }
        for (DestroyedArmy destroyed : armies) {
            Optional.ofNullable(destroyed.captivity().taker())
                    .filter(taker -> armies.size() == 1 || winner.equals(Optional.of(taker)))
                    .ifPresent(taker -> takePurse(destroyed.army(), taker));
        }
    }

    private void takePurse(ForceRef beaten, ForceRef taker) {
        if (context.state().force(beaten) instanceof Leader prisoner && prisoner.dinars() > 0) {
            context.accounts().transfer(beaten, taker, Goods.of(prisoner.dinars()), Cause.LOOT);
            Message purse =
                    MESSAGES.of("event.purse").with("leader", prisoner.id()).with("dinars", prisoner.dinars());
            context.log().event(section, "C26", purse.with("payee", taker.name()));
        }
    }

    /** Makes a beaten side's reserves retreat and drives out its garrison, once all the battles of these armies are over. */
    void clear(Front front, List<? extends Force> attackers, List<? extends Force> defenders) {
        boolean attackersStay = keepsThePlace(front, Role.ATTACKER);
        boolean defendersStay = keepsThePlace(front, Role.DEFENDER);
        if (!attackersStay) {
            pullBack(front, Role.ATTACKER, () -> foremost(front, Role.DEFENDER, defenders, "pursuer"));
        }
        if (!defendersStay) {
            pullBack(front, Role.DEFENDER, () -> foremost(front, Role.ATTACKER, attackers, "pursuer"));
        }
        if (attackersStay && !defendersStay) {
            context.state()
                    .garrisonOf(front, Role.DEFENDER)
                    .ifPresent(
                            city -> driveOut(front, city, () -> foremost(front, Role.ATTACKER, attackers, "slaves")));
        } else if (attackersStay && Stream.of(Role.values()).allMatch(side -> canFightOn(front, side))) {
            Message undecided = MESSAGES.of("event.undecided").with("place", front.place());
            context.log().headline(section, "C28", undecided);
        }
    }

    /** Whether the side keeps the place. It does if one of its fighters is still there, or won his battle before he was destroyed (C28). */
    private boolean keepsThePlace(Front front, Role side) {
        return !holdingTheField(front, side).isEmpty() || !Collections.disjoint(front.victors(), front.side(side));
    }

    private boolean canFightOn(Front front, Role side) {
        CrusadeState state = context.state();
        return state.garrisonOf(front, side).isPresent()
                || state.leadersOf(front, side).stream()
                        .anyMatch(leader -> leader.hasArmy() && !state.isRetreating(leader));
    }

    /**
     * Returns the side's fighter with the highest precedence among those who hold the place or, if none does, among all who fought (C28).
     */
    private Force foremost(Front front, Role side, List<? extends Force> fought, String label) {
        List<Leader> holders = holdingTheField(front, side);
        return LeaderPrecedence.foremost(holders.isEmpty() ? fought : holders, context.dice(), label);
    }

    private List<Leader> holdingTheField(Front front, Role side) {
        return context.state().leadersOf(front, side).stream()
                .filter(leader -> leader.fought() && !context.state().isRetreating(leader))
                .toList();
    }

    private void pullBack(Front front, Role side, Supplier<Force> foremostEnemy) {
        CrusadeState state = context.state();
        List<PendingRetreat> ofFighters = state.leadersOf(front, side).stream()
                .flatMap(leader -> state.retreatOf(leader.id()).stream())
                .toList();
        boolean unpursued = !ofFighters.isEmpty() && ofFighters.stream().allMatch(retreat -> retreat.pursuit() == null);
        List<Leader> reserves = FrontSide.of(front, side, state).reserves();
        Force pursuer = unpursued || reserves.isEmpty() ? null : foremostEnemy.get();
        for (Leader reserve : reserves) {
            state.add(PendingRetreat.of(reserve, front, pursuer));
            Message reserveRetreats = MESSAGES.of("event.reserve-retreats")
                    .with("leader", reserve.id())
                    .with("place", front.place());
            context.log().event(section, "C28", reserveRetreats);
        }
    }

    /**
     * Drives out a garrison (C29). Its most expensive elements are saved first, each by the retreating leader with the smallest army who
     * has room, and the rest are sold.
     */
    private void driveOut(Front front, City city, Supplier<Force> victor) {
        CrusadeState state = context.state();
        ArmyLists lists = context.setup().lists();
        SortedMap<ForceId, Troops> saved = new TreeMap<>();
        Troops left = city.troops();
        List<Leader> retreating = state.leadersOf(front, Role.DEFENDER);
        List<Leader> inOrder = LeaderPrecedence.first(retreating.size(), retreating, context.dice(), "rescue");
        while (!left.isEmpty()) {
            Optional<Leader> taker = inOrder.stream()
                    .map(leader -> state.leader(leader.id()))
                    .filter(leader -> leader.troops().size() < leader.charisma())
                    .min(Comparator.comparingInt(leader -> leader.troops().size()));
            if (taker.isEmpty()) {
                break;
            }
            Troops one = Troops.of(1, Collections.max(left.types(), Comparator.comparingInt(lists::cost)));
            context.accounts().transfer(city.ref(), taker.get().ref(), Goods.of(one), Cause.JOINED);
            saved.merge(taker.get().id(), one, Troops::plus);
            left = left.minus(one);
        }
        saved.forEach((leader, troops) -> {
            Message joins = MESSAGES.of("event.garrison-joins").with("city", city.place());
            context.log().event(section, "C29", joins.with("leader", leader).with("troops", troops.describe()));
        });
        if (!left.isEmpty()) {
            Force seller = victor.get();
            context.accounts().lose(city.ref(), Goods.of(left), Cause.SOLD);
            context.accounts().gain(seller.ref(), Goods.of(lists.cost(left)), Cause.SOLD);
            Message garrisonSold = MESSAGES.of("event.garrison-sold")
                    .with("city", city.place())
                    .with("leader", seller.name())
                    .with("troops", left.describe())
                    .with("dinars", lists.cost(left));
            context.log().event(section, "C29", garrisonSold);
        }
    }
}
