package herald.game.order;

import java.util.List;

/**
 * A pattern that stands for one or more plain orders, as "{army} attacks {place} with {other} in support" does for a move and a support.
 * Each plain order names the pattern's slots in braces.
 *
 * @param steps the steps in which the order is usually given; empty means any step
 */
public record Rewording(String pattern, List<String> plain, List<String> steps) {}
