/** War, treaties, conquest, exile and absence (W34 to W36). */
@NullMarked
package herald.rules.warlord.politics;

import org.jspecify.annotations.NullMarked;
