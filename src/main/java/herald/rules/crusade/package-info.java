/** The First Crusade: a map campaign whose battles the players fight with DBA. */
@NullMarked
package herald.rules.crusade;

import org.jspecify.annotations.NullMarked;
