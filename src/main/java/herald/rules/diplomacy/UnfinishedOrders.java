package herald.rules.diplomacy;

import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.game.text.Reading;
import herald.rules.diplomacy.judge.Site;
import herald.rules.diplomacy.judge.UnitCommand;
import herald.rules.diplomacy.judge.UnitCommand.Move;
import herald.rules.diplomacy.judge.UnitCommand.Support;
import herald.rules.diplomacy.orders.Instruction;
import herald.rules.diplomacy.orders.Instruction.Direct;
import herald.rules.diplomacy.orders.Instruction.ForUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Completes a player's short supports and convoys from his other orders, or refuses them if those orders do not settle the meaning (D10).
 */
record UnfinishedOrders(DiplomacyState state, PlayerId player, List<Instruction> all) {
    private static final Pattern LOOSE_SUPPORT =
            Pattern.compile("(?i)\\b(?:support|help|back|assist|aid)(?:s|ing)? (?![af] )");
    private static final Pattern HOLDING = Pattern.compile("(?i)\\b(?:h|hold(?:s|ing)?|in place)\\W*$|support hold");
    private static final Pattern CARRYING = Pattern.compile("(?i)\\b(?:ferr(?:y|ies)|carr(?:y|ies)|takes?)\\b");
    private static final Pattern CONVOYING = Pattern.compile("(?i)\\bconvoys? (?:my|our) ");
    private static final Pattern RELATIVE = Pattern.compile("(?i)\\b(?:which|who)\\b");

    Reading<List<Instruction>> finish(String line, List<Instruction> read) {
        List<Instruction> finished = new ArrayList<>();
        for (Instruction order : read) {
            if (order instanceof Instruction.Implied implied) {
                int unit = implied.command().at();
                if (state.standing().holds(player, unit) && all.stream().noneMatch(other -> isFor(unit, other))) {
                    finished.add(new Direct(implied.command()));
                }
            } else if (order instanceof Instruction.ConvoyOf convoy) {
                List<Integer> goals = goals(convoy.army());
                if (goals.size() != 1) {
                    return Reading.refused(
                            Message.of("diplomacy.doubt.convoy-where").with("text", line));
                }
                finished.add(new Direct(new UnitCommand.Convoy(convoy.at(), convoy.army(), goals.get(0))));
            } else if (order instanceof Instruction.SupportOf support) {
                List<Move> moves = movesFromOrInto(support.mover());
                if (moves.size() != 1) {
                    return Reading.refused(Message.of("common.order.unreadable")
                            .with("text", line)
                            .with("example", "A Mar S A Par - Bur"));
                }
                finished.add(new Direct(new Support(
                        support.at(),
                        moves.get(0).at(),
                        Site.of(moves.get(0).to().province()))));
            } else if (order instanceof Instruction.SupportAgainst against) {
                Optional<Support> meant = meant(against.attack());
                if (meant.isEmpty()) {
                    return Reading.refused(
                            Message.of("diplomacy.doubt.support-against").with("text", line));
                }
                finished.add(new Direct(meant.get()));
            } else if (order instanceof Direct direct
                    && direct.command() instanceof Support support
                    && isAtOdds(line, support)) {
                return Reading.refused(
                        Message.of("diplomacy.doubt.support-of-mover").with("text", line));
            } else if (order instanceof Direct direct
                    && direct.command() instanceof UnitCommand.Convoy convoy
                    && CONVOYING.matcher(line).find()
                    && isUnordered(convoy.from())) {
                return Reading.refused(
                        Message.of("diplomacy.doubt.convoy-of-idle").with("text", line));
            } else {
                finished.add(order);
                passenger(line, order).ifPresent(finished::add);
            }
        }
        return Reading.of(finished);
    }

    /**
     * Whether a sentence gives the player's own unit a support that does not fit its order. In notation, such as "A Gas
     * S A Par", that is a mistake for the rules to judge. But the sentence "Gascony supports Paris" may also mean a
     * support for whatever Paris does.
     */
    private boolean isAtOdds(String line, Support support) {
        List<Integer> goals = goals(support.from());
        return state.standing().holds(player, support.from())
                && (support.ofHold()
                        ? goals.stream()
                                        .anyMatch(goal -> state.judge()
                                                        .refusal(new Support(
                                                                support.at(), support.from(), Site.of(goal)))
                                                == null)
                                && LOOSE_SUPPORT.matcher(line).find()
                                && !HOLDING.matcher(line).find()
                        : goals.isEmpty() && RELATIVE.matcher(line).find());
    }

    /**
     * Returns the army's move that a convoy such as "The Channel ferries Brest to Wales" implies. The move is implied only if the army is
     * the player's own and has no other order.
     */
    private Optional<Instruction> passenger(String line, Instruction order) {
        return order instanceof Direct direct
                        && direct.command() instanceof UnitCommand.Convoy convoy
                        && CARRYING.matcher(line).find()
                        && isUnordered(convoy.from())
                ? Optional.of(new Direct(new Move(convoy.from(), Site.of(convoy.to()), true)))
                : Optional.empty();
    }

    /** Whether the unit is the player's own, and he has given it no order. */
    private boolean isUnordered(int unit) {
        return state.standing().holds(player, unit)
                && all.stream()
                        .noneMatch(other -> isFor(unit, other)
                                || (other instanceof Instruction.Implied implied
                                        && implied.command().at() == unit));
    }

    private static boolean isFor(int unit, Instruction order) {
        return (order instanceof ForUnit plain && plain.at() == unit)
                || (order instanceof Instruction.ConvoyOf convoy && convoy.at() == unit)
                || (order instanceof Instruction.SupportOf support && support.at() == unit)
                || (order instanceof Instruction.SupportAgainst against
                        && against.attack().at() == unit);
    }

    /**
     * Returns the moves that a phrase such as "the Burgundy attack" may mean: the player's move from Burgundy or, if he has no unit there,
     * his moves into it.
     */
    private List<Move> movesFromOrInto(int province) {
        boolean own = state.standing().holds(player, province);
        return all.stream()
                .flatMap(order -> order instanceof Direct direct
                                && direct.command() instanceof Move move
                                && (own ? move.at() : move.to().province()) == province
                        ? Stream.of(move)
                        : Stream.<Move>empty())
                .distinct()
                .toList();
    }

    /** The provinces to which the player orders that unit. */
    private List<Integer> goals(int unit) {
        return all.stream()
                .flatMap(order ->
                        order instanceof Direct direct && direct.command() instanceof Move move && move.at() == unit
                                ? Stream.of(move.to().province())
                                : Stream.<Integer>empty())
                .distinct()
                .toList();
    }

    /**
     * Settles a support "against" a province. The player's own unit is supported in what he orders it to do, and
     * another player's unit in the only way that is possible.
     */
    private Optional<Support> meant(Support attack) {
        List<Integer> goals = goals(attack.from());
        if (!goals.isEmpty()) {
            return Optional.of(attack)
                    .filter(any -> goals.equals(List.of(attack.to().province())));
        }
        boolean own = state.standing().holds(player, attack.from());
        List<Support> possible = Stream.of(Support.inHolding(attack.at(), attack.from()), attack)
                .filter(support -> (support.ofHold() || !own)
                        && state.standing().holds(player, support.at())
                        && state.judge().refusal(support) == null)
                .toList();
        return possible.size() == 1 ? Optional.of(possible.get(0)) : Optional.empty();
    }
}
