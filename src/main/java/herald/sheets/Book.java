package herald.sheets;

import herald.game.table.Tables;
import org.jspecify.annotations.Nullable;

/**
 * What one file holds.
 *
 * @param stamp what the file was made for, if it is one of Herald's forms
 */
public record Book(Tables tables, @Nullable FormStamp stamp) {
    public static final Book EMPTY = new Book(Tables.NONE, null);
}
