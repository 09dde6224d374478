package herald.rules.warlord.commanders;

import static herald.kit.IllegalOrder.require;
import static herald.rules.warlord.Warlord.MESSAGES;

import herald.game.Sent;
import herald.game.text.ForceId;
import herald.game.text.PlaceId;
import herald.game.troops.TroopType;
import herald.game.troops.Troops;
import herald.rules.warlord.WarlordContext;
import herald.rules.warlord.commanders.CommanderOrders.Attach;
import herald.rules.warlord.commanders.CommanderOrders.BreakUp;
import herald.rules.warlord.commanders.CommanderOrders.Give;
import herald.rules.warlord.commanders.CommanderOrders.Honour;
import herald.rules.warlord.commanders.CommanderOrders.Leave;
import herald.rules.warlord.commanders.CommanderOrders.PassRelic;
import herald.rules.warlord.commanders.CommanderOrders.Prefer;
import herald.rules.warlord.commanders.CommanderOrders.Transfer;
import herald.rules.warlord.economy.Recruiting;
import herald.rules.warlord.state.CommandLimits;
import herald.rules.warlord.state.Commander;
import herald.rules.warlord.state.PlaceState;
import herald.rules.warlord.state.Threats;
import herald.rules.warlord.state.TroopMix;
import herald.rules.warlord.state.WarlordState;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Resolves transfers of troops and relics, and the other orders that a commander carries out without moving. */
public final class TroopTransfers {
    private final WarlordContext context;
    private final WarlordState state;
    private final List<Sent<Transfer>> postponed = new ArrayList<>();

    public TroopTransfers(WarlordContext context) {
        this.context = context;
        state = context.state();
    }

    /**
     * Records which troop types each commander prefers to lose. The preference can be given in any step, and lasts
     * until it is changed.
     */
    public static void recordLossPreferences(WarlordContext context) {
        context.take(Prefer.class, order -> {
            Prefer prefer = order.command();
            List<TroopType> types = prefer.types().stream().distinct().toList();
            Optional<Commander> his = context.state()
                    .commanders()
                    .find(prefer.commander())
                    .filter(commander -> context.speaksFor(order, commander.player()));
            context.state().put(require(his, "W14", MESSAGES.of("void.not-his")).preferringToLose(types));
        });
    }

    /**
     * Carries out the orders that need no movement. A transfer at another point is postponed until
     * {@link #afterMarches}.
     */
    public void beforeMarches() {
        context.take(Transfer.class, order -> {
            if (isAtHand(order.command())) {
                transfer(order, List.of());
            } else {
                postponed.add(order);
            }
        });
        context.take(PassRelic.class, this::passRelic);
        context.take(BreakUp.class, order -> {
            Commander commander = context.commander(order, order.command().commander());
            require(commander.wounded() > 0, "W19", MESSAGES.of("void.unwounded"));
            require(!state.isWater(commander.place()), "W28", MESSAGES.of("void.at-sea"));
            WarlordContext.requireUnlocked(state, commander);
            CommanderCasualties.breakUp(context, commander.id());
        });
        context.take(Honour.class, order -> {
            Honour honour = order.command();
            Commander commander = context.commander(order, honour.commander());
            state.put(commander.withCommission(commander.commission().honoured(honour.title())));
        });
    }

    /** Carries out the postponed transfers. A commander may leave a garrison at any point that he passed through. */
    public void afterMarches(Function<ForceId, List<PlaceId>> trails) {
        for (Sent<Transfer> order : postponed) {
            List<PlaceId> trail = trails.apply(order.command().commander());
            context.orders().attempt(order, () -> transfer(order, trail));
        }
    }

    private boolean isAtHand(Transfer transfer) {
        Optional<PlaceId> here = placeOf(transfer.commander());
        return siteOf(transfer).map(site -> here.equals(Optional.of(site))).orElse(true);
    }

    private Optional<PlaceId> siteOf(Transfer transfer) {
        if (transfer instanceof Give give) {
            return placeOf(give.receiver());
        }
        return transfer instanceof Leave leave ? leave.place() : ((Attach) transfer).place();
    }

