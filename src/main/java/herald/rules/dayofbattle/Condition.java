package herald.rules.dayofbattle;

/** A force's {@code State}. */
enum Condition {
    GOOD,
    DISORDERED,
    SHAKEN,
    SWEPT_AWAY
}
