package herald.rules.diplomacy.orders;

import static java.util.Objects.requireNonNull;

import herald.rules.diplomacy.judge.Chart;
import herald.rules.diplomacy.judge.Command.Hold;
import herald.rules.diplomacy.judge.Command.Move;
import herald.rules.diplomacy.judge.Command.Support;
import herald.rules.diplomacy.judge.Site;
import herald.rules.diplomacy.judge.Unit;
import herald.rules.diplomacy.orders.Cursor.Named;
import herald.rules.diplomacy.orders.Instruction.AllHold;
import herald.rules.diplomacy.orders.Instruction.Backed;
import herald.rules.diplomacy.orders.Instruction.Build;
import herald.rules.diplomacy.orders.Instruction.Direct;
import herald.rules.diplomacy.orders.Instruction.Disband;
import herald.rules.diplomacy.orders.Instruction.DrawVote;
import herald.rules.diplomacy.orders.Instruction.Retreat;
import herald.rules.diplomacy.orders.Instruction.Waive;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Reads a line's tokens as orders, left to right and without going back. Each method says whether its part made sense. */
final class Grammar {
    private final Chart chart;
    private final Phase phase;
    private final Cursor in;
    private final List<Instruction> read = new ArrayList<>(2);
    /** The units of the order in hand, to which a list of retreats may be attached. */
    private List<Named> subjects = List.of();

    Grammar(Chart chart, Phase phase, List<Token> tokens) {
        this.chart = chart;
        this.phase = phase;
        in = new Cursor(tokens);
    }

    /** None if any part of the line makes no sense. */
    List<Instruction> instructions() {
        while (!in.is(Sense.END)) {
            boolean mayStart = read.isEmpty() || in.parted() || in.is(Sense.RETREAT) || in.atUnitWithVerb();
            if (!mayStart || !order()) {
                return List.of();
            }
        }
        return read;
    }

    private boolean order() {
        if (in.unitLength(0) > 0) {
            subjects = units();
            return predicate();
        }
        if (in.sense(0).isKind()
                && (in.sense(1) == Sense.MOVE || in.sense(1) == Sense.RETREAT)
                && in.sense(2) == Sense.FROM) {
            in.next();
        }
        return switch (in.next().sense()) {
            case DRAW -> read.add(new DrawVote(!in.take(Sense.NOT)));
            case NOT ->
                in.take(Sense.DRAW) ? read.add(new DrawVote(false)) : in.take(Sense.BUILD) && read.add(Waive.ALL);
            case WAIVE -> waive();
            case BUILD -> in.take(Sense.WAIVE) ? waive() : in.take(Sense.HOLD) ? read.add(Waive.ALL) : builds();
            case DISBAND -> listed() && each(unit -> new Disband(unit.province()));
            case HOLD, GUARD -> in.take(Sense.ALL) ? read.add(new AllHold()) : listed() && holds();
            case ALL -> allHold();
            case MOVE, TO -> moveFirst();
            case RETREAT -> retreatFirst();
            case SUPPORT -> helpFirst(false);
            case CONVOY -> helpFirst(true);
            default -> false;
        };
    }

    private boolean allHold() {
        in.kind();
        in.kind();
        return in.take(Sense.HOLD) && read.add(new AllHold());
    }

    private List<Named> units() {
        List<Named> units = new ArrayList<>(1);
        do {
            units.add(requireNonNull(in.unit()));
        } while (in.parted() && in.unitLength(0) > 0);
        return units;
    }

    private boolean listed() {
        in.takeTo();
        in.take(Sense.NUMBER);
        subjects = in.unitLength(0) > 0 ? units() : List.of();
        return !subjects.isEmpty();
    }

    private boolean each(Function<Named, Instruction> instruction) {
        for (Named unit : subjects) {
            read.add(instruction.apply(unit));
        }
        return true;
    }

