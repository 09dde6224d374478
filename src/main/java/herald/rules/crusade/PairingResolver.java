package herald.rules.crusade;

import static herald.rules.crusade.Crusade.MESSAGES;
import static herald.rules.crusade.CrusadeSections.PREPARATION;

import herald.game.battle.Role;
import herald.game.report.Event;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.troops.Troops;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Settles who fights whom and with what troops, once the fighters are chosen (C19 to C23). */
record PairingResolver(CrusadeContext context) {

    void drawUp(Front front, EdgeSelection deployments) {
        CrusadeState state = context.state();
        FrontSide defence = FrontSide.of(front, Role.DEFENDER, state);
        List<Leader> attackers = byLot(state.leadersOf(front, Role.ATTACKER).stream()
                .filter(Leader::fought)
                .toList());
        List<Leader> fighters =
                defence.leaders().stream().filter(Leader::fought).toList();
        Map<ForceRef, Troops> shares = shares(defence, fighters);
        List<Force> unpaired = fighters.isEmpty() ? defence.armies() : List.copyOf(fighters);
        List<Force> defenders = byLot(unpaired);
        boolean games = false;
        for (int i = 0; i < attackers.size(); i++) {
            Leader attacker = attackers.get(i);
            Force defender = defenders.get(i);
            Troops share = shares.getOrDefault(defender.ref(), Troops.NONE);
            if (context.setup().tooFewToFight(attacker.troops())
                    || context.setup().tooFewToFight(defender.troops().plus(share))) {
                walkOver(front, attacker, defender, share);
            } else {
                games = true;
                BoardEdge edge = deployments.edge(front, attacker, defender);
                state.add(new Pairing(front.place(), attacker.id(), defender.ref(), share, edge, false));
                Message event = MESSAGES.of(defender instanceof City ? "event.paired-with-garrison" : "event.paired")
                        .with("place", front.place())
                        .with("attacker", attacker.id())
                        .with("defender", defender.name());
                context.log().add(PREPARATION, Event.of("C16", event).recap());
            }
        }
        if (!games) {
            new CrusadeAftermath(context, PREPARATION).clear(front, attackers, defenders);
        }
    }

    private <F extends Force> List<F> byLot(List<F> armies) {
        return context.dice().rank("pairing", armies, army -> army.ref().spelt());
    }

    /**
     * Shares the garrison among the defending fighters (C20). Each share is rounded up, so the last fighter may get
     * less, or nothing.
     */
    private Map<ForceRef, Troops> shares(FrontSide defence, List<Leader> fighters) {
        Map<ForceRef, Troops> shares = new HashMap<>();
        defence.garrison().filter(city -> !fighters.isEmpty()).ifPresent(city -> {
            Troops left = city.troops();
            int each = FrontSide.share(left, fighters.size());

            for (Leader leader : LeaderPrecedence.first(fighters.size(), fighters, context.dice(), "shares")) {
                shares.put(leader.ref(), left.first(each));
                left = left.minus(left.first(each));
            }
        });
        return shares;
    }

    private void walkOver(Front front, Leader attacker, Force defender, Troops share) {
        CrusadeSetup setup = context.setup();
        boolean attackerWeak = setup.tooFewToFight(attacker.troops());
        Message noGame = MESSAGES.of("event.no-game")
                .with("place", front.place())
                .with("least", context.number(CrusadeNumber.SMALLEST_ARMY));
        if (attackerWeak && setup.tooFewToFight(defender.troops().plus(share))) {
            Listing both = Listing.and(List.of(attacker.name(), defender.describe()));
            context.log().event(PREPARATION, "C23", noGame.with("both", both));
            for (Force force : List.of(attacker, defender)) {
                if (force instanceof Leader leader && front.attacks(leader)) {
                    context.state().add(PendingRetreat.of(leader, front, null));
                }
            }
            return;
        }
        Force weak = attackerWeak ? attacker : defender;
        context.log().event(PREPARATION, "C23", noGame.with("army", weak.describe()));
        Leader.Captive captivity = Leader.Captive.of(attackerWeak ? defender : attacker);
        new CrusadeAftermath(context, PREPARATION).destroy(weak, attackerWeak ? Troops.NONE : share, captivity);
    }
}
