package herald.formula.state;

/** The values of {@code Seen by}, which say who may see a column. Each constant is stricter than the one before. */
public enum Secrecy {
    ALL,
    OWNER,
    MODERATOR;

    public Secrecy stricter(Secrecy other) {
        return compareTo(other) < 0 ? other : this;
    }
}
