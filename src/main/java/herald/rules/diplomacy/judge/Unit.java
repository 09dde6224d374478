package herald.rules.diplomacy.judge;

import herald.game.text.PlayerId;

/** An army or a fleet. Only a fleet in a province with named coasts has a coast. */
public record Unit(PlayerId owner, Kind kind, Site site) {
    public enum Kind {
        ARMY,
        FLEET
    }

    public int province() {
        return site.province();
    }

    public boolean isFleet() {
        return kind == Kind.FLEET;
    }

    public Unit at(Site other) {
        return new Unit(owner, kind, other);
    }
}
