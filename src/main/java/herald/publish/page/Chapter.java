package herald.publish.page;

import herald.game.report.Event;
import java.util.ArrayList;
import java.util.List;

/** A report section whose messages have been rendered as text. */
public record Chapter(Text title, List<Block> blocks) {
    Chapter withoutHeadlines() {
        List<Block> rest = new ArrayList<>();
        for (Block block : blocks) {
            if (block instanceof Block.Events events) {
                List<Block.Line> lines = events.lines().stream()
                        .filter(line -> line.weight() != Event.Weight.HEADLINE)
                        .toList();
                if (!lines.isEmpty()) {
                    rest.add(new Block.Events(lines));
                }
            } else {
                rest.add(block);
            }
        }
        return new Chapter(title, rest);
    }
}
