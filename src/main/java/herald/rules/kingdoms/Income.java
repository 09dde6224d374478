package herald.rules.kingdoms;

/** The RP and gold that land yields in a turn (K3). */
record Income(int rp, int gold) {
    static final Income NONE = new Income(0, 0);

    Income plus(Income other) {
        return new Income(rp + other.rp, gold + other.gold);
    }
}
