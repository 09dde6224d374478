package herald.rules.diplomacy.orders;

import static java.util.Objects.requireNonNull;

import herald.rules.diplomacy.judge.ProvinceGraph;
import herald.rules.diplomacy.judge.ProvinceKind;
import herald.rules.diplomacy.judge.Site;
import herald.rules.diplomacy.judge.Unit;
import herald.rules.diplomacy.judge.UnitCommand;
import herald.rules.diplomacy.judge.UnitCommand.Hold;
import herald.rules.diplomacy.judge.UnitCommand.Move;
import herald.rules.diplomacy.judge.UnitCommand.Support;
import herald.rules.diplomacy.orders.Instruction.AllHold;
import herald.rules.diplomacy.orders.Instruction.Build;
import herald.rules.diplomacy.orders.Instruction.Direct;
import herald.rules.diplomacy.orders.Instruction.Disband;
import herald.rules.diplomacy.orders.Instruction.DrawVote;
import herald.rules.diplomacy.orders.Instruction.PassiveSupport;
import herald.rules.diplomacy.orders.Instruction.Retreat;
import herald.rules.diplomacy.orders.Instruction.TrailingSupport;
import herald.rules.diplomacy.orders.Instruction.Waive;
import herald.rules.diplomacy.orders.TokenCursor.Named;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads a line's tokens as orders, without backtracking. Each method returns whether its part could be read. */
final class OrderGrammar {
    private final ProvinceGraph graph;
    private final Phase phase;
    private final TokenCursor in;
    private final List<Instruction> read = new ArrayList<>(2);
    /** The units of the order being read, to which a list of retreats may be attached. */
    private List<Named> subjects = List.of();

    OrderGrammar(ProvinceGraph graph, Phase phase, List<Token> tokens) {
        this.graph = graph;
        this.phase = phase;
        in = new TokenCursor(tokens);
    }

    /** Returns the line's instructions, or an empty list if any part of the line cannot be read. */
    List<Instruction> instructions() {
        while (!in.is(TokenKind.END)) {
            boolean mayStart = read.isEmpty() || in.separated() || in.is(TokenKind.RETREAT) || in.atUnitWithVerb();
            if (!mayStart || !order()) {
                return List.of();
            }
        }
        return read;
    }

    private boolean order() {
        if (in.unitLength(0) > 0) {
            int clause = in.peek(0).part().clause();
            subjects = units(false);
            // In "A Par; A Mar S A Gas" the verb is not meant for Paris.
            boolean oneClause = in.previous().part().clause() == clause;
            return (in.is(TokenKind.END) || subjects.size() == 1 || oneClause) && predicate();
        }
        if (in.kindAt(0).isUnitKind()
                && (in.kindAt(1) == TokenKind.MOVE || in.kindAt(1) == TokenKind.RETREAT)
                && in.kindAt(2) == TokenKind.FROM) {
            in.next();
        }
        return switch (in.next().kind()) {
            case DRAW -> read.add(new DrawVote(!in.take(TokenKind.NOT)));
            case CONCEDE -> read.add(new Instruction.Concession(true));
            case TRANSFORM -> listed() && transforms();
            case NOT ->
                in.take(TokenKind.DRAW)
                        ? read.add(new DrawVote(false))
                        : in.take(TokenKind.CONCEDE)
                                ? read.add(new Instruction.Concession(false))
                                : in.take(TokenKind.BUILD) && read.add(Waive.ALL);
            case WAIVE -> waive();
            case BUILD -> in.take(TokenKind.WAIVE) ? waive() : in.take(TokenKind.HOLD) ? read.add(Waive.ALL) : builds();
            case DISBAND -> listed() && each(unit -> new Disband(unit.province()));
            case HOLD, GUARD ->
                in.take(TokenKind.ALL)
                        ? read.add(new AllHold())
                        : holdFirst(in.previous().kind());
            case NUMBER ->
                phase == Phase.ADJUSTMENTS
                        && (in.take(TokenKind.BUILD) || in.kindAt(0).isUnitKind())
                        && builds();
            case ALL -> in.unitLength(0) > 0 ? order() : allHold();
            case MOVE, TO -> moveFirst();
            case RETREAT -> retreatFirst();
            case SUPPORT -> helpFirst(false);
            case CONVOY -> helpFirst(true);
            default -> false;
        };
    }

