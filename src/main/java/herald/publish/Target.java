package herald.publish;

import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;

/** A part of the output, as {@code --only} names it. */
public enum Target {
    SITE,
    FORUM,
    WIKI,
    PRIVATE,
    MODERATOR;

    public static final Set<Target> ALL = Collections.unmodifiableSet(EnumSet.allOf(Target.class));
}
