package herald.game.troops;

/**
 * A kind of element. The rule set defines its cost and abilities.
 *
 * @param code as sheets write it, such as {@code Kn}
 * @param rank its place in the Troops table, by which armies are listed
 */
public record TroopType(String code, String name, int rank) implements Comparable<TroopType> {
    @Override
    public int compareTo(TroopType other) {
        return Integer.compare(rank, other.rank);
    }
}
