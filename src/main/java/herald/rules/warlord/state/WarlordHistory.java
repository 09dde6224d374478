package herald.rules.warlord.state;

import herald.game.text.ForceId;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.rules.warlord.setup.Rank;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The history that the Master Log records (W3). Each copy of the state has its own lists, which are added to during
 * play.
 */
public record WarlordHistory(
        List<Fight> fights, List<War> wars, List<Fallen> fallen, List<Proclamation> proclamations) {
    /** A battle on land or sea, an assault or a surrender. */
    public record Fight(
            int turn,
            PlaceId place,
            Kind kind,
            Party attacker,
            Party defender,
            @Nullable PlayerId winner,
            List<ForceId> prisoners) {
        public enum Kind {
            BATTLE,
            SORTIE,
            LANDING,
            ASSAULT,
            SURRENDER,
            NAVAL
        }
    }

    /** A side in a fight, with the number of elements or ships that it lost. */
    public record Party(PlayerId player, int losses) {}

    /**
     * A war, past or present.
     *
     * @param began 0 if before the campaign
     * @param ended 0 while it lasts
     */
    public record War(PlayerId player, PlayerId with, int began, int ended, String terms) {
        public boolean isOngoingBetween(PlayerId one, PlayerId other) {
            return ended == 0
                    && ((player.equals(one) && with.equals(other)) || (player.equals(other) && with.equals(one)));
        }
    }

    /** A dead commander. */
    public record Fallen(ForceId id, PlayerId player, Rank rank, int turn, boolean replaced) {}

    public record Proclamation(int number, PlayerId player, int turn, String text) {}

    static WarlordHistory blank() {
        return new WarlordHistory(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    }

    WarlordHistory copy() {
        return new WarlordHistory(
                new ArrayList<>(fights),
                new ArrayList<>(wars),
                new ArrayList<>(fallen),
                new ArrayList<>(proclamations));
    }

    public void endWar(PlayerId one, PlayerId other, int turn, String terms) {
        wars.replaceAll(war ->
                war.isOngoingBetween(one, other) ? new War(war.player(), war.with(), war.began(), turn, terms) : war);
    }
}
