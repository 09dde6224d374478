package herald.rules.diplomacy.orders;

import herald.rules.diplomacy.judge.Chart;
import herald.rules.diplomacy.judge.Site;

/**
 * A word or name that counts.
 *
 * @param site for a {@link Sense#PLACE}
 * @param number for a {@link Sense#NUMBER}
 * @param parted whether a comma, a bracket, "and" or the like comes before it
 */
record Token(Sense sense, Site site, int number, boolean parted) {
    private static final Site NO_SITE = Site.of(Chart.NOWHERE);
    static final Token END = of(Sense.END, true);

    static Token of(Sense sense, boolean parted) {
        return new Token(sense, NO_SITE, 0, parted);
    }

    static Token place(Site site, boolean parted) {
        return new Token(Sense.PLACE, site, 0, parted);
    }

    static Token number(int number, boolean parted) {
        return new Token(Sense.NUMBER, NO_SITE, number, parted);
    }

    Token as(Sense other) {
        return new Token(other, site, number, parted);
    }

    Token partedIf(boolean also) {
        return also && !parted ? new Token(sense, site, number, true) : this;
    }
}
