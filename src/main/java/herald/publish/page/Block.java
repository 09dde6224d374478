package herald.publish.page;

import herald.game.report.Event;
import herald.game.report.Verdict;
import java.util.List;

/** A piece of a report under a heading: events, orders, a table or a battle. */
public sealed interface Block {
    /** Returns {@code events}, {@code orders}, {@code grid} or {@code battle}, so that a template can choose a layout. */
    String kind();

    /** A list of events, in order. */
    record Events(List<Line> lines) implements Block {
        @Override
        public String kind() {
            return "events";
        }
    }

    /**
     * One event.
     *
     * @param rule its rule's number, or blank
     * @param gist a summary of that rule, or blank
     * @param whole the text with the rule's number after it
     */
    record Line(Text text, String rule, String gist, Event.Weight weight, Text whole) {}

    /** The results of one player's orders. */
    record Orders(Text player, List<OrderLine> lines) implements Block {
        @Override
        public String kind() {
            return "orders";
        }
    }

    /**
     * The result of one order.
     *
     * @param typed the order as typed; blank unless the reader sent it or is the moderator
     * @param outcome empty if the order was simply carried out
     * @param whole the full line, in the form "reading: outcome (rule)"
     */
    record OrderLine(
            String typed, Text reading, Verdict.Status status, Text outcome, String rule, String gist, Text whole) {}

    /**
     * A table whose first column names each row. Every row has a cell for each heading.
     *
     * @param numeric for each column, whether it holds numbers and is best aligned right
     */
    record Grid(Text title, List<Text> headings, List<Boolean> numeric, List<List<Text>> rows) implements Block {
        @Override
        public String kind() {
            return "grid";
        }
    }

    /** A battle. Its result is empty while it is still to be played. */
    record Fight(String id, Text title, Text place, List<Army> sides, List<Text> terms, Text result) implements Block {
        @Override
        public String kind() {
            return "battle";
        }
    }

    /**
     * One side in a battle.
     *
     * @param whole "role: name (player)"
     */
    record Army(Text role, Text player, Text name, List<Text> details, Text whole) {}
}
