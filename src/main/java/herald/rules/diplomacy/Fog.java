package herald.rules.diplomacy;

import herald.game.report.Audience;
import herald.game.scene.Marker;
import herald.game.text.PlayerId;
import herald.rules.diplomacy.judge.Deployment;
import herald.rules.diplomacy.judge.Unit;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Decides which players may see each part of a position (D14). In fog, a player sees the provinces that hold his units, his supply centres,
 * and the neighbours of both. Without fog, everything is public.
 */
final class Fog {
    private final DiplomacyState state;
    private final boolean enabled;
    private final Map<PlayerId, BitSet> sight = new HashMap<>();

    Fog(DiplomacyState state) {
        this.state = state;
        enabled = state.setup().options().fog();
        if (enabled) {
            state.players().forEach(player -> sight.put(player, sightOf(player)));
        }
    }

    private BitSet sightOf(PlayerId player) {
        BitSet seen = new BitSet();
        Stream.concat(
                        state.centresOf(player).stream(),
                        state.piecesOf(player).stream().map(Piece::province))
                .forEach(own -> {
                    seen.set(own);
                    state.graph().neighbours(own).forEach(seen::set);
                });
        return seen;
    }

    boolean hides() {
        return enabled;
    }

    boolean shows(PlayerId player, int province) {
        BitSet seen = sight.get(player);
        // The rules give the neutral units their orders, so fog hides nothing from those units.
        return !enabled || player.equals(Powers.NOBODY) || (seen != null && seen.get(province));
    }

    /** Returns the audience that may see the province's units and its holder. */
    Audience around(int province) {
        return enabled
                ? Audience.only(sight.keySet().stream()
                        .filter(player -> shows(player, province))
                        .toList())
                : Audience.PUBLIC;
    }

    /** Returns the audience that may see the player's orders and figures. */
    Audience of(PlayerId player) {
        return enabled ? Audience.only(player) : Audience.PUBLIC;
    }

    Marker marker(Unit unit, Marker.State condition) {
        return state.names().marker(unit, condition).seenBy(around(unit.province()));
    }

    /** Returns the position as the player knows it, which has only the units that he sees and no fog of its own. */
    DiplomacyState viewOf(PlayerId player) {
        if (!enabled) {
            return state;
        }
        List<Piece> seen = state.pieces().stream()
                .filter(piece -> shows(player, piece.province()))
                .toList();
        return state.withoutFog().with(seen, state.holders(), state.standOffs());
    }

    /** Returns the standing units that the player sees. */
    Deployment unitsSeenBy(PlayerId player) {
        return enabled
                ? new Deployment(
                        state.graph(),
                        state.standing().units().stream()
                                .filter(unit -> shows(player, unit.province()))
                                .toList())
                : state.standing();
    }
}
