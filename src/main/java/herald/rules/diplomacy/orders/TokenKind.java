package herald.rules.diplomacy.orders;

/** The roles that a word can have in an order. The methods below depend on the order of the constants. */
enum TokenKind {
    PLACE,
    ARMY,
    FLEET,
    MOVE,
    HOLD,
    /** A verb such as "defends", which is a hold in the unit's own province and a support elsewhere. */
    GUARD,
    SUPPORT,
    /** A passive such as "is supported", where the unit before it is the one that is helped. */
    BACKED,
    CONVOY,
    RETREAT,
    /** A verb such as "withdraws", which is a move, a retreat or a removal according to the step. */
    WITHDRAW,
    DISBAND,
    BUILD,
    WAIVE,
    TRANSFORM,
    CONCEDE,
    DRAW,
    /** The word "to" alone. "Into", dashes and arrows are {@link #MOVE}. */
    TO,
    FROM,
    /** "By", "with" or "via". */
    BY,
    AGAINST,
    IF,
    DISLODGED,
    /** The "necessary" of "if necessary", which means dislodged only if the line speaks of a retreat. */
    NEEDED,
    NOT,
    ALL,
    NUMBER,
    /** "And", "or" or "then", which separate words as a comma does. */
    AND,
    FILLER,
    END;

    boolean isUnitKind() {
        return this == ARMY || this == FLEET;
    }

    boolean isVerb() {
        return compareTo(MOVE) >= 0 && compareTo(DRAW) <= 0;
    }

    /** Whether the word is neither a place, a kind of unit nor a verb. */
    boolean isMinor() {
        return compareTo(DRAW) > 0;
    }

    /** Whether the word has no part in the usual notation, and so shows that the line is a sentence. */
    boolean isProse() {
        return compareTo(BY) > 0;
    }

    boolean leadsTo() {
        return this == MOVE || this == TO;
    }
}
