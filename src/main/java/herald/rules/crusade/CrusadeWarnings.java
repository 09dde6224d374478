package herald.rules.crusade;

import static herald.rules.crusade.Crusade.MESSAGES;

import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.game.text.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds the armies and troops that a player stands to lose if he sends no orders. */
record CrusadeWarnings(CrusadeState state) {
    /** Returns warnings of the troops and leaders that the player may lose in the step {@code orders} (C15, C23, C36). */
    List<Message> beforeOrders(PlayerId player, List<Leader> his) {
        List<Message> warnings = new ArrayList<>();
        for (Leader leader :
                his.stream().filter(one -> !state.isLocked(one.place())).toList()) {
            int over = leader.troops().size() - leader.charisma();
            if (over > 0) {
                warnings.add(MESSAGES.of("warning.over-charisma")
                        .with("leader", leader.id())
                        .with("n", over));
            } else if (state.isUnescorted(leader)) {
                warnings.add(MESSAGES.of("warning.unescorted").with("leader", leader.id()));
            }
        }
        state.unlockedFronts().forEach(front -> tooWeak(front, player).ifPresent(warnings::add));
        return warnings;
    }

    /** Names the player's armies at that front which may be too small for a game, even with a share of the garrison (C23). */
    Optional<Message> tooWeak(Front front, PlayerId player) {
        List<Value> weak = front.sideOf(player).stream()
                .map(role -> FrontSide.of(front, role, state))
                .flatMap(side -> side.armies().stream()
                        .filter(army -> army.belongsTo(player)
                                && army.troops().size() + leastShare(front, side)
                                        < state.setup().number(CrusadeNumber.SMALLEST_ARMY)))
                .<Value>map(Force::describe)
                .toList();
        return weak.isEmpty()
                ? Optional.empty()
                : Optional.of(MESSAGES.of("warning.too-weak")
                        .with("armies", Listing.and(weak))
                        .with("least", state.setup().number(CrusadeNumber.SMALLEST_ARMY)));
    }

    /** Returns the smallest share of the garrison that a fighter could get. Shares round up, so the last fighter gets the least (C20). */
    private int leastShare(Front front, FrontSide side) {
        int battles = Math.max(1, FrontSide.battles(front, state));
        return side.garrison()
                .filter(city -> !side.leaders().isEmpty())
                .map(City::troops)
                .map(garrison -> Math.max(0, garrison.size() - FrontSide.share(garrison, battles) * (battles - 1)))
                .orElse(0);
    }
}
