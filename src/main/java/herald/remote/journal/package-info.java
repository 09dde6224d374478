/** The journal of sent items, and the sending procedure that keeps it accurate after a crash. */
@NullMarked
package herald.remote.journal;

import org.jspecify.annotations.NullMarked;
