package herald.game.text;

/** A named leader, army, fleet or unit. The archive keeps a history for each. */
public record ForceId(String name) implements Value, Comparable<ForceId> {
    @Override
    public int compareTo(ForceId other) {
        return name.compareTo(other.name);
    }
}
