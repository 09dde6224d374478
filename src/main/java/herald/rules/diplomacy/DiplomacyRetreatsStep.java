package herald.rules.diplomacy;

import static herald.rules.diplomacy.Diplomacy.MESSAGES;
import static java.util.Objects.requireNonNull;

import herald.game.Form;
import herald.game.Sent;
import herald.game.Step;
import herald.game.StepSpec;
import herald.game.board.Spot;
import herald.game.order.Choice;
import herald.game.report.Audience;
import herald.game.report.Event;
import herald.game.scene.Arrow;
import herald.game.scene.Marker.State;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.text.Value;
import herald.kit.StepHandler;
import herald.kit.StepLog;
import herald.rules.diplomacy.judge.RetreatOptions;
import herald.rules.diplomacy.judge.Site;
import herald.rules.diplomacy.judge.Unit;
import herald.rules.diplomacy.orders.Instruction;
import herald.rules.diplomacy.orders.Instruction.Disband;
import herald.rules.diplomacy.orders.Instruction.Retreat;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The retreat steps after spring and fall (D7). Centres change hands at the end of the second (D8). */
record DiplomacyRetreatsStep(StepSpec spec) implements StepHandler<DiplomacyState, DiplomacyContext> {
    /** The retreat that a dislodged piece makes. The piece disbands if {@code to} is null. */
    private record Withdrawal(Piece piece, @Nullable Site to) {
        /** Takes the first of the places that is open, or else disbands the piece if its player said so. */
        static Optional<Withdrawal> of(DiplomacyState state, Piece piece, List<Site> preferences, boolean elseDisband) {
            Site open = state.retreatOptions(piece).firstOpen(preferences).orElse(null);
            return open != null || elseDisband ? Optional.of(new Withdrawal(piece, open)) : Optional.empty();
        }

        static Optional<Withdrawal> sentAhead(DiplomacyState state, Piece piece) {
            Piece.Dislodgement list = requireNonNull(piece.dislodgement());
            return of(state, piece, list.preferences(), list.elseDisband());
        }

        Message reading(ReportNames names) {
            return names.retreat(names.unit(piece.unit()), Stream.ofNullable(to).toList(), false);
        }
    }

    /** Returns the dislodged pieces that have somewhere to go, and whose retreat is not already decided by a list that was sent ahead. */
    private static List<Piece> undecided(DiplomacyState state) {
        return state.dislodged().stream()
                .filter(piece -> !state.isUnattended(piece.owner())
                        && Withdrawal.sentAhead(state, piece).isEmpty())
                .filter(piece -> !state.retreatOptions(piece).open().isEmpty())
                .toList();
    }

    @Override
    public void announce(DiplomacyState state, Step step, StepLog notices) {
        Fog fog = new Fog(state);
        ReportNames names = state.names();
        for (Piece piece : undecided(state)) {
            Listing open = names.choices(state.retreatOptions(piece).open());
            Message notice = MESSAGES.of("notice.retreat").with("unit", names.owned(piece.unit()));
            notices.add(
                    MESSAGES.of("section.retreats-owed"),
                    Event.of("D7", notice.with("open", open)).seenBy(fog.of(piece.owner())));
        }
    }

    @Override
    public List<Choice> choices(DiplomacyState state, Step step, PlayerId player) {
        DiplomacyChoices offered = DiplomacyChoices.of(new Fog(state), player);
        return offered.withDraw(
                player,
                state.piecesOf(player).stream()
                        .filter(Piece::dislodged)
                        .flatMap(piece -> offered.retreats(piece).stream()));
    }

    @Override
    public Form form(DiplomacyState state, Step step) {
        ReportNames names = state.names();
        Fog fog = new Fog(state);
        List<Form.Line> lines = new ArrayList<>();
        for (Piece piece : undecided(state)) {
            DiplomacyChoices offered = DiplomacyChoices.of(fog, piece.owner());
            List<Site> open = state.retreatOptions(piece).open();
            List<Value> hints = List.of(names.unit(piece.unit()), names.choices(open));
            String draft = offered.unit(piece.unit()) + " retreats to";
            lines.add(Form.Line.order(piece.owner(), hints, draft, DiplomacyChoices.orders(offered.retreats(piece))));
        }
        return new Form(List.of(MESSAGES.of("form.unit"), MESSAGES.of("form.open")), lines);
    }

