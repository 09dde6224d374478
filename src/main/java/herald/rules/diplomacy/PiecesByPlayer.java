package herald.rules.diplomacy;

import herald.game.text.PlayerId;
import java.util.List;

/** Sorts the pieces by player and then by province. A dislodged piece follows the other in its province. */
final class PiecesByPlayer {
    private final List<PlayerId> players;
    private final List<Piece> pieces;

    /** The index at which each player's pieces begin, followed by the number of pieces. */
    private final int[] starts;

    PiecesByPlayer(List<PlayerId> players, List<Piece> unordered) {
        this.players = players;
        starts = new int[players.size() + 1];
        Piece[] sorted = new Piece[unordered.size()];
        long[] ranks = new long[sorted.length];
        // An insertion sort is the fastest here, since the previous step leaves the pieces nearly in order.
        int playerIndex = 0;
        for (int i = 0; i < sorted.length; i++) {
            Piece piece = unordered.get(i);
            if (!players.get(playerIndex).equals(piece.owner())) {
                playerIndex = players.indexOf(piece.owner());
            }
            starts[playerIndex + 1]++;
            long rank = ((long) playerIndex << Integer.SIZE) + 2L * piece.province() + (piece.dislodged() ? 1 : 0);
            int at = i;
            for (; at > 0 && ranks[at - 1] > rank; at--) {
                ranks[at] = ranks[at - 1];
                sorted[at] = sorted[at - 1];
            }
            ranks[at] = rank;
            sorted[at] = piece;
        }
        for (int next = 1; next < starts.length; next++) {
            starts[next] += starts[next - 1];
        }
        pieces = List.of(sorted);
    }

    List<Piece> all() {
        return pieces;
    }

    List<Piece> of(PlayerId player) {
        int playerIndex = players.indexOf(player);
        return pieces.subList(starts[playerIndex], starts[playerIndex + 1]);
    }
}