    /** Reads "hold Picardy", which may go on "with support from Brest", and "defend Picardy with Brest". */
    private boolean holdFirst(TokenKind verb) {
        if (!listed()) {
            return false;
        }
        int holder = subjects.get(0).province();
        if (verb == TokenKind.GUARD && subjects.size() == 1 && in.unitLength(1) > 0 && in.take(TokenKind.BY)) {
            return listed()
                    && each(unit -> new Direct(
                            unit.province() == holder ? new Hold(holder) : Support.inHolding(unit.province(), holder)));
        }
        return holds() && (subjects.size() > 1 || trailingSupporters(holder, Site.of(holder)));
    }

    private boolean allHold() {
        in.takeUnitKind();
        in.takeUnitKind();
        return in.take(TokenKind.HOLD) && read.add(new AllHold());
    }

    /** Reads a list of units. If their verb has been given, a unit with its own verb begins the next order. */
    private List<Named> units(boolean verbGiven) {
        List<Named> units = new ArrayList<>(1);
        do {
            units.add(requireNonNull(in.unit()));
        } while (in.separated() && in.unitLength(0) > 0 && !in.is(TokenKind.FROM) && !(verbGiven && in.atNewOrder()));
        return units;
    }

    private boolean listed() {
        in.takeTo();
        in.take(TokenKind.NUMBER);
        subjects = in.unitLength(0) > 0 ? units(true) : List.of();
        return !subjects.isEmpty();
    }

    private boolean each(Function<Named, Instruction> instruction) {
        for (Named unit : subjects) {
            read.add(instruction.apply(unit));
        }
        return true;
    }

    private boolean predicate() {
        in.take(TokenKind.ALL);
        if (in.is(TokenKind.END)) {
            // In "fleets in Brest and Marseilles" the first unit's kind applies to both places.
            Unit.Kind first = subjects.get(0).kind();
            boolean typed = first != null;
            return typed
                    && (phase == Phase.ADJUSTMENTS
                            ? each(unit -> new Instruction.Mention(
                                    new Build(unit.kind() == null ? first : unit.kind(), unit.site())))
                            : phase == Phase.MOVEMENT && subjects.size() == 1 && holds());
        }
        if (in.is(TokenKind.PLACE) || in.is(TokenKind.BY) || in.is(TokenKind.FROM)) {
            // Without a verb the second place may be misread, so another order must follow a separator.
            return travels() && (in.separated() || !in.atUnitWithVerb());
        }
        TokenKind verb = in.next().kind();
        return switch (verb) {
            case MOVE, TO -> (in.take(TokenKind.CONVOY) || takesAnArmy()) ? helps(true) : travels();
            case HOLD, GUARD -> stays(verb);
            case SUPPORT -> helps(false);
            case CONVOY -> helps(true);
            case BACKED -> helped();
            case TRANSFORM -> transforms();
            case RETREAT -> retreats();
            case DISBAND -> each(unit -> new Disband(unit.province()));
            case BUILD -> {
                Unit.Kind kind = in.separated() ? null : in.takeUnitKind();
                yield each(unit -> new Build(kind == null ? unit.kind() : kind, unit.site()));
            }
            default -> false;
        };
    }

    /** Recognises a convoy written as "the fleet takes the army in London to Belgium". */
    private boolean takesAnArmy() {
        return in.is(TokenKind.ARMY)
                && in.unitLength(0) > 0
                && in.leadsOn(in.unitLength(0))
                && graph.isWater(subjects.get(0).site());
    }

    /** Reads the rest of "Liverpool transforms to a fleet" or "A Stp transforms to F Stp/nc". */
    private boolean transforms() {
        if (!in.separated()) {
            in.takeTo();
        }
        Unit.Kind into = in.separated() ? null : in.takeUnitKind();
        Site named = in.separated() ? null : in.place();
        return subjects.stream().allMatch(unit -> named == null || named.province() == unit.province())
                && each(unit -> new Direct(new UnitCommand.Transform(
                        unit.province(), into, (named == null ? unit.site() : named).coast())));
    }

    private boolean travels() {
        return phase == Phase.RETREATS ? retreats() : moves(false);
    }

    private boolean holds() {
        return each(unit -> new Direct(new Hold(unit.province())));
    }

