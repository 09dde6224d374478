package herald.rules.warlord.politics;

import static herald.rules.warlord.Warlord.MESSAGES;

import herald.game.Ending;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.rules.warlord.state.WarlordState;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Decides when the campaign ends and who has won it (W35). */
public final class WarlordVictory {
    private WarlordVictory() {}

    /** Says whether the campaign is over, which is judged at the end of each turn. */
    public static Optional<Ending> ending(WarlordState state) {
        List<PlayerId> left = contenders(state);
        if (left.isEmpty()) {
            return Optional.of(new Ending(left, MESSAGES.of("ending.nobody")));
        }
        if (left.size() == 1 && state.countries().all().size() > 1) {
            return Optional.of(
                    new Ending(left, MESSAGES.of("ending.last-standing").with("player", left.get(0))));
        }
        int last = state.rules().options().lastTurn();
        if (last == 0 || state.turn() < last) {
            return Optional.empty();
        }
        List<PlayerId> ranked = left.stream()
                .sorted(Comparator.<PlayerId>comparingDouble(state.land()::income)
                        .reversed())
                .toList();
        List<PlayerId> winners = ranked.stream()
                .filter(player -> state.land().income(player) == state.land().income(ranked.get(0)))
                .toList();
        List<Message> ranking = ranked.stream()
                .map(player -> MESSAGES.of("ending.place")
                        .with("player", player)
                        .with("income", state.land().income(player)))
                .toList();
        Message how = MESSAGES.of("ending.last-turn")
                .with("winners", Listing.and(winners))
                .with("ranking", Listing.commas(ranking));
        return Optional.of(new Ending(winners, how));
    }

    /** The countries that can still win. */
    public static List<PlayerId> contenders(WarlordState state) {
        return state.inPlay().stream().filter(player -> !state.hasLeft(player)).toList();
    }
}
