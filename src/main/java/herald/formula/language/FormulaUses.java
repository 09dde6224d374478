package herald.formula.language;

import java.util.Optional;
import java.util.Set;

/**
 * The things that a formula uses, as far as they are known at compile time.
 *
 * @param secret the name of a secret column that it reads, if any
 * @param slots the slots of the variables that it reads
 * @param rolls whether it may roll dice
 * @param cost the work charged for one evaluation
 */
public record FormulaUses(Optional<String> secret, Set<Integer> slots, boolean rolls, int cost) {}
