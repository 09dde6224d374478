package herald.rules.crusade;

import static herald.rules.crusade.Crusade.MESSAGES;

import herald.game.Form;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.game.text.Value;
import herald.game.text.Words;
import java.util.List;

/** Makes the lines that the forms of the steps {@code orders} and {@code preparation} share. */
final class ForceFormLine {
    private ForceFormLine() {}

    /** A player's last line, on which he says that he has no more orders. */
    static Form.Line done(PlayerId player) {
        return Form.Line.order(
                player, List.of(MESSAGES.of("form.last"), Words.NONE, Words.NONE), "done", List.of("done", "pass"));
    }

    /** A line that asks for the order of one leader or city. */
    static Form.Line of(CrusadeState state, PlayerId player, Force force, String draft, List<String> offers) {
        Value place =
                state.isLocked(force.place()) ? MESSAGES.of("form.locked").with("place", force.place()) : force.place();
        return Form.Line.order(player, List.of(force.name(), place, holdings(state, force)), draft, offers);
    }

    static Message holdings(CrusadeState state, Force force) {

        return MESSAGES.of("form.has")
                .with("troops", force.troops().describe())
                .with("elements", force.troops().size())
                .with("limit", state.setup().limit(force))
                .with("dinars", force.dinars());
    }
}