    private boolean stays(TokenKind verb) {
        if (in.is(TokenKind.SUPPORT) || in.is(TokenKind.CONVOY)) {
            return helps(in.next().kind() == TokenKind.CONVOY);
        }
        Named where = in.separated() ? null : in.unit();
        if (where == null || where.province() == subjects.get(0).province()) {
            int holder = subjects.get(0).province();
            return holds() && trailingSupporters(holder, Site.of(holder));
        }
        // In "defends Picardy against Belgium" the enemy adds nothing.
        if (verb == TokenKind.GUARD && !in.separated() && in.is(TokenKind.FROM)) {
            in.unit();
        }
        return verb == TokenKind.GUARD
                && each(unit -> new Direct(Support.inHolding(unit.province(), where.province())));
    }

    /** Reads "move Paris to Burgundy" and "attack Burgundy from Paris". */
    private boolean moveFirst() {
        // In "I go with Paris to Burgundy", Paris is the unit.
        boolean unitFirst = in.take(TokenKind.BY);
        Named first = in.unit();
        if (first == null || (unitFirst && !in.kindAt(0).leadsTo())) {
            return false;
        }
        // In "send Brest across the Channel to London", the Channel is the route and not the moving unit.
        boolean byWay = in.kindAt(1) == TokenKind.CONVOY
                || (in.kindAt(1) == TokenKind.PLACE && graph.isWater(in.peek(1).site()) && in.leadsOn(2));
        if (in.take(TokenKind.FROM) || (!byWay && in.take(TokenKind.BY))) {
            return listed()
                    && each(unit -> phase == Phase.RETREATS
                            ? new Retreat(unit.province(), List.of(first.site()), false)
                            : new Direct(new Move(unit.province(), first.site(), false)))
                    && (subjects.size() > 1
                            || trailingSupporters(subjects.get(0).province(), first.site()));
        }
        subjects = List.of(first);
        // In "the attack on Burgundy is supported", Burgundy is not the unit that is helped.
        return !in.is(TokenKind.END) && !in.is(TokenKind.BACKED) && predicate();
    }

    private boolean moves(boolean bySea) {
        Named mover = subjects.get(0);
        if (in.is(TokenKind.FROM) && in.provinceAt(1) == mover.province()) {
            in.unit();
            in.takeTo();
        }
        // Only an army's route has stages: "F Bre - Eng - MAO" is two moves.
        boolean staged = in.is(TokenKind.PLACE) && in.leadsOn(1);
        MoveDestination destination = MoveDestination.read(in, graph);
        if (destination == null || (staged && mover.kind() == Unit.Kind.FLEET) || subjects.size() > 1) {
            return false;
        }
        read.add(new Direct(new Move(mover.province(), destination.to(), bySea || destination.bySea())));
        destination
                .fleets()
                .forEach(fleet -> read.add(new Instruction.Implied(new UnitCommand.Convoy(
                        fleet, mover.province(), destination.to().province()))));
        return trailingSupporters(mover.province(), destination.to());
    }

    /** Reads "with support from Marseilles" and "supported by Marseilles and Gascony" after a move or hold. */
    private boolean trailingSupporters(int supported, Site to) {
        // In "with Marseilles in support" another order follows.
        if (in.atHelpersWithVerb()) {
            in.next();
            return order();
        }
        boolean said = in.take(TokenKind.BY, TokenKind.SUPPORT)
                || in.take(TokenKind.SUPPORT, TokenKind.BY)
                || in.take(TokenKind.BACKED, TokenKind.BY)
                || in.take(TokenKind.BACKED, TokenKind.FROM);
        if (!said || in.unitLength(0) == 0) {
            return !said;
        }
        do {
            read.add(new TrailingSupport(requireNonNull(in.unit()).province(), supported, to));
        } while (in.unitLength(0) > 0 && !in.atNewOrder());
        return true;
    }

