package herald.game.table;

import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.Spelling;
import java.util.HashSet;
import java.util.Set;

/** Checks a column in which no name may stand twice, however it is spelt. */
public final class UniqueNames {
    private final Set<String> seen = new HashSet<>();
    private final Faults faults;

    public UniqueNames(Faults faults) {
        this.faults = faults;
    }

    /** Whether the name is new. One that is not is a fault. */
    public boolean add(Cell name) {
        return add(name, Spelling.key(name.text()));
    }

    /** The same for a place, which two rows may call by different names. */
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
