package herald.rules.dayofbattle;

import static herald.kit.IllegalOrder.require;
import static herald.rules.dayofbattle.DayOfBattle.MESSAGES;

import herald.game.Ending;
import herald.game.Form;
import herald.game.Sent;
import herald.game.Step;
import herald.game.StepSpec;
import herald.game.order.Choice;
import herald.game.report.Event;
import herald.game.report.Verdict;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.kit.StepHandler;
import herald.kit.StepLog;
import herald.kit.StepOrders;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The step {@code orders}. Orders are carried out in sequence, and each one sees the positions left by the earlier
 * ones.
 */
final class DayOfBattleOrdersStep implements StepHandler<DayOfBattleState, DayOfBattleContext> {
    @Override
    public StepSpec spec() {
        return StepSpec.orders(DayOfBattle.ORDERS, "3 days");
    }

    @Override
    public void announce(DayOfBattleState state, Step step, StepLog notices) {
        DayOfBattleSetup setup = state.setup();
        if (setup.turnLimit() > 0) {
            Message limit = MESSAGES.of("notice.limit").with("turn", setup.turnLimit());
            notices.event(MESSAGES.of("section.notices"), "B16", limit.with("player", setup.mustWin()));
        }
    }

    @Override
    public List<Choice> choices(DayOfBattleState state, Step step, PlayerId player) {
        return state.fighting().contains(player)
                ? new DayOfBattleChoices(state.knownTo(player), step, player).all()
                : List.of();
    }

    @Override
    public Form form(DayOfBattleState state, Step step) {
        ForceDescriptions descriptions = new ForceDescriptions(state);
        Stream<Form.Line> lines = state.fighting().stream().flatMap(player -> {
            List<Choice> choices = choices(state, step, player);
            return state.awaitingOrders(player).stream()
                    .map(unit -> Form.Line.order(
                            player,
                            descriptions.hints(unit, unit.id()),
                            draft(unit),
                            Choice.orders(choices, unit.id())));
        });
        return MESSAGES.form(lines, "unit", "where", "strength", "notes");
    }

    private static String draft(BattleUnit unit) {
        String verb = switch (unit.kind()) {
            case ARTILLERY -> " fires at";
            case LEADER, HERO -> " moves to";
            default -> " move to";
        };
        return unit.id().name() + (unit.onTable() ? verb : " regroups");
    }

    @Override
    public void resolve(DayOfBattleContext context) {
        DayOfBattleState state = context.state();
        List<PlayerId> players = state.fighting();
        List<PlayerId> finished = players.stream()
                .filter(player -> hasOrderedEveryForce(context, player))
                .toList();
        SecondOrders.voidRivals(context);
        Set<Sent<DayOfBattleOrder>> standing = Set.copyOf(context.orders().take(DayOfBattleOrder.class));
        context.orders().all().forEach(sent -> judge(context, sent, standing.contains(sent)));
        finishOrders(context);
        ArtilleryLoss.rememberCharges(context);
        List<PlayerId> left = state.fighting();
        if (left.size() == 1 && state.setup().roster().playing().size() > 1) {
            ArtilleryLoss.judge(context);
            context.conclude(
                    Optional.of(new Ending(left, MESSAGES.of("end.conceded").with("winner", left.get(0)))));
        } else {
            context.waits().forOrders(players, player -> !left.contains(player) || finished.contains(player));
            context.conclude(Optional.empty());
        }
    }

    /**
     * Judges the deferred orders, which depend on all the rows (B18). Artillery fire comes first, because it may
     * disturb a unit that is resting to replenish.
     */
    private static void finishOrders(DayOfBattleContext context) {
        for (DayOfBattleContext.Deferred order : context.deferred()) {
            context.orders().attempt(order.sent(), () -> order.play(context));
        }
    }

    private static boolean hasOrderedEveryForce(DayOfBattleContext context, PlayerId player) {
        StepOrders<DayOfBattleOrder> orders = context.orders();
        return context.state().awaitingOrders(player).stream()
                .map(BattleUnit::id)
                .allMatch(id -> orders.anyFrom(
                        player, DayOfBattleOrder.class, one -> one.ordered().contains(id)));
    }

