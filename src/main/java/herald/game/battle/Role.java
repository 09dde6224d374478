package herald.game.battle;

import herald.game.text.Message;

/** One of the two sides of a battle. */
public enum Role {
    ATTACKER,
    DEFENDER;

    public Role other() {
        return this == ATTACKER ? DEFENDER : ATTACKER;
    }

    public Message describe() {
        return Message.of("battle.role", this);
    }
}
