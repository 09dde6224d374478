package herald.rules.crusade;

import static herald.kit.IllegalOrder.require;
import static herald.rules.crusade.Crusade.MESSAGES;
import static herald.rules.crusade.CrusadeSections.RETREATS;
import static java.util.Objects.requireNonNull;

import herald.game.Sent;
import herald.game.scene.Arrow;
import herald.game.text.ForceId;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.Reading;
import herald.game.troops.Troops;
import herald.kit.IllegalOrder;
import herald.kit.StepOrders;
import herald.rules.crusade.CrusadeOrder.FallBack;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Carries out the retreats (C27). Attackers with a clear way back go first, in the order in which they moved. Leaders with orders go next,
 * in the order in which those were received, and the rest go by lot. An army that has finished its retreat blocks that place for its
 * enemies.
 */
record CrusadeRetreats(CrusadeContext context) {
    void resolve() {
        StepOrders<CrusadeOrder> orders = context.orders();
        CrusadeState state = context.state();
        List<Sent<FallBack>> standing = orders.onePer(FallBack::leader, orders.take(FallBack.class, this::check), "");
        for (RetreatPaths paths : RetreatPaths.all(state).stream()
                .sorted(Comparator.comparingInt(one -> one.leader().arrival()))
                .toList()) {
            if (paths.isComplete(paths.start())) {
                withdraw(paths, paths.start(), /* ordered= */ false);
            }
        }
        for (Sent<FallBack> sent : standing) {
            state.retreatOf(sent.command().leader()).ifPresent(retreat -> obey(sent, new RetreatPaths(state, retreat)));
        }
        context.dice()
                .rank(
                        "retreat order",
                        RetreatPaths.all(state),
                        paths -> paths.leader().id().name())
                .forEach(paths -> withdraw(paths, paths.start(), /* ordered= */ false));
    }

    private void check(Sent<FallBack> sent) {
        ForceId leader = sent.command().leader();
        context.own(sent, ForceRef.of(leader), "C27");
        Message why = MESSAGES.of("void.not-retreating").with("leader", leader);
        PendingRetreat retreat = context.state().retreatOf(leader).orElseThrow(() -> new IllegalOrder("C27", why));
        require(
                new RetreatPaths(context.state(), retreat)
                        .ordered(sent.command().path()),
                "C27");
    }

    /**
     * Carries out a retreat order. The order was legal when the step opened, but it fails if an earlier retreat has since blocked its path.
     */
    private void obey(Sent<FallBack> sent, RetreatPaths paths) {
        Reading<List<PlaceId>> way = paths.ordered(sent.command().path());
        way.refusal().ifPresent(why -> context.orders().fail(sent, "C27", why));
        withdraw(paths, way.found().orElse(paths.start()), way.found().isPresent());
    }

    private void withdraw(RetreatPaths paths, List<PlaceId> given, boolean ordered) {
        CrusadeState state = context.state();
        CrusadeAftermath aftermath = new CrusadeAftermath(context, RETREATS);
        Leader leader = paths.leader();
        Optional<List<PlaceId>> way = paths.byDefault(given, context.dice());
        Leader.Captive pursuit = paths.retreat().pursuit();
        state.remove(paths.retreat());
        if (way.isEmpty()) {
            Message event = MESSAGES.of(pursuit == null ? "event.stays-put" : "event.no-way-out")
                    .with("leader", leader.id())
                    .with("place", leader.place());
            context.log().event(RETREATS, "C27", event);
            Optional.ofNullable(pursuit).ifPresent(captivity -> aftermath.destroy(leader, Troops.NONE, captivity));
            return;
        }
        List<PlaceId> places = way.get();
        boolean broken = paths.breaksUp(places);
        String label = "dispersed " + leader.id().name();
        Troops lost = leader.troops().random(paths.loss(places), context.dice(), label);
        context.accounts().lose(leader.ref(), Goods.of(lost), CrusadeAccounts.Cause.DISPERSED);

        String retreats = places.size() > given.size() ? "event.retreats-by-rule" : "event.retreats";
        Message told = MESSAGES.of(broken ? "event.breaks-up" : retreats)
                .with("leader", leader.id())
                .with("from", leader.place())
                .with("to", RetreatPaths.last(places))
                .with("through", Listing.and(places.subList(1, places.size() - 1)))
                .with("lost", lost.describe());
        // A retreat that went exactly as ordered and lost nothing needs no event, since the order's verdict reports it.
        if (!ordered || !places.equals(given) || paths.loss(places) > 0) {
            context.log().event(RETREATS, "C27", told);
        }
        Arrow arrow = Arrow.along(Arrow.Kind.RETREAT, places, leader.player(), told);
        context.log().draw(broken ? arrow.failing() : arrow);
        if (broken) {
            aftermath.destroy(leader, Troops.NONE, requireNonNull(pursuit));
        } else {
            state.arrive(state.leader(leader.id()), RetreatPaths.last(places), places.get(places.size() - 2));
        }
    }
}