    /**
     * Carries out the order if it still stands, and keeps private any verdict that would reveal a hidden unit (B16).
     */
    private static void judge(DayOfBattleContext context, Sent<DayOfBattleOrder> sent, boolean stands) {
        DayOfBattleState state = context.state();
        boolean startsHidden =
                sent.command() instanceof DayOfBattleOrder.Move move && state.isHidden(state.get(move.force()));
        if (namesHiddenEnemy(state, sent)) {
            // The usual reading of the order would confirm the hidden unit's name.
            boolean conceded = state.totals(sent.player()).conceded();
            Message why = MESSAGES.of(conceded ? "void.conceded" : "void.unseen");
            Message unread = Message.of("common.order.unread");
            context.orders().judge(sent, Verdict.voided(sent.order(), unread, conceded ? "" : "B16", why));
        } else if (stands) {
            context.orders().attempt(sent, () -> context.orders().judge(sent, obey(context, sent)));
        }
        if (startsHidden || named(state, sent).anyMatch(state::isHidden)) {
            context.orders().keepSecret(sent);
        }
    }

    private static Stream<BattleUnit> named(DayOfBattleState state, Sent<DayOfBattleOrder> sent) {
        return Stream.concat(sent.command().own().stream(), sent.command().targets().stream())
                .map(state::get);
    }

    private static boolean namesHiddenEnemy(DayOfBattleState state, Sent<DayOfBattleOrder> sent) {
        return named(state, sent)
                .anyMatch(unit -> state.isHidden(unit) && !unit.player().equals(sent.player()));
    }

    /** Carries out an order and returns its verdict, or throws {@link IllegalOrder} before it has changed anything. */
    static Verdict obey(DayOfBattleContext context, Sent<DayOfBattleOrder> sent) {
        DayOfBattleOrder order = sent.command();
        requireWellAddressed(context.state(), sent);
        if (order instanceof DayOfBattleOrder.Movement movement) {
            return new Moves(context, sent, movement).obey();
        } else if (order instanceof DayOfBattleOrder.Fire fire) {
            return new Shooting(context, sent, fire).obey();
        } else if (order instanceof DayOfBattleOrder.Regroup regroup) {
            return new HorseArcherRegrouping(context, sent, regroup).obey();
        } else if (order instanceof DayOfBattleOrder.Replenish replenish) {
            return new Replenishing(context, sent, replenish).obey();
        } else if (order instanceof DayOfBattleOrder.Simple simple) {
            BattleUnit unit = context.state().get(simple.force());
            return switch (simple.verb()) {
                case FLEE -> new HorseArcherFlight(context, sent, unit).obey();
                case REVEAL -> reveal(context, sent, unit);
                case HOLD -> sent.done();
            };
        }
        return concede(context, sent);
    }

    private static void requireWellAddressed(DayOfBattleState state, Sent<DayOfBattleOrder> sent) {
        require(!state.totals(sent.player()).conceded(), "", MESSAGES.of("void.conceded"));
        require(!namesHiddenEnemy(state, sent), "B16", MESSAGES.of("void.unseen"));
        sent.command().own().stream()
                .map(state::get)
                .forEach(unit -> require(unit.player().equals(sent.player()), "", unit.message("void.not-yours")));
        sent.command().targets().stream().map(state::get).forEach(target -> {
            require(target.onTable(), "", target.message("void.off-table"));
            require(!target.player().equals(sent.player()), "", target.message("void.friend"));
        });
    }

    private static Verdict reveal(DayOfBattleContext context, Sent<?> sent, BattleUnit unit) {
        require(unit.onTable(), "B16", unit.message("void.off-table"));
        require(context.state().isHidden(unit), "B16", unit.message("void.not-hidden"));
        context.reveal(unit);
        return sent.done();
    }

    private static Verdict concede(DayOfBattleContext context, Sent<?> sent) {
        require(context.state().fighting().size() > 1, "", MESSAGES.of("void.last-in-the-field"));
        context.state().concede(sent.player());
        Message conceded = MESSAGES.of("event.conceded").with("player", sent.player());
        context.report(Event.of("", conceded).headline());
        return sent.done();
    }
}
