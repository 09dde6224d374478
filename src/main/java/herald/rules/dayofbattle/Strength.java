package herald.rules.dayofbattle;

import static herald.rules.dayofbattle.DayOfBattle.MESSAGES;

import herald.game.text.Message;

/**
 * A unit's companies and figures.
 *
 * @param figures the number of figures in a whole company
 * @param casualties the figures missing from its remaining companies, which fall on one company at a time
 * @param lost the companies lost for good in this battle, less those restored
 * @param fled those of the lost companies that ran from the table and were not horse archers
 */
record Strength(int companies, int full, int figures, int casualties, int lost, int fled) {
    int standing() {
        return companies * figures - casualties;
    }

    /** Returns the number of companies that have all their figures. */
    int whole() {
        return standing() / figures;
    }

    /** Removes figures. A company is lost with its last figure. */
    Strength losing(int killed) {
        int missing = casualties + killed;
        int gone = missing / figures;
        return new Strength(companies - gone, full, figures, missing % figures, lost + gone, fled);
    }

    /** Removes companies, taking whole ones first. Those that are not saved in the pool are lost. */
    Strength without(int leaving, int saved) {
        int stays = companies - leaving;
        // A set-up may list a whole company's worth of casualties. They are applied again, so that no company is left
        // with no figures.
        return new Strength(stays, full, figures, 0, lost + leaving - saved, fled)
                .losing(Math.min(casualties, stays * figures));
    }

    /** Removes companies that run from the table and have no pool to join. */
    Strength fleeing(int leaving) {
        return new Strength(companies, full, figures, casualties, lost, fled + leaving).without(leaving, 0);
    }

    Strength rejoinedBy(int returning) {
        return new Strength(
                companies + returning, Math.max(full, companies + returning), figures, casualties, lost, fled);
    }

    /**
     * Restores figures and up to {@code room} companies. Companies beyond that limit are converted to figures, which
     * replace casualties.
     */
    Strength restored(int moreCompanies, int moreFigures, int room) {
        int added = Math.min(moreCompanies, room);
        int spare = moreFigures + (moreCompanies - added) * figures - casualties;
        int begun = Math.min(Math.max(0, (spare + figures - 1) / figures), room - added);
        return new Strength(
                companies + added + begun,
                full,
                figures,
                Math.max(0, begun * figures - spare),
                lost - added - begun,
                fled);
    }

    Message message() {
        return MESSAGES.of("strength")
                .with("companies", companies)
                .with("full", full)
                .with("casualties", casualties);
    }
}
