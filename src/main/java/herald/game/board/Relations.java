package herald.game.board;

import herald.game.text.PlayerId;
import herald.game.text.Spelling;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Who is allied to whom. An alliance takes an offer from each player, and either can end it. Players of one faction
 * begin as allies and all others as enemies, and only the bonds that differ from that are recorded.
 */
public record Relations(Roster roster, Set<Bond> bonds) {
    public enum Status {
        ALLIED,
        ENEMY,
        OFFERED
    }

    /** A relation between two players, of whom {@code player} declared the war or made the offer. */
    public record Bond(PlayerId player, PlayerId with, Status status) {
        /** Returns this bond with its two players swapped. */
        public Bond mirrored() {
            return new Bond(/* player= */ with, /* with= */ player, status);
        }
    }

    /** Returns the opening relations of a game with no factions, in which all players begin as enemies. */
    public static Relations allHostile() {
        return byFaction(new Roster(List.of()));
    }

    public static Relations byFaction(Roster roster) {
        return new Relations(roster, Set.of());
    }

    /** Whether two players are allies. Every player is his own ally. */
    public boolean allied(PlayerId one, PlayerId other) {
        return one.equals(other)
                || (sameFaction(one, other) ? !between(one, other, Status.ENEMY) : between(one, other, Status.ALLIED));
    }

    public boolean hostile(PlayerId one, PlayerId other) {
        return !allied(one, other);
    }

    public boolean offered(PlayerId from, PlayerId to) {
        return bonds.contains(new Bond(from, to, Status.OFFERED));
    }

    /**
     * Returns the relations after an offer of alliance, which makes an alliance if the other player has offered one
     * too.
     */
    public Relations offering(PlayerId from, PlayerId to) {
        Set<Bond> now = new LinkedHashSet<>(bonds);
        if (offered(to, from)) {
            now.removeIf(bond -> List.of(bond.player(), bond.with()).containsAll(List.of(from, to)));
            if (!sameFaction(from, to)) {
                now.add(new Bond(to, from, Status.ALLIED));
            }
        } else {
            now.add(new Bond(from, to, Status.OFFERED));
        }
        return new Relations(roster, now);
    }

    /** Returns the relations after a declaration of war, which also withdraws the declarer's offer. */
    public Relations declaring(PlayerId from, PlayerId on) {
        Set<Bond> now = new LinkedHashSet<>(bonds);
        now.remove(new Bond(from, on, Status.OFFERED));
        now.remove(new Bond(from, on, Status.ALLIED));
        now.remove(new Bond(on, from, Status.ALLIED));
        if (sameFaction(from, on) && allied(from, on)) {
            now.add(new Bond(from, on, Status.ENEMY));
        }
        return new Relations(roster, now);
    }

    /** Whether both players belong to one faction. Two players who have no faction do not. */
    public boolean sameFaction(PlayerId one, PlayerId other) {
        String faction = roster.player(one).faction();
        return !faction.isEmpty() && Spelling.same(faction, roster.player(other).faction());
    }

    private boolean between(PlayerId one, PlayerId other, Status status) {
        return bonds.contains(new Bond(one, other, status)) || bonds.contains(new Bond(other, one, status));
    }
}
