package herald.remote.board;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Reads the folders of the moderator's private messages. */
record MessageFolders(BoardAccount account) {
    /** Matches the form that each board has on a folder's page, even if the folder is empty. */
    private static final String FOLDER = "form#viewfolder, form[name=pmFolder], form[name=pmForm]";

    /** Lists a folder, newest first. It stops after a page on which a message satisfies {@code enough}. */
    List<ListedMessage> list(BoardPage first, Predicate<ListedMessage> enough) throws IOException {
        List<ListedMessage> listed = new ArrayList<>();
        new NumberedPages(account).forwards(first, page -> {
            if (!isFolder(page)) {
                throw account.refusal(page);
            }
            List<ListedMessage> here = listedOn(page);
            listed.addAll(here);
            return here.stream().noneMatch(enough);
        });
        return listed;
    }

    static boolean isFolder(BoardPage page) {
        return page.has(FOLDER);
    }

    List<ShownMessage> shownOn(BoardPage page) {
        return account.selectors().message().readAll(page);
    }

    /** Lists the messages on one page of a folder. SMF may show the messages themselves instead of a list. */
    private List<ListedMessage> listedOn(BoardPage page) {
        List<ListedMessage> rows = account.selectors().folder().readAll(page);
        return !rows.isEmpty()
                ? rows
                : shownOn(page).stream()
                        .map(message -> new ListedMessage(
                                message.number(),
                                message.author(),
                                message.whole().select(".subject_title").text(),
                                message.sent(),
                                page.address().toString()))
                        .toList();
    }
}
