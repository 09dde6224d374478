package herald.fuzz;

import herald.testing.Rehearsal;
import herald.testing.RuleSetContract;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.platform.commons.support.ReflectionSupport;

/** Steps of every rule set that keeps the contract, under names such as {@code crusade 3}. */
final class Rehearsals {
    private static final int STEPS = 12;

    /** {@code -Drules=crusade} spends a whole run on one rule set. */
    private static final String PACKAGE =
            System.getProperty("rules") == null ? "herald.rules" : "herald.rules." + System.getProperty("rules");

    private static final SortedMap<String, Rehearsal> ALL = new TreeMap<>();

    static {
        for (Class<?> test : ReflectionSupport.findAllClassesInPackage(
                PACKAGE, RuleSetContract.class::isAssignableFrom, name -> name.endsWith("Test"))) {
            List<Rehearsal> steps = ((RuleSetContract) ReflectionSupport.newInstance(test)).rehearsals(STEPS);
            String rules = test.getPackageName().substring("herald.rules.".length());
            IntStream.range(0, steps.size()).forEach(i -> ALL.put(rules + " " + (i + 1), steps.get(i)));
        }
    }

    private Rehearsals() {}

    /** Inputs that name a rehearsal on their first line. */
    static Stream<String> seeds(Function<Rehearsal, Stream<String>> bodies) {
        return ALL.entrySet().stream()
                .flatMap(named -> bodies.apply(named.getValue()).map(body -> named.getKey() + "\n" + body));
    }

    static void in(String input, BiConsumer<Rehearsal, String> reader) {
        String[] parts = input.split("\\R", 2);
        if (parts.length == 2 && ALL.containsKey(parts[0])) {
            reader.accept(ALL.get(parts[0]), parts[1]);
        }
    }
}
