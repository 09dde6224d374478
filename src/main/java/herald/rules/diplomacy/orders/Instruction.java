package herald.rules.diplomacy.orders;

import herald.game.order.Intent;
import herald.game.text.Message;
import herald.rules.diplomacy.judge.Site;
import herald.rules.diplomacy.judge.Unit;
import herald.rules.diplomacy.judge.UnitCommand;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One request by a player, whether or not it is legal. A line may hold several. */
public sealed interface Instruction extends Intent {
    /** Returns a placeholder. An instruction knows provinces only by number, so the rules supply the full reading with each verdict. */
    @Override
    default Message reading() {
        return Message.of("common.order.unread");
    }

    /** An instruction that tells one unit what to do in a movement step. */
    sealed interface ForUnit extends Instruction {
        /** Returns the province of the unit that is ordered. */
        int at();
    }

    /** A hold, move, support or convoy that is spelt out. */
    record Direct(UnitCommand command) implements ForUnit {
        @Override
        public int at() {
            return command.at();
        }
    }

    /**
     * A support or convoy that names the destination but not the mover, who must be found among the other orders.
     *
     * @param kind the mover's kind, or null if the order does not give it
     * @param mayMeanHolding whether the words also fit the unit that stands there, as in "gives support to Paris"
     * @param owners the players whom the order names as the mover's owner, or an empty list
     */
    record HelpInto(
            int at, boolean convoy, Unit.@Nullable Kind kind, Site to, boolean mayMeanHolding, List<String> owners)
            implements ForUnit {
        HelpInto of(List<String> named) {
            return new HelpInto(at, convoy, kind, to, mayMeanHolding, named);
        }
    }

    /** The "with support from Marseilles" of a move, which is an order only if that unit is the player's own. */
    record TrailingSupport(int at, int unit, Site to) implements ForUnit {}

    /**
     * A support in the passive, such as "Paris is supported by Marseilles". It supports a move if the same player orders one, and otherwise
     * a hold.
     */
    record PassiveSupport(int at, int unit) implements ForUnit {}

    /**
     * A support such as "S Bur - Bur", which is how some players write a support in holding. If that unit was itself ordered "Bur - Bur",
     * it supports an impossible move instead (DATC 6.A.5).
     */
    record SupportInPlace(int at, int unit) implements ForUnit {}

    /** An order that only the sender's other orders can complete. It is completed or refused before the rules see it. */
    sealed interface Unfinished extends Instruction {}

    /** A convoy that does not say where the army goes, such as "F Eng C A Bre". */
    record ConvoyOf(int at, int army) implements Unfinished {}

    /** A support that does not say where the attack goes, such as "Gascony supports Paris's attack". */
    record SupportOf(int at, int mover) implements Unfinished {}

    /**
     * An order that the words imply for another unit, as "convoyed by F Eng" does. It counts only if that unit is the player's own and has
     * no other order.
     */
    record Implied(UnitCommand command) implements Unfinished {}

    /** An ambiguous support such as "A Par S A Pic against Bel", which may support Picardy in holding or in attacking Belgium. */
    record SupportAgainst(UnitCommand.Support attack) implements Unfinished {}

    record AllHold() implements Instruction {}

    /** A retreat, with the places to try in order of preference. */
    record Retreat(int at, List<Site> preferences, boolean elseDisband) implements Instruction {}

    record Disband(int at) implements Instruction {}

    record Build(Unit.@Nullable Kind kind, Site site) implements Instruction {}

    /** A unit that is named in winter with no verb. It is a removal if its owner must remove, and otherwise a build. */
    record Mention(Build build) implements Instruction {}

    record Waive(int builds) implements Instruction {
        public static final Waive ALL = new Waive(Integer.MAX_VALUE);
    }

    /** A vote on ending the game, which counts for one step only. */
    sealed interface Vote extends Instruction {
        boolean inFavour();
    }

    record DrawVote(boolean inFavour) implements Vote {}

    record Concession(boolean inFavour) implements Vote {}
}