    /** Reads "Paris is supported by Marseilles", which may have "into Burgundy" before the "by" or at the end. */
    private boolean helped() {
        Site early = in.takeTo() ? in.place() : null;
        if (subjects.size() > 1 || !(in.take(TokenKind.BY) || in.take(TokenKind.FROM)) || in.unitLength(0) == 0) {
            return false;
        }
        int supported = subjects.get(0).province();
        List<Named> helpers = units(true);
        // "By Marseilles and Gascony into Burgundy" could as well be a move by Gascony.
        if (early == null
                && in.atNewOrder()
                && in.kindAt(in.unitLength(0)).leadsTo()
                && in.peek(0).part().equals(in.previous().part())) {
            return false;
        }
        Site to =
                early == null && !in.separated() && in.kindAt(1) == TokenKind.PLACE && in.takeTo() ? in.place() : early;
        for (Named helper : helpers) {
            int at = helper.province();
            read.add(to == null ? new PassiveSupport(at, supported) : new Direct(new Support(at, supported, to)));
        }
        return true;
    }

    private boolean helps(boolean convoy) {
        Named first = subjects.get(0);
        boolean passenger =
                convoy && (first.kind() == Unit.Kind.ARMY || (first.kind() == null && !graph.isWater(first.site())));
        if (passenger && in.take(TokenKind.FLEET)) {
            // This reads "boards the fleet in the North Sea and lands in Belgium".
            while (in.is(TokenKind.PLACE)
                    && in.kindAt(1) != TokenKind.END
                    && graph.isWater(in.peek(0).site())) {
                in.next();
            }
            in.takeTo();
            return moves(true);
        }
        boolean route = in.is(TokenKind.PLACE)
                && (!in.kindAt(1).leadsTo() || graph.ground(in.provinceAt(0)) == ProvinceKind.SEA);
        boolean fromHome = in.is(TokenKind.FROM) && in.provinceAt(1) == first.province();
        if (passenger && (route || fromHome || in.kindAt(0).leadsTo() || in.is(TokenKind.BY))) {
            in.takeTo();
            return moves(true);
        }

        boolean unsaid = !read.isEmpty() && in.takeRestOfOrder();
        SupportOrConvoy help = unsaid ? helpForEarlierMove(convoy) : SupportOrConvoy.read(in, graph, convoy);
        // The last word of "joins the attack on Burgundy in support" repeats the verb.
        if (!convoy && !in.separated()) {
            in.take(TokenKind.SUPPORT, TokenKind.END);
        }
        return help != null && each(unit -> help.givenBy(unit.province()));
    }

    /** Reads the "it" of "Paris attacks Burgundy and Gascony supports it", if just one earlier move in the line can be meant. */
    private @Nullable SupportOrConvoy helpForEarlierMove(boolean convoy) {
        List<SupportOrConvoy> helps = new ArrayList<>();
        for (Instruction earlier : read) {
            if (earlier instanceof Direct direct && direct.command() instanceof Move move) {
                helps.add(new SupportOrConvoy(convoy, null, move.at(), move.to(), false));
            } else if (earlier instanceof Direct direct && direct.command() instanceof Hold hold && !convoy) {
                helps.add(new SupportOrConvoy(false, null, hold.at(), Site.of(hold.at()), false));
            }
        }
        if (helps.size() > 1 && !convoy) {
            helps.removeIf(help -> subjects.stream()
                    .anyMatch(unit -> !graph.borders(unit.province(), help.to().province())));
        }
        return helps.size() == 1 ? helps.get(0) : null;
    }

    /** Reads "support Paris to Burgundy with Marseilles". */
    private boolean helpFirst(boolean convoy) {
        SupportOrConvoy help = SupportOrConvoy.readUpToHelper(in, convoy);
        if (help != null && convoy) {
            read.add(new Instruction.Implied(new Move(help.from(), help.to(), true)));
        }
        return help != null
                && (in.take(TokenKind.BY) || in.take(TokenKind.FROM))
                && listed()
                && each(unit -> help.givenBy(unit.province()));
    }

    /** Reads "retreat Berlin to Kiel", or a list of retreats that is attached to the order before it. */
    private boolean retreatFirst() {
        if (in.kindAt(0).leadsTo() && in.kindAt(1) == TokenKind.PLACE && in.kindAt(2) == TokenKind.FROM) {
            in.next();
            List<Site> preference = List.of(in.next().site());
            return listed() && each(unit -> new Retreat(unit.province(), preference, false));
        }
        int length = in.unitLength(0);
        boolean pointed = length > 0 && in.leadsOn(length);
        if (length == 1 && pointed && !subjects.isEmpty() && in.kindAt(2) == TokenKind.PLACE) {
            return retreatsOrAnothers();
        }
        if (length > 1 || pointed || (length > 0 && subjects.isEmpty())) {
            subjects = List.of(requireNonNull(in.unit()));
        }
        return !subjects.isEmpty() && retreats();
    }

