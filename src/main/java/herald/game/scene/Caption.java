package herald.game.scene;

import herald.game.report.Audience;
import herald.game.report.Confided;
import herald.game.text.Message;

/** A line beside the legend, such as the weather or a side's dispersed pool. */
public record Caption(Message text, Audience audience) implements Confided {
    public static Caption of(Message text) {
        return new Caption(text, Audience.PUBLIC);
    }
}
