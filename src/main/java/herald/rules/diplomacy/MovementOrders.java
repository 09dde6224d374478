package herald.rules.diplomacy;

import static herald.rules.diplomacy.Diplomacy.MESSAGES;

import herald.game.Sent;
import herald.game.report.Verdict;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.rules.diplomacy.judge.Deployment;
import herald.rules.diplomacy.judge.Refusal;
import herald.rules.diplomacy.judge.Site;
import herald.rules.diplomacy.judge.Unit;
import herald.rules.diplomacy.judge.UnitCommand;
import herald.rules.diplomacy.judge.UnitCommand.Convoy;
import herald.rules.diplomacy.judge.UnitCommand.Move;
import herald.rules.diplomacy.judge.UnitCommand.Support;
import herald.rules.diplomacy.orders.Instruction.AllHold;
import herald.rules.diplomacy.orders.Instruction.Direct;
import herald.rules.diplomacy.orders.Instruction.ForUnit;
import herald.rules.diplomacy.orders.Instruction.HelpInto;
import herald.rules.diplomacy.orders.Instruction.PassiveSupport;
import herald.rules.diplomacy.orders.Instruction.Retreat;
import herald.rules.diplomacy.orders.Instruction.SupportInPlace;
import herald.rules.diplomacy.orders.Instruction.TrailingSupport;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Reduces a movement step's orders to at most one for each unit, and voids those that do not count. */
final class MovementOrders {
    private final DiplomacyState state;
    private final Deployment units;
    private final ReportNames names;
    private final DiplomacyContext context;
    private final Map<Integer, Sent<?>> senders = new HashMap<>();
    private final SortedMap<Integer, UnitCommand> commands = new TreeMap<>();
    private final Map<Integer, Retreat> ahead = new HashMap<>();

    /** For each province, the units that their own players ordered to move there. */
    private final Map<Integer, Set<Integer>> movers = new HashMap<>();

    MovementOrders(DiplomacyContext context) {
        this.context = context;
        state = context.state();
        units = state.standing();
        names = state.names();
        List<Sent<ForUnit>> orders = context.orders().take(ForUnit.class);
        orders.forEach(this::noteMove);
        Map<Sent<?>, UnitCommand> legal = new LinkedHashMap<>();
        for (Sent<ForUnit> sent : orders) {
            command(sent).filter(command -> isLegal(sent, command)).ifPresent(command -> legal.put(sent, command));
        }
        context.settle(
                        legal,
                        UnitCommand::at,
                        "",
                        command -> reading(units.in(command.at()).owner(), command))
                .forEach((sent, command) -> {
                    senders.put(command.at(), sent);
                    commands.put(command.at(), command);
                });
        context.orders().take(AllHold.class).forEach(context.orders()::omit);
        keepRetreatsSentAhead();
        state.pieces().stream().filter(this::repeatsSupport).forEach(this::repeatSupport);
    }

    /** Words an order as its player knows it, so that it names no unit that fog hides from him. */
    Message reading(PlayerId player, UnitCommand command) {
        return names.order(context.fog().unitsSeenBy(player), command);
    }

    List<UnitCommand> commands() {
        return List.copyOf(commands.values());
    }

    /** Returns the order that the unit followed, or null if its player gave it none that counts. */
    @Nullable
    Sent<?> sender(int unit) {
        return senders.get(unit);
    }

    /** Returns whether each of the player's units has an order, legal or not. A list of retreats does not count as an order. */
    boolean hasOrderedEveryUnit(PlayerId player) {
        return holdsAll(player)
                || state.piecesOf(player).stream()
                        .map(Piece::province)
                        .allMatch(at -> context.orders().anyFrom(player, ForUnit.class, order -> order.at() == at));
    }

    boolean holdsAll(PlayerId player) {
        return context.orders().anyFrom(player, AllHold.class);
    }

    /** Returns the retreats that were sent ahead for a unit, which may be none. */
    Retreat ahead(int unit) {
        return ahead.getOrDefault(unit, new Retreat(unit, List.of(), false));
    }

    private void noteMove(Sent<ForUnit> sent) {
        if (sent.command() instanceof Direct direct
                && direct.command() instanceof Move move
                && units.holds(sent.player(), move.at())) {
            movers.computeIfAbsent(move.to().province(), any -> new TreeSet<>()).add(move.at());
        }
    }