    private boolean predicate() {
        in.take(Sense.ALL);
        if (in.is(Sense.END)) {
            boolean typed = subjects.stream().allMatch(unit -> unit.kind() != null);
            return typed
                    && (phase == Phase.ADJUSTMENTS
                            ? each(unit -> new Instruction.Mention(new Build(unit.kind(), unit.site())))
                            : phase == Phase.MOVEMENT && subjects.size() == 1 && holds());
        }
        if (in.is(Sense.PLACE) || in.is(Sense.BY) || in.is(Sense.FROM)) {
            // With no verb here, a second place could be a misread one, so no order may follow unannounced.
            return travels() && (in.parted() || !in.atUnitWithVerb());
        }
        Sense verb = in.next().sense();
        return switch (verb) {
            case MOVE, TO -> (in.take(Sense.CONVOY) || takesAnArmy()) ? helps(true) : travels();
            case HOLD, GUARD -> stays(verb);
            case SUPPORT -> helps(false);
            case CONVOY -> helps(true);

            case RETREAT -> retreats();
            case DISBAND -> each(unit -> new Disband(unit.province()));
            case BUILD -> {
                Unit.Kind kind = in.parted() ? null : in.kind();
                yield each(unit -> new Build(kind == null ? unit.kind() : kind, unit.site()));
            }
            default -> false;
        };
    }

    /** "The fleet takes the army in London to Belgium". */
    private boolean takesAnArmy() {
        return in.is(Sense.ARMY)
                && in.unitLength(0) > 0
                && in.sense(in.unitLength(0)).leadsTo()
                && !in.peek(in.unitLength(0)).parted()
                && chart.ground(subjects.get(0).province()).isWater();
    }

    private boolean travels() {
        return phase == Phase.RETREATS ? retreats() : moves(false);
    }

    private boolean holds() {
        return each(unit -> new Direct(new Hold(unit.province())));
    }

    private boolean stays(Sense verb) {
        if (in.take(Sense.SUPPORT)) {
            return helps(false);
        }
        if (in.take(Sense.CONVOY)) {
            return helps(true);
        }
        Named where = in.parted() ? null : in.unit();
        if (where == null || where.province() == subjects.get(0).province()) {
            return holds();
        }
        return verb == Sense.GUARD && each(unit -> new Direct(Support.inHolding(unit.province(), where.province())));
    }

    /** "Move Paris to Burgundy", or "attack Burgundy from Paris". */
    private boolean moveFirst() {
        Named first = in.unit();
        if (first == null) {
            return false;
        }
        if (in.take(Sense.FROM) || (in.sense(1) != Sense.CONVOY && in.take(Sense.BY))) {
            return listed() && each(unit -> new Direct(new Move(unit.province(), first.site(), false)));
        }
        subjects = List.of(first);
        return !in.is(Sense.END) && predicate();
    }

    private boolean moves(boolean bySea) {
        Named mover = subjects.get(0);
        if (in.is(Sense.FROM) && in.peek(1).site().province() == mover.province()) {
            in.unit();
            in.takeTo();
        }
        Journey journey = Journey.read(in, chart);
        if (journey == null || subjects.size() > 1) {
            return false;
        }
        read.add(new Direct(new Move(mover.province(), journey.to(), bySea || journey.bySea())));
        return backers(mover.province(), journey.to());
    }

    /** "With support from Marseilles", or "supported by Marseilles and Gascony". */
    private boolean backers(int mover, Site to) {
        boolean with = in.is(Sense.BY) && in.sense(1) == Sense.SUPPORT;
        if (!with && !(in.is(Sense.SUPPORT) && in.sense(1) == Sense.BY)) {
            return true;
        }
        in.next();
        in.next();
        do {
            Named backer = in.unit();
            if (backer == null) {
                return false;
            }
            read.add(new Backed(new Support(backer.province(), mover, to)));
        } while (in.unitLength(0) > 0 && !in.atNewOrder());
        return true;
    }

