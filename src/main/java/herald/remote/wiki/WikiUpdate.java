package herald.remote.wiki;

import herald.game.text.Message;
import herald.remote.ClientPolicy;
import herald.remote.Login;
import herald.remote.journal.JournalEntry;
import herald.remote.journal.JournalEntry.State;
import herald.remote.journal.OutboxJournal;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.jspecify.annotations.Nullable;

/**
 * Sends a wiki the pages and pictures that have changed. It first asks what the wiki has, so nothing is sent twice after a lost response or
 * a manual import, and a page that was deleted after a withdrawal is restored.
 */
public final class WikiUpdate {
    private final URI wiki;
    private final OutboxJournal journal;
    private final Map<String, String> pages = new LinkedHashMap<>();
    private final Map<String, Path> pictures = new TreeMap<>();

    /** Reads the dumps that were published, and the pictures beside them. */
    public WikiUpdate(URI wiki, List<Path> dumps, OutboxJournal journal) throws IOException {
        this.wiki = wiki;
        this.journal = journal;
        for (Path dump : dumps) {
            for (Element page :
                    Jsoup.parse(dump, "UTF-8", "", Parser.xmlParser()).select("page")) {
                // MediaWiki trims a page's end when it saves it.
                pages.put(
                        page.expectFirst("title").text(),
                        page.expectFirst("text").wholeText().stripTrailing());
            }
        }
        Path folder = dumps.get(0).resolveSibling("pictures");
        try (Stream<Path> files = Files.isDirectory(folder) ? Files.list(folder) : Stream.empty()) {
            files.filter(file -> file.toString().endsWith(".png"))
                    .forEach(file -> pictures.put("File:" + file.getFileName(), file));
        }
    }

    public int changedPages() {
        return (int) pages.entrySet().stream()
                .filter(page -> !wasSent(page.getKey(), DigestUtils.sha1Hex(page.getValue())))
                .count();
    }

    /** Sends the pictures and then the pages that show them. Returns notes for the moderator. */
    public List<Message> send(Login login, ClientPolicy policy) throws IOException {
        MediaWikiApi api = new MediaWikiApi(wiki, login, policy);
        boolean uploaded = sendPictures(api);
        Map<String, String> there = api.digests(List.copyOf(pages.keySet()), false);
        for (Map.Entry<String, String> page : pages.entrySet()) {
            String title = page.getKey();
            String digest = DigestUtils.sha1Hex(page.getValue());
            // An import by hand keeps the last line break.
            boolean imported = DigestUtils.sha1Hex(page.getValue() + "\n").equals(there.get(title));
            if (isDue(title, digest, imported ? digest : there.get(title))) {
                record(title, State.SENDING, digest);
                api.edit(title, page.getValue());
            }
            record(title, State.SENT, digest);
        }
        return uploaded ? List.of() : List.of(Message.of("remote.wiki.no-uploads"));
    }

    private boolean sendPictures(MediaWikiApi api) throws IOException {
        Map<String, String> there = api.digests(List.copyOf(pictures.keySet()), true);
        for (Map.Entry<String, Path> picture : pictures.entrySet()) {
            String digest = DigestUtils.sha1Hex(Files.readAllBytes(picture.getValue()));
            if (isDue(picture.getKey(), digest, there.get(picture.getKey()))) {
                record(picture.getKey(), State.SENDING, digest);
                if (!api.upload(picture.getValue())) {
                    record(picture.getKey(), State.UNSENT, digest);
                    return false;
                }
            }
            record(picture.getKey(), State.SENT, digest);
        }
        return true;
    }

    /** Whether the page or picture must be sent. Someone else's edit is kept until Herald's own version changes. */
    private boolean isDue(String title, String digest, @Nullable String onWiki) {
        return onWiki == null || (!onWiki.equals(digest) && !wasSent(title, digest));
    }

    private boolean wasSent(String title, String digest) {
        return journal.get("wiki " + title)
                .filter(entry -> entry.isDone()
                        && entry.version().equals(digest)
                        && entry.destination().equals(wiki.toString()))
                .isPresent();
    }

    private void record(String title, State state, String digest) {
        if (state != State.SENT || !wasSent(title, digest)) {
            journal.record(JournalEntry.of("wiki " + title, state, digest, wiki.toString(), ""));
        }
    }
}