    @Override
    public void resolve(DiplomacyContext context) {
        DiplomacyState before = context.state();
        ReportNames names = before.names();
        Set<Piece> ordered = new HashSet<>();
        Map<Sent<?>, Withdrawal> legal = new LinkedHashMap<>();
        for (Sent<Instruction> sent : context.orders().all()) {
            Instruction order =
                    sent.command() instanceof Disband unit ? new Retreat(unit.at(), List.of(), true) : sent.command();
            if (order instanceof Retreat retreat) {
                choose(context, sent, retreat, ordered).ifPresent(choice -> legal.put(sent, choice));
            }
        }
        for (Piece piece : undecided(before)) {
            Message what = MESSAGES.of("wait.retreat").with("unit", names.unit(piece.unit()));
            context.waitFor(piece.owner(), what, Optional.of(MESSAGES.of("warning.retreat")), ordered.contains(piece));
        }
        Map<Piece, Sent<?>> senders = new HashMap<>();
        Map<Piece, Withdrawal> choices = new LinkedHashMap<>();
        for (Piece piece : before.dislodged()) {
            choices.put(piece, Withdrawal.sentAhead(before, piece).orElse(new Withdrawal(piece, null)));
        }
        context.settle(legal, choice -> choice.piece().province(), "", choice -> choice.reading(names))
                .forEach((sent, choice) -> {
                    senders.put(choice.piece(), sent);
                    choices.put(choice.piece(), choice);
                });
        Map<Integer, Site> retreats = new LinkedHashMap<>();
        choices.forEach(
                (piece, choice) -> Stream.ofNullable(choice.to()).forEach(to -> retreats.put(piece.province(), to)));
        DiplomacyState after = new StateTransitions(before).ofRetreats(retreats, Season.of(context.step()));
        if (!choices.isEmpty()) {
            before.standing()
                    .units()
                    .forEach(unit -> context.log().draw(context.fog().marker(unit, State.NORMAL)));
        }
        choices.forEach((piece, choice) -> {
            giveVerdict(context, choice, retreats, senders.get(piece));
            show(context, choice, after);
        });
        context.replaceState(
                Season.of(context.step()) == Season.FALL_RETREATS ? new CentreChanges(context, after).report() : after);
    }

    /**
     * Returns the retreat that a legal order chooses, or voids the order if it is illegal. The piece that the order names is added to
     * {@code ordered}.
     */
    private static Optional<Withdrawal> choose(
            DiplomacyContext context, Sent<?> sent, Retreat retreat, Set<Piece> ordered) {
        DiplomacyState state = context.state();
        ReportNames names = state.names();
        Piece piece = state.piecesOf(sent.player()).stream()
                .filter(one -> one.dislodged() && one.province() == retreat.at())
                .findFirst()
                .orElse(null);
        if (piece == null) {
            PlaceId at = names.place(retreat.at());
            Message why = MESSAGES.of("void.not-dislodged")
                    .with("player", sent.player())
                    .with("at", at);
            context.refuse(sent, names.retreat(at, retreat.preferences(), retreat.elseDisband()), "D7", why);
            return Optional.empty();
        }
        ordered.add(piece);
        Optional<Withdrawal> choice = Withdrawal.of(state, piece, retreat.preferences(), retreat.elseDisband());
        if (choice.isEmpty()) {
            List<Message> bars = new ArrayList<>();
            for (Site to : retreat.preferences()) {
                RetreatOptions.Bar bar = state.retreatOptions(piece).bar(to).orElseThrow();
                bars.add(MESSAGES.of("bar", bar).with("places", Listing.and(List.of(names.site(to)))));
            }
            Message why = MESSAGES.of("void.barred").with("bars", Listing.of(Listing.Joint.SEMICOLON, bars));
            context.refuse(sent, names.retreat(names.unit(piece.unit()), retreat.preferences(), false), "D7", why);
        }
        return choice;
    }

    /** Gives the verdict on a retreat. If a list of retreats was sent ahead, the verdict publishes only the choice that was used. */
    private static void giveVerdict(
            DiplomacyContext context, Withdrawal choice, Map<Integer, Site> retreats, @Nullable Sent<?> sent) {
        ReportNames names = context.state().names();
        Piece piece = choice.piece();
        Site to = choice.to();
        List<Integer> others = retreats.keySet().stream()
                .filter(from -> to != null
                        && from != piece.province()
                        && requireNonNull(retreats.get(from)).province() == to.province())
                .toList();
        Message clash = context.fog().hides()
                ? MESSAGES.of("fog.clash")
                : MESSAGES.of("retreat.clash").with("others", names.allOf(others));
        Message outcome = others.isEmpty() ? null : clash;
        String rule = others.isEmpty() ? "" : "D1";
        if (sent == null) {
            boolean ahead = Withdrawal.sentAhead(context.state(), piece).isPresent();
            outcome = OutcomeExplainer.both(MESSAGES.of(ahead ? "retreat.sent-ahead" : "retreat.no-order"), outcome);
            rule = "D7";
        }
        context.judge(sent, piece.owner(), choice.reading(names), !others.isEmpty(), rule, outcome);
    }

    /** Draws a retreat, and reports the unit's loss if it did not survive. */
    private static void show(DiplomacyContext context, Withdrawal choice, DiplomacyState after) {
        StepLog log = context.log();
        ReportNames names = after.names();
        Unit unit = choice.piece().unit();
        Site to = choice.to();
        boolean survives = to != null && after.standing().occupied(to.province());
        // In fog, only the unit's owner learns whether it survived.
        Audience audience = context.fog().of(unit.owner());
        log.draw(names.marker(unit, survives ? State.RETREATING : State.LOST).seenBy(audience));
        if (to != null) {
            List<Spot> path = List.of(names.spot(unit.site()), names.spot(to));
            Arrow arrow = Arrow.of(Arrow.Kind.RETREAT, path, unit.owner(), choice.reading(names))
                    .seenBy(audience);
            log.draw(survives ? arrow : arrow.failing());
        }
        if (!survives) {
            Message lost = MESSAGES.of("event.disbanded").with("unit", names.owned(unit));
            log.add(
                    MESSAGES.of("section.losses"),
                    Event.of("D7", lost).headline().seenBy(audience));
        }
    }
}
