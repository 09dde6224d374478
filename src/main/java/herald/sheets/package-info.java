/** Spreadsheet files read as tables of located cells, and the workbooks that the moderator fills in. */
@NullMarked
package herald.sheets;

import org.jspecify.annotations.NullMarked;
