package herald.remote;

import java.nio.file.Path;
import java.util.List;

/**
 * The content of one post or message.
 *
 * @param mark a short unique code of letters and digits, which is the same in every run. An edited item keeps its mark
 * @param text the text in the forum's markup, as it was published
 * @param files the pictures that the text names, and any private page for the player
 */
public record ItemContent(String mark, String subject, String text, List<Path> files) {
    /** The files other than HTML pages, which are the ones that a board accepts. */
    public List<Path> pictures() {
        return files.stream().filter(file -> !isPage(file)).toList();
    }

    public static boolean isPage(Path file) {
        return file.toString().endsWith(".html");
    }
}
