/** What a workbook shows, described apart from the library that writes it. */
@NullMarked
package herald.sheets.layout;

import org.jspecify.annotations.NullMarked;
