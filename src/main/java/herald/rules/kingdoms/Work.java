package herald.rules.kingdoms;

import static herald.rules.kingdoms.Kingdoms.MESSAGES;

import herald.game.Sent;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;

/** A build, conversion or razing that is paid for and completed at the end of a turn (K7, K8). */
record Work(PlayerId player, Kind kind, PlaceId place) {
    enum Kind {
        BUILD_TOWN,
        BUILD_CITY,
        CONVERT,
        RAZE;

        boolean builds() {
            return this == BUILD_TOWN || this == BUILD_CITY;
        }

        String rule() {
            return builds() ? "K7" : "K8";
        }

        Message at(PlaceId place) {
            return MESSAGES.of("order", this).with("place", place);
        }
    }

    static Work of(Sent<KingdomsOrder.StartWork> sent) {
        return new Work(sent.player(), sent.command().work(), sent.command().place());
    }

    /**
     * Returns the suffix of the message key that explains why the work cannot be done in the province, or an empty
     * string if it can.
     */
    String obstacleIn(ProvinceState province) {
        boolean captured = province.settled() && !player.equals(province.builder());
        boolean ownCapital = province.belongsTo(player) && province.settlement() == Settlement.CAPITAL;
        return switch (kind) {
            case BUILD_TOWN -> province.settled() ? "settled" : "";
            case BUILD_CITY -> province.settlement() != Settlement.TOWN ? "no-town" : captured ? "unconverted" : "";
            case CONVERT -> captured ? "" : "not-captured";
            case RAZE -> !captured ? "not-captured" : ownCapital ? "own-capital" : "";
        };
    }
}
