package herald.game.scene;

import java.util.List;

/**
 * The ground that a unit covers on a table, in inches, about its marker's point.
 *
 * @param facing degrees clockwise from north
 * @param ranks the companies in each rank from front to rear: 2, 1, 2 is an H
 * @param arc the degrees of its field of fire, or 0 to draw none
 */
public record Footprint(double width, double depth, double facing, List<Integer> ranks, double arc, double range) {}
