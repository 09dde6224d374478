package herald.rules.kingdoms;

import herald.game.Sent;
import herald.game.text.ForceId;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Collects the gold, and disbands the armies that the land cannot support (K3, K4). */
record Upkeep(Play play) {
    void resolve() {
        State state = play.state();
        List<Sent<Command.Disband>> wishes = play.legal(
                play.pending(Command.Disband.class),
                "K4",
                sent -> sent.command().armies().stream()
                        .filter(army -> state.find(army).isPresent())
                        .flatMap(army -> play.notHis(sent.player(), army).stream())
                        .findFirst());
        for (PlayerId player : state.inPlay()) {
            Yield income = state.income(player);
            state.put(state.kingdom(player).gaining(income.gold()));
            List<Sent<Command.Disband>> his =
                    wishes.stream().filter(sent -> sent.player().equals(player)).toList();
            List<Army> unpaid = unpaid(
                    player,
                    income.rp(),
                    his.stream()
                            .flatMap(sent -> sent.command().armies().stream())
                            .toList());
            Message why = Say.of("event.disbanded").with("rp", income.rp()).with("upkeep", state.upkeep(player));
            unpaid.forEach(army -> play.destroy(army, "K4", why));
            for (Sent<Command.Disband> sent : his) {
                List<ForceId> gone = unpaid.stream()
                        .map(Army::id)
                        .filter(sent.command().armies()::contains)
                        .toList();
                play.done(sent, "K4", Say.of("done.disbanded").with("armies", Listing.and(gone)));
            }
        }
    }

    private List<Army> unpaid(PlayerId player, int rp, List<ForceId> preference) {
        State state = play.state();
        Prices prices = play.world().prices();
        List<Army> queue = state.armiesOf(player).stream()
                .sorted(Comparator.<Army>comparingInt(army ->
                                preference.contains(army.id()) ? preference.indexOf(army.id()) : preference.size())
                        .thenComparingInt(Army::strength)
                        .thenComparing(Army::id))
                .toList();
        int shortfall = state.upkeep(player) - rp;
        List<Army> unpaid = new ArrayList<>();
        while (shortfall > 0) {
            Army next = queue.get(unpaid.size());
            unpaid.add(next);
            shortfall -= prices.upkeep(next);
        }
        // Losing a dear army may free enough to keep a cheap one that went before it.
        for (int i = unpaid.size() - 1; i >= 0; i--) {
            if (prices.upkeep(unpaid.get(i)) <= -shortfall) {
                shortfall += prices.upkeep(unpaid.remove(i));
            }
        }
        return unpaid;
    }
}
