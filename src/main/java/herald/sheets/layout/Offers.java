package herald.sheets.layout;

import java.util.List;

/** Where a drop-down takes its items from. */
public sealed interface Offers {
    Offers NONE = new Fixed(List.of());

    /** A list of Herald's. */
    record Fixed(List<String> items) implements Offers {}

    /** The first column of another sheet, so that the list follows what the moderator types there. */
    record FirstColumnOf(String sheet) implements Offers {}
}
