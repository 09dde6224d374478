package herald.publish.page;

/**
 * A map as a post or a wiki page offers it. Each of the ways is blank if it is not offered so.
 *
 * @param image the picture to show: its web address, or its name on the wiki
 * @param link the web address to link to
 * @param attachment the file that the moderator attaches
 */
public record Illustration(String title, String image, String link, String attachment) {}
