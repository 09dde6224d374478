/** Turns saved forum pages, mail, players' own forms and pasted chat into rows for the open step. It reads only files. */
@NullMarked
package herald.inbox;

import org.jspecify.annotations.NullMarked;