    private Set<Integer> moversTo(int province) {
        return movers.getOrDefault(province, Set.of());
    }

    /** Returns the command that an order means among the other orders, or nothing if it has no such meaning. */
    private Optional<UnitCommand> command(Sent<ForUnit> sent) {
        ForUnit order = sent.command();
        if (order instanceof Direct direct) {
            return Optional.of(direct.command());
        } else if (order instanceof PassiveSupport passive) {
            return Optional.of(support(sent.player(), passive));
        } else if (order instanceof HelpInto help) {
            return withMover(sent, help);
        } else if (order instanceof SupportInPlace inPlace) {
            Support support = Support.inHolding(inPlace.at(), inPlace.unit());
            if (!moversTo(inPlace.unit()).contains(inPlace.unit())
                    || !context.fog().shows(sent.player(), inPlace.unit())) {
                return Optional.of(support);
            }
            Message why = MESSAGES.of("void", Refusal.ALREADY_THERE).with("to", names.place(inPlace.unit()));
            context.refuse(sent, reading(sent.player(), support), "D5", why);
        } else if (order instanceof TrailingSupport trailing && units.holds(sent.player(), order.at())) {
            return Optional.of(new Support(trailing.at(), trailing.unit(), trailing.to()));
        } else {
            // "With support from" another player's unit cannot order that unit, so it is treated as a remark.
            context.orders().omit(sent);
        }
        return Optional.empty();
    }

    /**
     * Turns "Paris is supported by Marseilles" into a support. The sender's own unit is supported in its move. Another
     * player's unit is supported in holding, since the sender cannot know its move.
     */
    private Support support(PlayerId sender, PassiveSupport passive) {
        List<Integer> aims = movers.keySet().stream()
                .filter(to -> moversTo(to).contains(passive.unit()))
                .toList();
        return aims.size() == 1 && units.holds(sender, passive.unit())
                ? new Support(passive.at(), passive.unit(), Site.of(aims.get(0)))
                : Support.inHolding(passive.at(), passive.unit());
    }

    /** Fills in a mover that was left out: the player's own unit that moves there, or else the only one (D10). */
    private Optional<UnitCommand> withMover(Sent<?> sent, HelpInto help) {
        int to = help.to().province();
        Unit.Kind kind = help.convoy() ? Unit.Kind.ARMY : help.kind();
        // In fog only the sender's own units are candidates, since the reading would otherwise reveal another player's
        // order.
        List<Integer> fitting = moversTo(to).stream()
                .filter(mover -> !context.fog().hides() || units.holds(sent.player(), mover))
                .filter(mover ->
                        mover != help.at() && (kind == null || units.in(mover).kind() == kind))
                .filter(mover -> help.owners().isEmpty()
                        || help.owners().contains(units.in(mover).owner().name()))
                .toList();
        List<Integer> own =
                fitting.stream().filter(at -> units.holds(sent.player(), at)).toList();
        if (own.isEmpty()
                && help.mayMeanHolding()
                && context.fog().unitsSeenBy(sent.player()).occupied(to)) {
            return Optional.of(Support.inHolding(help.at(), to));
        }
        List<Integer> meant = own.isEmpty() ? fitting : own;
        if (meant.size() == 1) {
            int from = meant.get(0);
            return Optional.of(
                    help.convoy() ? new Convoy(help.at(), from, to) : new Support(help.at(), from, help.to()));
        }
        Message reading = MESSAGES.of(help.convoy() ? "order.convoy-into" : "order.support-into")
                .with("unit", names.whoever(context.fog().unitsSeenBy(sent.player()), help.at()))
                .with("to", names.site(help.to()));
        Message why = MESSAGES.of(
                meant.isEmpty()
                        ? (context.fog().hides() ? "void.whose-move" : "void.nobody-moves")
                        : "void.which-mover");
        context.refuse(
                sent, reading, "D10", why.with("to", names.place(to)).with("movers", Listing.or(names.places(meant))));
        return Optional.empty();
    }

    private boolean isLegal(Sent<?> sent, UnitCommand command) {
        if (!units.holds(sent.player(), command.at())) {
            context.refuse(sent, reading(sent.player(), command), "D5", notHis(sent.player(), command.at()));
            return false;
        }
        if (command instanceof UnitCommand.Transform order) {
            Optional<Message> why = new Transformations(state)
                    .result(units.in(order.at()), order)
                    .refusal();
            why.ifPresent(cause -> context.refuse(sent, reading(sent.player(), order), "D13", cause));
            return why.isEmpty();
        }
        Refusal refusal = state.judge().refusal(command);
        if (refusal != null) {
            String rule = refusal == Refusal.SUPPORT_OUT_OF_REACH ? "D4" : "D5";
            context.refuse(sent, reading(sent.player(), command), rule, explain(refusal, command));
        }
        return refusal == null;
    }