    private Optional<PlaceId> placeOf(ForceId name) {
        return state.commanders().find(name).map(Commander::place);
    }

    private void transfer(Sent<Transfer> order, List<PlaceId> trail) {
        Transfer transfer = order.command();
        Commander commander = context.commander(order, transfer.commander());
        PlaceId site = siteOf(transfer).orElse(commander.place());
        boolean there = site.equals(commander.place()) || (transfer instanceof Leave && trail.contains(site));
        require(there, "W17", MESSAGES.of("void.not-there"));
        require(!state.isWater(commander.place()), "W28", MESSAGES.of("void.at-sea"));
        WarlordContext.requireUnlocked(state, site);
        if (transfer instanceof Give give) {
            give(commander, context.commander(order, give.receiver()), give.troops());
        } else if (transfer instanceof Leave leave) {
            leave(commander, leave.troops(), state.holding(site));
        } else {
            attach(commander, ((Attach) transfer).troops(), state.holding(site));
        }
    }

    private void give(Commander giver, Commander receiver, Troops wanted) {
        TroopMix troops = giver.troops().pickAll(wanted, "W17");
        requireRoom(receiver, CommandLimits.pool(state, receiver).contains(giver) ? 0 : troops.size());
        requireShare(giver, giver.minus(troops));
        requireShare(receiver, receiver.plus(troops));
        state.put(giver.minus(troops));
        state.update(receiver.id(), now -> now.plus(troops));
    }

    private void leave(Commander commander, Troops wanted, PlaceState holding) {
        boolean unheld = holding.holder() == null;
        boolean free = unheld && !new Threats(state, commander.player()).enemyArmyAt(holding.place());
        WarlordContext.requireHeld(free || holding.heldBy(commander.player()), "W4", holding.place());
        TroopMix troops = commander.troops().pickAll(wanted, "W17");
        requireShare(commander, commander.minus(troops));
        state.put(commander.minus(troops));
        state.put((unheld ? holding.passedTo(commander.player()) : holding).reinforcedBy(troops));
    }

    private void attach(Commander commander, Optional<Troops> named, PlaceState holding) {
        TroopMix garrison = holding.garrison();
        require(holding.heldBy(commander.player()) && !garrison.isEmpty(), "W11", MESSAGES.of("void.no-garrison"));
        TroopMix troops = garrison.pickAll(named.orElse(garrison.all()), "W17");
        requireRoom(commander, troops.size());
        requireShare(commander, commander.plus(troops));
        state.put(holding.garrisonedBy(garrison.minus(troops)));
        state.put(commander.plus(troops));
    }

    private void requireRoom(Commander receiver, int newcomers) {
        require(!state.isExile(receiver), "W35", MESSAGES.of("void.bodyguard"));
        int room = Math.max(0, CommandLimits.pooledRoom(state, receiver));
        require(newcomers <= room, "W17", MESSAGES.of("void.no-room").with("room", room));
    }

    /**
     * Checks the limit on mercenaries (W9). Losses may already have put an army over the limit, so a transfer is void
     * only if it increases their share.
     */
    private void requireShare(Commander before, Commander after) {
        if (before.size() == 0
                || after.troops().hired().size() * before.size()
                        > before.troops().hired().size() * after.size()) {
            Recruiting.requireShare(state, after.troops());
        }
    }

    private void passRelic(Sent<PassRelic> order) {
        Commander giver = context.commander(order, order.command().commander());
        require(giver.hasRelic(), "W21", MESSAGES.of("void.no-relic"));
        Commander receiver = context.commander(order, order.command().receiver());
        require(receiver.place().equals(giver.place()), "W21", MESSAGES.of("void.not-there"));
        require(CommanderCasualties.mayCarryRelic(receiver, giver), "W21", MESSAGES.of("void.relic-rank"));
        WarlordContext.requireUnlocked(state, giver);
        CommanderCasualties.handRelic(state, giver, receiver);
    }
}
