package herald.rules.kingdoms;

/** What land gives in a turn (K3). */
record Yield(int rp, int gold) {
    static final Yield NONE = new Yield(0, 0);

    Yield plus(Yield other) {
        return new Yield(rp + other.rp, gold + other.gold);
    }
}
