package herald.publish.wiki;

import java.util.List;

/**
 * The pages that the moderator must delete from his wiki after a correction, since an import deletes nothing.
 *
 * @param withdrawn whether the old text revealed a secret, so that the pages' histories must be deleted too
 * @param pages the titles of the reports' pages
 * @param list the path of a file that lists these and every other page and picture concerned
 */
public record WikiDeletion(boolean withdrawn, List<String> pages, String list) {}