    /**
     * Reads a retreat such as "retreats: Gas > Pic" after an order. It may be the ordered unit's list of retreats, or the retreat of a unit
     * in Gascony.
     */
    private boolean retreatsOrAnothers() {
        int unit = subjects.get(0).province();
        int first = in.provinceAt(0);
        int second = in.provinceAt(2);
        boolean list = first != unit && isAside(in.peek(0));
        if (!list && in.kindAt(1) == TokenKind.MOVE && graph.borders(unit, first) && graph.borders(unit, second)) {
            if (graph.borders(first, second)) {
                return false;
            }
            list = true;
        }
        if (!list) {
            subjects = List.of(requireNonNull(in.unit()));
        }
        return retreats();
    }

    private boolean retreats() {
        in.take(TokenKind.RETREAT);
        if (in.is(TokenKind.FROM)) {
            in.unit();
            in.take(TokenKind.RETREAT);
        }
        in.takeTo();
        List<Site> preferences = new ArrayList<>();
        Token first = in.peek(0);
        while (in.is(TokenKind.PLACE) && (preferences.isEmpty() || continuesList(first))) {
            if (!preferences.isEmpty() && !in.separated() && in.atUnitWithVerb()) {
                return false;
            }
            preferences.add(in.next().site());
            if (in.separated() && in.is(TokenKind.RETREAT) && !in.kindAt(1).isUnitKind()) {
                in.next();
            }
            // The list goes on as in "Kie, or to Mun" and "Kie > Mun > Pru".
            while ((in.is(TokenKind.MOVE) || (in.separated() && in.is(TokenKind.TO)))
                    && in.kindAt(1) == TokenKind.PLACE
                    && (!isAside(first) || in.peek(1).part().staysWithin(first.part()))) {
                in.next();
                preferences.add(in.next().site());
            }
        }
        in.take(TokenKind.BY, TokenKind.CONVOY);
        boolean disband = in.unitLength(1) == 0 && in.take(TokenKind.DISBAND);
        if (preferences.isEmpty()) {
            return disband && each(unit -> new Retreat(unit.province(), List.of(), true));
        }
        // "If A Ber is dislodged, A Ber retreats" names one unit twice. Two different units cannot share a list.
        int unit = subjects.get(0).province();
        return (subjects.size() == 1 || subjects.stream().allMatch(other -> other.province() == unit))
                && read.add(new Retreat(unit, List.copyOf(preferences), disband));
    }

    /**
     * Returns whether the next place belongs to the list of retreats. A place with its own verb begins another order,
     * except inside the list's brackets or before "disband" in a movement step.
     */
    private boolean continuesList(Token first) {
        return !in.atNewOrder()
                || (isAside(first) && in.peek(0).part().staysWithin(first.part()))
                || (in.kindAt(1) == TokenKind.DISBAND && phase == Phase.MOVEMENT);
    }

    /** Returns whether the token is inside brackets that do not enclose the order's unit. */
    private boolean isAside(Token token) {
        return token.part().depth() > subjects.get(0).part().depth();
    }

    /** Reads builds. A kind of unit applies to the places after it, as in "armies in Paris and Marseilles". */
    private boolean builds() {
        Unit.Kind kind = null;
        in.takeTo();
        do {
            in.take(TokenKind.NUMBER);
            Named unit = in.unit();
            if (unit == null) {
                return false;
            }
            kind = unit.kind() == null ? kind : unit.kind();
            read.add(new Build(kind, unit.site()));
        } while ((in.separated() || in.kindAt(0).isUnitKind())
                && in.unitLength(in.is(TokenKind.NUMBER) ? 1 : 0) > 0
                && !in.atNewOrder());
        return true;
    }

    private boolean waive() {
        Waive waive = in.take(TokenKind.ALL)
                ? Waive.ALL
                : new Waive(in.is(TokenKind.NUMBER) ? in.next().number() : 1);
        if (!in.separated()) {
            in.take(TokenKind.BUILD);
        }
        if (!in.separated()) {
            in.unit();
        }
        return read.add(waive);
    }
}
