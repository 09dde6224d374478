package herald.rules.crusade;

import static herald.rules.crusade.Crusade.MESSAGES;

import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.Value;
import herald.game.troops.Troops;
import java.util.List;

/** An amount of troops and dinars that a leader or a city has, gives or loses. */
record Goods(Troops troops, int dinars) {
    static final Goods NONE = new Goods(Troops.NONE, 0);

    static Goods of(Troops troops) {
        return new Goods(troops, 0);
    }

    static Goods of(int dinars) {
        return new Goods(Troops.NONE, dinars);
    }

    Goods plus(Goods more) {
        return new Goods(troops.plus(more.troops), dinars + more.dinars);
    }

    Goods minus(Goods less) {
        return new Goods(troops.minus(less.troops), dinars - less.dinars);
    }

    boolean contains(Goods part) {
        return troops.contains(part.troops) && dinars >= part.dinars;
    }

    Value describe() {
        Message money = MESSAGES.of("dinars").with("dinars", dinars);
        return troops.isEmpty()
                ? money
                : dinars == 0 ? troops.describe() : Listing.and(List.of(troops.describe(), money));
    }
}
