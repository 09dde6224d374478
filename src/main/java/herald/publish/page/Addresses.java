package herald.publish.page;

import herald.game.Step;

/** The archive's pages that posts link to, as paths from its top folder. */
public final class Addresses {
    public static final String FRONT = "index.html";
    public static final String RULES = "rules.html";
    public static final String DICE = "dice.html";
    public static final String CORRECTIONS = "corrections.html";

    private Addresses() {}

    public static String of(Step step) {
        return step + ".html";
    }
}
