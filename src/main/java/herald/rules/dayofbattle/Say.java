package herald.rules.dayofbattle;

import herald.game.board.Point;
import herald.game.text.Message;
import java.util.List;
import java.util.stream.Stream;

/** Keys in {@code templates/wording/day-of-battle.properties}. */
final class Say {
    private Say() {}

    static Message of(String key) {
        return Message.of(key(key));
    }

    static Message of(String group, Enum<?> choice) {
        return Message.of(key(group), choice);
    }

    static String key(String key) {
        return "day-of-battle." + key;
    }

    static Message point(Point point) {
        return of("point").with("x", point.x()).with("y", point.y());
    }

    static List<Message> headings(String... names) {
        return Stream.of(names).map(name -> of("heading." + name)).toList();
    }
}
