package herald.publish.page;

/**
 * A map as it appears in a post or wiki page. The fields that do not apply are blank.
 *
 * @param image the picture to show: its web address, or its name on the wiki
 * @param link the web address to link to
 * @param attachment the file that the moderator attaches
 */
public record Illustration(String title, String image, String link, String attachment) {}
