package herald.maps.geometry.grid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Grows regions outwards from seed cells, so that each cell goes to the first owner to reach it. */
public final class RegionGrower {

    // Costs of 5, 7 and 11 for straight, diagonal and knight's moves approximate Euclidean distance to within 2%.
    private static final int UNIT = 5;
    private static final int[] DX = {1, -1, 0, 0, 1, 1, -1, -1, 2, 2, -2, -2, 1, 1, -1, -1};
    private static final int[] DY = {0, 0, 1, -1, 1, -1, 1, -1, 1, -1, 1, -1, 2, -2, 2, -2};
    private static final int[] COST = {5, 5, 5, 5, 7, 7, 7, 7, 11, 11, 11, 11, 11, 11, 11, 11};

    private final LabelGrid owners;
    private final int[] costs;
    private final BitSet seeds = new BitSet();
    private final List<IntStream.Builder> waiting = new ArrayList<>();

    public RegionGrower(LabelGrid like) {
        owners = new LabelGrid(like.width(), like.height());
        costs = new int[like.size()];
        Arrays.fill(costs, Integer.MAX_VALUE);
    }

    /** Makes a seed of every cell that passes the test, with its label as the owner. */
    public static RegionGrower from(LabelGrid grid, IntPredicate isSeed) {
        RegionGrower grower = new RegionGrower(grid);
        for (int cell = 0; cell < grid.size(); cell++) {
            if (isSeed.test(cell)) {
                grower.seeds.set(cell);
                grower.owners.set(cell, grid.get(cell));
                grower.costs[cell] = 0;
            }
        }
        // Only the seeds next to a non-seed cell can grow, so only they are queued.
        grower.seeds.stream()
                .forEach(cell -> grid.beside(cell, next -> {
                    if (!grower.seeds.get(next)) {
                        grower.queue(cell, 0);
                    }
                }));
        return grower;
    }

    /** Makes a cell a seed of an owner, unless it is already a seed with a smaller handicap (starting cost). */
    public void seed(int cell, int owner, double handicap) {
        int cost = (int) (handicap * UNIT);
        if (cost < costs[cell]) {
            seeds.set(cell);
            claim(cell, owner, cost);
        }
    }

    /** Grows the regions up to a distance in cells, at the same cost everywhere. */
    public RegionGrower run(double limit) {
        return run(limit, (owner, cell) -> 1);
    }

    /** Grows the regions up to a cost. {@code cellCost} gives an owner's cost multiplier for a cell, or zero if it may not enter. */
    public RegionGrower run(double limit, IntBinaryOperator cellCost) {
        int most = (int) Math.min(limit * UNIT, Integer.MAX_VALUE);
        for (int cost = 0; cost < waiting.size(); cost++) {
            for (int cell : waiting.set(cost, IntStream.builder()).build().toArray()) {
                if (costs[cell] == cost) {
                    advance(cell, most, cellCost);
                }
            }
        }
        return this;
    }

    /** Returns each cell's owner, which is {@link LabelGrid#BLANK} where no region arrived. */
    public LabelGrid owners() {
        return owners;
    }

    public boolean isSeed(int cell) {
        return seeds.get(cell);
    }

    /** Returns the cost of reaching a cell, in cells. It is huge where no region arrived. */
    public double distance(int cell) {
        return (double) costs[cell] / UNIT;
    }

    private void advance(int cell, int most, IntBinaryOperator cellCost) {
        int width = owners.width();
        int height = owners.height();
        int x = cell % width;
        int y = cell / width;
        int owner = owners.get(cell);
        int here = costs[cell];
        boolean awayFromEdge = x > 1 && y > 1 && x < width - 2 && y < height - 2;
        for (int i = 0; i < COST.length; i++) {
            if (awayFromEdge || (x + DX[i] >= 0 && x + DX[i] < width && y + DY[i] >= 0 && y + DY[i] < height)) {
                int next = cell + DY[i] * width + DX[i];
                if (here + COST[i] < costs[next] && !seeds.get(next)) {
                    int cost = here + COST[i] * cellCost.applyAsInt(owner, next);
                    if (cost > here && cost <= most && cost < costs[next]) {
                        claim(next, owner, cost);
                    }
                }
            }
        }
    }

    private void claim(int cell, int owner, int cost) {
        owners.set(cell, owner);
        costs[cell] = cost;
        queue(cell, cost);
    }

    private void queue(int cell, int cost) {
        while (waiting.size() <= cost) {
            waiting.add(IntStream.builder());
        }
        waiting.get(cost).add(cell);
    }
}
