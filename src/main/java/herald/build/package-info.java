/** Build plugins that Maven runs on Herald's compiled classes. They are not included in the jar. */
@NullMarked
package herald.build;

import org.jspecify.annotations.NullMarked;