    private boolean helps(boolean convoy) {
        Named first = subjects.get(0);
        boolean passenger = convoy
                && (first.kind() == Unit.Kind.ARMY
                        || (first.kind() == null
                                && !chart.ground(first.province()).isWater()));
        if (passenger && in.take(Sense.FLEET)) {
            // "Boards the fleet in the North Sea and lands in Belgium".
            while (in.is(Sense.PLACE)
                    && in.sense(1) != Sense.END
                    && chart.ground(in.peek(0).site().province()).isWater()) {
                in.next();
            }
            in.takeTo();
            return moves(true);
        }
        if (passenger
                && (in.sense(0).leadsTo() || (in.is(Sense.PLACE) && !in.sense(1).leadsTo()))) {
            in.takeTo();
            return moves(true);
        }
        Aid aid = Aid.read(in, chart, convoy);
        return aid != null && each(unit -> aid.givenBy(unit.province()));
    }

    /** "Support Paris to Burgundy with Marseilles". */
    private boolean helpFirst(boolean convoy) {
        Aid aid = Aid.readUpToHelper(in, convoy);
        return aid != null
                && (in.take(Sense.BY) || in.take(Sense.FROM))
                && listed()
                && each(unit -> aid.givenBy(unit.province()));
    }

    /** "Retreat Berlin to Kiel", or a list attached to the order before. */
    private boolean retreatFirst() {
        if (in.sense(0).leadsTo() && in.sense(1) == Sense.PLACE && in.sense(2) == Sense.FROM) {
            in.next();
            List<Site> wish = List.of(in.next().site());
            return listed() && each(unit -> new Retreat(unit.province(), wish, false));
        }
        int length = in.unitLength(0);
        if (length > 1
                || (length > 0
                        && (subjects.isEmpty()
                                || (in.sense(length).leadsTo()
                                        && !in.peek(length).parted())))) {
            subjects = List.of(requireNonNull(in.unit()));
        }
        return !subjects.isEmpty() && retreats();
    }

    private boolean retreats() {
        List<Site> wishes = new ArrayList<>();
        in.take(Sense.RETREAT);
        if (in.is(Sense.FROM)) {
            in.unit();
        }
        in.takeTo();
        while (in.is(Sense.PLACE) && (wishes.isEmpty() || !in.atNewOrder() || in.sense(1) == Sense.DISBAND)) {
            if (!wishes.isEmpty() && !in.parted() && in.atUnitWithVerb()) {
                return false;
            }
            wishes.add(in.next().site());
            if (in.parted() && in.is(Sense.RETREAT) && !in.sense(1).isKind()) {
                in.next();
            }
            if (in.parted() && in.sense(0).leadsTo() && in.sense(1) == Sense.PLACE) {
                in.next();
                wishes.add(in.next().site());
            }
        }
        if (in.is(Sense.BY) && in.sense(1) == Sense.CONVOY) {
            in.next();
            in.next();
        }
        boolean disband = in.unitLength(1) == 0 && in.take(Sense.DISBAND);
        return (disband || !wishes.isEmpty())
                && each(unit -> new Retreat(unit.province(), List.copyOf(wishes), disband));
    }

    /** A kind holds for the places after it, as in "armies in Paris and Marseilles". */
    private boolean builds() {
        Unit.Kind kind = null;
        in.takeTo();
        do {
            in.take(Sense.NUMBER);
            Named unit = in.unit();
            if (unit == null) {
                return false;
            }
            kind = unit.kind() == null ? kind : unit.kind();
            read.add(new Build(kind, unit.site()));
        } while ((in.parted() || in.sense(0).isKind())
                && in.unitLength(in.is(Sense.NUMBER) ? 1 : 0) > 0
                && !in.atNewOrder());
        return true;
    }

    private boolean waive() {
        Waive waive = in.take(Sense.ALL)
                ? Waive.ALL
                : new Waive(in.is(Sense.NUMBER) ? in.next().number() : 1);
        if (!in.parted()) {
            in.take(Sense.BUILD);
        }
        if (!in.parted()) {
            in.unit();
        }
        return read.add(waive);
    }
}
