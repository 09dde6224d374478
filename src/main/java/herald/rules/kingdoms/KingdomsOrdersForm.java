package herald.rules.kingdoms;

import static herald.rules.kingdoms.Kingdoms.MESSAGES;

import herald.game.Form;
import herald.game.order.Choice;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.kit.StepOrders;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The form of the step {@code orders}, which has a line for each army, and lines for upkeep, raising and building. */
record KingdomsOrdersForm(KingdomsState state, KingdomsChoices choices) {
    KingdomsOrdersForm(KingdomsState state) {
        this(state, new KingdomsChoices(state));
    }

    Form form() {
        List<Form.Line> lines = new ArrayList<>();
        for (PlayerId player : state.inPlay()) {
            for (Army army : state.armiesOf(player)) {
                Message stands = MESSAGES.of(army.locked() ? "hint.locked" : "hint.army")
                        .with("place", army.place())
                        .with("points", KingdomsSurvey.points(army));
                String draft = army.locked() ? "" : army.name() + " moves to";
                lines.add(Form.Line.order(player, List.of(army.id(), stands), draft, orders(choices.duties(army))));
            }
            int spare = choices.spareRp(player);
            List<String> disbandings = orders(choices.disbandings(player));
            if (!disbandings.isEmpty()) {
                lines.add(line(
                        player, "hint.upkeep", MESSAGES.of("afford.short").with("rp", -spare), "disband", disbandings));
            }
            List<String> raisings = orders(choices.raisings(player));
            if (!raisings.isEmpty()) {
                lines.add(line(player, "hint.raise", MESSAGES.of("hint.rp").with("rp", spare), "raise", raisings));
            }
            List<String> works = new ArrayList<>(orders(choices.works(player)));
            String draft = works.isEmpty() ? "" : "build";
            works.add("pass");
            lines.add(line(
                    player,
                    "hint.build",
                    MESSAGES.of("gold").with("gold", state.goldAfterIncome(player)),
                    draft,
                    works));
        }
        return MESSAGES.form(lines.stream(), "decision", "situation");
    }

    /**
     * Returns the players in {@code heardFrom} who have made all their spending decisions. Such a player has sent an
     * order for each of upkeep, raising and building in which he has a choice.
     */
    Set<PlayerId> spendingDecided(Set<PlayerId> heardFrom, StepOrders<KingdomsOrder> orders) {
        return heardFrom.stream()
                .filter(player -> orders.anyFrom(player, KingdomsOrder.Disband.class)
                        || choices.disbandings(player).isEmpty())
                .filter(player -> orders.anyFrom(player, KingdomsOrder.Raise.class)
                        || choices.raisings(player).isEmpty())
                .filter(player -> orders.anyFrom(player, KingdomsOrder.StartWork.class)
                        || choices.works(player).isEmpty())
                .collect(Collectors.toSet());
    }

    private static List<String> orders(List<Choice> offered) {
        return offered.stream().map(Choice::order).toList();
    }

    private static Form.Line line(PlayerId player, String hint, Message means, String draft, List<String> offers) {
        return Form.Line.order(player, List.of(MESSAGES.of(hint), means), draft, offers);
    }
}
