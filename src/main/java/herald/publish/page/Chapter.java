package herald.publish.page;

import java.util.List;

/** A section of a report, in words. */
public record Chapter(Text title, List<Block> blocks) {}
