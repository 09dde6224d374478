package herald.rules.warlord.setup;

import static herald.rules.warlord.Warlord.MESSAGES;

import herald.game.text.Message;

/** The ranks of commanders, highest first (W17). */
public enum Rank {
    WARLORD,
    ARMY,
    FIELD,
    GENERAL;

    /**
     * Returns whether this is a warlord or an army commander. Only these ranks can carry a relic or give a ship's roll
     * a bonus.
     */
    public boolean isSenior() {
        return this == WARLORD || this == ARMY;
    }

    public Message label() {
        return MESSAGES.of("rank", this);
    }
}
