package herald.maps.placement;

import herald.game.text.ForceId;
import herald.maps.text.Label;
import herald.maps.text.MapFont;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The names under counters. */
final class ForceLabels {
    private static final Pattern PARTICLE = Pattern.compile(" \\p{Ll}{2,3}[ -]\\p{Lu}");
    private static final double SIZE = 13;
    private static final double WIDEST = 78;
    private static final double ON_THE_WHOLE_MAP = 1.15;
    private static final double IN_A_CLOSE_UP = 0.8;

    private ForceLabels() {}

    /** Fits a force's long name: "Godfrey of Bouillon" becomes "Godfrey", and "The Copper Company" is broken into two lines. */
    static Label brief(ForceId force, double scale, double smallest, boolean closeUp) {
        String name = force.name().strip();
        Matcher particle = PARTICLE.matcher(name);
        if (MapFont.BOLD.width(name, SIZE) > WIDEST && particle.find() && particle.start() > 3) {
            name = name.substring(0, particle.start());
        }
        Label label = Label.of(name, MapFont.BOLD, SIZE);
        if (label.box().width() > WIDEST) {
            label = label.broken()
                    .filter(broken -> broken.box().width() <= WIDEST)
                    .orElse(Label.fitted(name, MapFont.BOLD, SIZE, 1.2 * WIDEST));
        }
        double size = label.size() * scale;
        return label.sized(closeUp ? size * IN_A_CLOSE_UP : Math.max(smallest, size * ON_THE_WHOLE_MAP));
    }
}
