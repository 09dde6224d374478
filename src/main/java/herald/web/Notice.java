package herald.web;

import herald.game.table.Fault;
import herald.game.text.Message;
import java.util.List;

/**
 * The result of the moderator's last action, shown on the next page.
 *
 * @param warnings what he should look at
 * @param report a page in the campaign's output that says more, or blank
 */
record Notice(List<Message> lines, List<Message> warnings, String report) {
    Notice(List<Message> lines, List<Message> warnings) {
        this(lines, warnings, "");
    }

    static Notice of(Message line) {
        return new Notice(List.of(line), List.of());
    }

    static Notice warning(Message warning) {
        return new Notice(List.of(), List.of(warning));
    }

    static List<Message> located(List<Fault> faults) {
        return faults.stream()
                .map(fault -> Message.of("workbench.fault.at")
                        .with("at", fault.at().toString())
                        .with("cause", fault.cause()))
                .toList();
    }
}
