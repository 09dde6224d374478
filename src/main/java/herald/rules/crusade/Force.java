package herald.rules.crusade;

import static herald.kit.IllegalOrder.require;
import static herald.rules.crusade.Crusade.MESSAGES;

import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.text.Value;
import herald.game.troops.Troops;
import org.jspecify.annotations.Nullable;

/** A leader with his army and purse, or a city with its garrison and treasury. */
sealed interface Force permits Leader, City {
    ForceRef ref();

    /** The owner, or null for a city that is unowned. */
    @Nullable
    PlayerId player();

    /** Where the force is. A prisoner has no place, so check {@link #isFree} first. */
    PlaceId place();

    Goods goods();

    Force with(Goods goods);

    default Value name() {
        return ref().name();
    }

    default Troops troops() {
        return goods().troops();
    }

    default int dinars() {
        return goods().dinars();
    }

    default boolean belongsTo(PlayerId someone) {
        return someone.equals(player());
    }

    default boolean isFree() {
        return true;
    }

    /** Names the army in a sentence that has already named the place. */
    default Value describe() {
        return this instanceof City ? MESSAGES.of("the-garrison") : name();
    }

    default void requireDinars(int cost, String rule) {
        Message why = MESSAGES.of("void.too-dear").with("cost", cost).with("name", name());
        require(dinars() >= cost, rule, why.with("dinars", dinars()));
    }

    default void requireRoom(Troops more, int limit, String rule) {
        int total = troops().size() + more.size();
        Message why = MESSAGES.of(this instanceof City ? "void.garrison-full" : "void.over-charisma")
                .with("name", name())
                .with("total", total)
                .with("limit", limit);
        require(more.isEmpty() || total <= limit, rule, why);
    }

    default void requireGoods(Goods wanted, String rule) {
        Value held = troops().contains(wanted.troops())
                ? Goods.of(dinars()).describe()
                : troops().isEmpty() ? MESSAGES.of("no-troops") : troops().describe();
        Message why = MESSAGES.of("void.lacks").with("name", name()).with("goods", held);
        require(goods().contains(wanted), rule, why);
    }
}
