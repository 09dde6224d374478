package herald.game.table;

import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.Spelling;
import java.util.HashSet;
import java.util.Set;

/** Checks that no name occurs twice in a column, ignoring differences of case, accents, punctuation and spacing. */
public final class UniqueNames {
    private final Set<String> seen = new HashSet<>();
    private final Faults faults;

    public UniqueNames(Faults faults) {
        this.faults = faults;
    }

    /** Returns whether the name is new, and adds a fault if it is not. */
    public boolean add(Cell name) {
        return add(name, Spelling.key(name.text()));
    }

    /** Checks a place by its id, since two rows may call it by different names. */
    public boolean add(Cell name, PlaceId place) {
        return add(name, Spelling.key(place.code()));
    }

    private boolean add(Cell name, String key) {
        boolean fresh = seen.add(key);
        if (!fresh) {
            faults.add(name.at(), Message.of("common.listed-twice").with("name", name.text()));
        }
        return fresh;
    }
}
