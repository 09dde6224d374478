package herald.rules.diplomacy;

import static herald.rules.diplomacy.Diplomacy.MESSAGES;

import herald.game.Sent;
import herald.game.report.Event;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.Reading;
import herald.rules.diplomacy.judge.Deployment;
import herald.rules.diplomacy.judge.Unit;
import herald.rules.diplomacy.orders.Instruction;
import herald.rules.diplomacy.orders.Instruction.Build;
import herald.rules.diplomacy.orders.Instruction.Disband;
import herald.rules.diplomacy.orders.Instruction.Waive;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Judges one player's builds and removals (D8). If he orders more than he is due, the first ones count. */
final class WinterOrders {
    private static final Message SECTION = MESSAGES.of("section.adjustments");

    private final DiplomacyContext context;
    private final Adjustment due;
    private final Deployment units;
    private final ReportNames names;
    private final List<Sent<Instruction>> orders;

    WinterOrders(DiplomacyContext context, Adjustment due) {
        this.context = context;
        this.due = due;
        units = context.fog().unitsSeenBy(due.player());
        names = due.state().names();
        orders = context.orders().all().stream()
                .filter(sent -> sent.player().equals(due.player()))
                .map(this::withVerb)
                .toList();
    }

    private Sent<Instruction> withVerb(Sent<Instruction> sent) {
        if (!(sent.command() instanceof Instruction.Mention mention)) {
            return sent;
        }
        int at = mention.build().site().province();
        boolean removes = units.holds(due.player(), at) && due.removals() > 0;
        return new Sent<>(sent.number(), sent.order(), removes ? new Disband(at) : mention.build());
    }

    /** Judges the builds and waivers, and returns the units that are built. */
    List<Unit> build() {
        Map<Sent<?>, Unit> legal = new LinkedHashMap<>();
        for (Sent<Build> sent : Sent.all(Build.class, orders)) {
            Reading<Unit> unit = due.unit(sent.command());
            unit.found().ifPresent(found -> legal.put(sent, found));
            unit.refusal().ifPresent(why -> context.refuse(sent, reading(sent.command()), "D8", why));
        }
        Map<Sent<?>, Unit> standing = context.settle(legal, Unit::province, "", this::reading);
        List<Unit> built = new ArrayList<>();
        int left = Math.max(0, due.surplus());
        for (Sent<Instruction> sent : orders) {
            Unit unit = standing.get(sent);
            if (unit != null && accept(sent, reading(unit), left)) {
                built.add(unit);
                left--;
            } else if (sent.command() instanceof Waive waive) {
                int waived = Math.min(left, waive.builds());
                accept(sent, MESSAGES.of("order.waive").with("n", Math.max(1, waived)), left);
                left -= waived;
                if (waive.builds() == 0) {
                    context.orders().omit(sent);
                }
            }
        }
        return reported("event.builds", built);
    }

    private boolean accept(Sent<?> sent, Message reading, int buildsLeft) {
        if (buildsLeft > 0) {
            context.done(sent, reading);
        } else {
            context.refuse(sent, reading, "D8", withCounts("build.none-left"));
        }
        return buildsLeft > 0;
    }

    /** Judges the removals, makes up any that are missing, and returns the units that are removed. */
    List<Unit> remove() {
        Set<Unit> removed = new LinkedHashSet<>();
        for (Sent<Disband> sent : Sent.all(Disband.class, orders)) {
            int at = sent.command().at();
            Message reading = MESSAGES.of("order.remove").with("unit", names.whoever(units, at));
            if (!units.holds(due.player(), at)) {
                Message why = MESSAGES.of("remove.no-unit").with("player", due.player());
                context.refuse(sent, reading, "D8", why.with("at", names.place(at)));
            } else if (removed.contains(units.in(at))) {
                context.refuse(sent, reading, "", MESSAGES.of("void.repeated"));
            } else if (removed.size() == due.removals()) {
                context.refuse(sent, reading, "D8", withCounts("remove.none-left"));
            } else {
                removed.add(units.in(at));
                context.done(sent, reading);
            }
        }
        DiplomacyOptions options = due.state().setup().options();
        if (due.isOut() || !options.years().isLast(context.step())) {
            Message why =
                    due.isOut() ? MESSAGES.of("remove.no-centres") : MESSAGES.of("remove", options.missedRemovals());
            for (Unit unit : due.defaultRemovals(removed)) {
                removed.add(unit);
                Message reading = MESSAGES.of("order.remove").with("unit", names.unit(unit));
                context.judge(null, due.player(), reading, false, "D8", why);
            }
        }
        return reported("event.removes", List.copyOf(removed));
    }

    /** Reports the builds that go unused, and waits until the player has decided each build or removal. */
    void reportMissing(int built) {
        if (built < due.builds()) {
            Message unused = MESSAGES.of("event.unused").with("player", due.player());
            context.log()
                    .add(
                            SECTION,
                            Event.of("D8", unused.with("n", due.builds() - built))
                                    .seenBy(context.fog().of(due.player())));
        }
        Message what = MESSAGES.of(due.builds() > 0 ? "wait.builds" : "wait.removals");
        Optional<Message> warning = Optional.of(MESSAGES.of("warning.removals").with("units", due.removedByDefault()))
                .filter(any -> due.removals() > 0);
        context.waitFor(due.player(), what.with("n", due.decisions()), warning, decided() >= due.decisions());
    }

    /**
     * Counts the builds, waivers and removals that the player has decided. Two builds in one province count once, and a
     * removal counts only for a unit of his own.
     */
    private long decided() {
        Set<Integer> provinces = new HashSet<>();
        long waived = 0;
        for (Sent<Instruction> sent : orders) {
            if (due.builds() > 0 && sent.command() instanceof Build build) {
                provinces.add(build.site().province());
            } else if (due.builds() > 0 && sent.command() instanceof Waive waive) {
                waived += waive.builds();
            } else if (due.removals() > 0
                    && sent.command() instanceof Disband unit
                    && units.holds(due.player(), unit.at())) {
                provinces.add(unit.at());
            }
        }
        return provinces.size() + waived;
    }

    private Message withCounts(String key) {
        return MESSAGES.of(key)
                .with("player", due.player())
                .with("centres", due.state().countCentres(due.player()))
                .with("units", due.units().size());
    }

    private Message reading(Unit unit) {
        return MESSAGES.of("order.build").with("unit", names.unit(unit));
    }

    private Message reading(Build build) {
        Message unit = build.kind() == null ? MESSAGES.of("unit.either") : MESSAGES.of("unit", build.kind());
        return MESSAGES.of("order.build").with("unit", unit.with("place", names.site(build.site())));
    }

    private List<Unit> reported(String key, List<Unit> changed) {
        if (!changed.isEmpty()) {
            List<Message> named = changed.stream()
                    .map(unit -> MESSAGES.of("one", unit.kind()).with("place", names.site(unit.site())))
                    .toList();
            Message event = MESSAGES.of(key).with("player", due.player()).with("units", Listing.and(named));
            context.log()
                    .add(
                            SECTION,
                            Event.of("D8", event).recap().seenBy(context.fog().of(due.player())));
        }
        return changed;
    }
}