    private Message notHis(PlayerId player, int province) {
        if (!context.fog().shows(player, province) || units.holds(Powers.NOBODY, province)) {
            return MESSAGES.of("remove.no-unit").with("player", player).with("at", names.place(province));
        }
        Message why = units.occupied(province)
                ? MESSAGES.of("void.not-yours").with("owner", units.in(province).owner())
                : MESSAGES.of("void", Refusal.NO_UNIT);
        return why.with("at", names.place(province));
    }

    private Message explain(Refusal refusal, UnitCommand command) {
        Unit unit = units.in(command.at());
        Message why = MESSAGES.of("void", refusal)
                .with("at", names.site(unit.site()))
                .with("kind", MESSAGES.of("kind", unit.kind()));
        if (command instanceof Move move) {
            int to = move.to().province();
            return why.with("to", names.place(to))
                    .with("coasts", names.choices(units.graph().landings(unit, Site.of(to))));
        }
        if (command instanceof Support support) {
            return why.with("from", names.place(support.from()))
                    .with("to", names.place(support.to().province()));
        }
        return command instanceof Convoy convoy
                ? why.with("from", names.place(convoy.from())).with("to", names.place(convoy.to()))
                : why;
    }

    /** Records the retreats that are sent ahead. Only their own player sees the verdicts, whether the retreats are legal or not (D7). */
    private void keepRetreatsSentAhead() {
        Map<Sent<?>, Retreat> legal = new LinkedHashMap<>();
        for (Sent<Retreat> sent : context.orders().take(Retreat.class)) {
            Retreat list = sent.command();
            context.orders().keepSecret(sent);
            if (units.holds(sent.player(), list.at())) {
                legal.put(sent, list);
            } else {
                context.refuse(sent, reading(sent.player(), list), "D7", notHis(sent.player(), list.at()));
            }
        }
        context.settle(
                        legal,
                        Retreat::at,
                        "D7",
                        list -> reading(units.in(list.at()).owner(), list))
                .forEach((sent, list) -> {
                    ahead.put(list.at(), list);
                    Unit unit = units.in(list.at());
                    List<Site> beyond = list.preferences().stream()
                            .filter(to -> units.graph().landings(unit, to).size() != 1)
                            .toList();
                    Message kept = MESSAGES.of("ahead.kept").with("beyond", names.choices(beyond));
                    context.orders().judge(sent, Verdict.done(sent.order(), reading(sent.player(), list), "D7", kept));
                });
    }

    private Message reading(PlayerId player, Retreat list) {
        Message retreat = names.retreat(
                names.whoever(context.fog().unitsSeenBy(player), list.at()), list.preferences(), list.elseDisband());
        return MESSAGES.of("order.ahead").with("order", retreat);
    }

    /**
     * Whether the piece repeats its last support. A neutral unit always repeats the support that the set-up gives it (D12). A player's unit
     * does so if he sent nothing and the setting {@code Missed turn} says so, unless he has left or is in civil disorder.
     */
    private boolean repeatsSupport(Piece piece) {
        return piece.lastSupport() != null
                && (piece.isNeutral()
                        || (state.setup().options().missedTurn() == DiplomacyOptions.MissedTurn.REPEAT_SUPPORTS
                                && !context.heardFrom(piece.owner())
                                && !state.isUnattended(piece.owner())));
    }

    /**
     * Repeats the support of a unit whose player sent nothing. It supports the same unit as before, in the same move or in holding (D6).
     */
    private void repeatSupport(Piece piece) {
        Piece.LastSupport last = piece.lastSupport();
        if (last == null || !context.fog().unitsSeenBy(piece.owner()).holds(last.owner(), last.province())) {
            return;
        }
        int to = commands.get(last.province()) instanceof Move move ? move.to().province() : last.province();
        Support support = new Support(piece.province(), last.province(), Site.of(to));
        if ((support.ofHold() || to == last.into()) && state.judge().refusal(support) == null) {
            commands.put(piece.province(), support);
        }
    }
}
