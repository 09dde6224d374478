package herald.game.table;

import herald.game.text.Message;
import herald.game.text.Reading;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Gathers everything wrong with the input, so that the moderator sees it all at once. A reader that reports a fault
 * carries on with a harmless value; its result is then thrown away.
 */
public final class Faults {
    private final Set<Fault> faults = new LinkedHashSet<>();
    private final Set<Fault> warnings = new LinkedHashSet<>();
    private final Set<Fault> remarks = new LinkedHashSet<>();
    private final Set<Fault> doubts = new LinkedHashSet<>();

    /** Adds a fault, which stops the run with exit code 1. */
    public void add(Location at, Message cause) {
        faults.add(new Fault(at, cause));
    }

    /** Adds a warning, which is shown on every run. Use a warning only for a problem that cannot change a result. */
    public void warn(Location at, Message cause) {
        warnings.add(new Fault(at, cause));
    }

    /**
     * Reports a probable mistake in the set-up that could change results. It stops the campaign's first step from being played, and it
     * stops a ruling or a later row that causes it. Otherwise it is only a warning, so that a stored campaign still opens.
     */
    public void doubt(Location at, Message cause) {
        doubts.add(new Fault(at, cause));
        warn(at, cause);
    }

    /** Turns each {@linkplain #doubt doubt} so far into a fault. */
    public void stopOnDoubts() {
        stopOnDoubts(at -> true);
    }

    /** Turns the doubts at some locations into faults. */
    public void stopOnDoubts(Predicate<Location> where) {
        doubts.stream().filter(doubt -> where.test(doubt.at())).forEach(doubt -> {
            faults.add(doubt);
            warnings.remove(doubt);
        });
    }

    /** Turns into a fault each doubt that the position did not raise before it was edited. */
    public void stopOnDoubtsBeyond(Faults before) {
        List<Message> known =
                new ArrayList<>(before.doubts.stream().map(Fault::cause).toList());
        for (Fault doubt : doubts) {
            if (!known.remove(doubt.cause())) {
                faults.add(doubt);
                warnings.remove(doubt);
            }
        }
    }

    /** Turns some of the faults into warnings, for a caller that knows that they cannot affect this run. */
    public void soften(Predicate<Fault> harmless) {
        faults.stream().filter(harmless).forEach(warnings::add);
        faults.removeIf(harmless);
    }

    /** Adds a remark on something that Herald has worked out. Only {@code check} shows it. */
    public void remark(Location at, Message text) {
        remarks.add(new Fault(at, text));
    }

    /** Adds the faults, warnings, doubts and remarks that another instance has gathered. */
    public void addAll(Faults other) {
        faults.addAll(other.faults);
        warnings.addAll(other.warnings);
        remarks.addAll(other.remarks);
        doubts.addAll(other.doubts);
    }

    /** Returns the value that was read, or else adds the reason as a fault. */
    public <T> Optional<T> take(Location at, Reading<T> reading) {
        reading.refusal().ifPresent(why -> add(at, why));
        return reading.found();
    }

    public boolean any() {
        return !faults.isEmpty();
    }

    public List<Fault> all() {
        return List.copyOf(faults);
    }

    public List<Fault> warnings() {
        return List.copyOf(warnings);
    }

    public List<Fault> remarks() {
        return List.copyOf(remarks);
    }
}
