package herald.maps.layout;

import herald.game.text.ForceId;
import herald.maps.type.Face;
import herald.maps.type.Label;

/** The names under counters. */
final class ForceNames {
    private static final double SIZE = 13;
    private static final double WIDEST = 78;

    private ForceNames() {}

    /** Godfrey of Bouillon is Godfrey on the map; his title has the rest. A name that ends in a number keeps it. */
    static Label brief(ForceId force, double scale) {
        String name = force.name().strip();
        while (Face.BOLD.width(name, SIZE) > WIDEST
                && name.lastIndexOf(' ') > 3
                && !Character.isDigit(name.charAt(name.length() - 1))) {
            do {
                name = name.substring(0, name.lastIndexOf(' ')).stripTrailing();
            } while (name.lastIndexOf(' ') > 0 && Character.isLowerCase(name.charAt(name.lastIndexOf(' ') + 1)));
        }
        Label label = Label.of(name, Face.BOLD, SIZE);
        if (label.box().width() > WIDEST) {
            label = label.broken()
                    .filter(broken -> broken.box().width() <= WIDEST)
                    .orElse(Label.fitted(name, Face.BOLD, SIZE, WIDEST));
        }
        return label.sized(label.size() * scale);
    }
}
