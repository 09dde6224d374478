package herald.publish.wiki;

import herald.publish.output.OutputFile;
import java.math.BigInteger;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.codec.digest.DigestUtils;

/** One file for MediaWiki's import. A long campaign needs several, since a wiki refuses a large upload. */
public record WikiDump(String file, String time, List<Page> pages) {
    /** The size limit of one file. PHP accepts uploads of up to 2 MiB by default. */
    static final int MOST_BYTES = 2_000_000;

    /** The bytes allowed for the XML elements around a page's text, including a long title. */
    private static final int PAGE_OVERHEAD = 800;

    public record Page(String title, OutputFile page) {
        public String text() {
            return page.text();
        }

        /** Returns the text's SHA-1 as 31 base-36 digits. MediaWiki needs it to skip a revision that it already has. */
        public String sha1() {
            String digits = new BigInteger(1, DigestUtils.sha1(page.bytes())).toString(36);
            return "0".repeat(31 - digits.length()) + digits;
        }

        /** Returns an upper bound on the page's size in the dump, counting six bytes for each character that XML escapes. */
        private int size() {
            int size = PAGE_OVERHEAD;
            for (byte one : page.bytes()) {
                size += one == '<' || one == '>' || one == '&' || one == '"' || one == '\'' ? 6 : 1;
            }
            return size;
        }
    }

    /** Distributes the pages in order over {@code import.xml}, {@code import.2.xml} and so on. */
    static List<WikiDump> split(List<Page> pages, Instant time) {
        List<WikiDump> dumps = new ArrayList<>();
        int room = 0;
        for (Page page : pages) {
            int size = page.size();
            if (size > room) {
                String file = dumps.isEmpty() ? "import.xml" : "import." + (dumps.size() + 1) + ".xml";
                dumps.add(new WikiDump(file, time.toString(), new ArrayList<>()));
                room = MOST_BYTES;
            }
            dumps.get(dumps.size() - 1).pages().add(page);
            room -= size;
        }
        return dumps;
    }

    public List<String> pagePaths() {
        return pages.stream().map(page -> page.page().path()).toList();
    }
}
