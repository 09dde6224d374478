package herald.inbox;

import herald.inbox.InboundMessage.Line;
import herald.inbox.InboundMessage.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds quotations that have neither a quote box nor a mark on each line, so that nothing shows where they end. */
final class Quotations {
    private static final Pattern ATTRIBUTION = Pattern.compile(
            "(?iu)(?:.{0,200}?[ >)])?(?<!\\bI )(?:wrote|writes|said|says|suggested|suggests|a écrit|escribió|ha scritto|escreveu)"
                    + " ?:(?: ?↑.*| \\w{3} \\w{3} \\d\\d, \\d{4}.*)?"
                    + "|.{0,200} (?:schrieb|schreef)\\b.{0,200}:|quote:|quote from: .*|originally posted by .*");
    private static final Pattern BEGINS_IN_LINE = Pattern.compile("(?i)(?<!\\bI) wrote: ?\\S");
    private static final Pattern SET_OFF = Pattern.compile("[\"“„«‘].*[\"”“»’][.,]?|\\| [^|]*");
    private static final Pattern BROKEN_TAG = Pattern.compile("(?i)\\[/?quote\\b");

    private Quotations() {}

    /** Whether the line introduces another's words, as "Marlow wrote:" does. */
    static boolean isAttribution(String line) {
        return (line.indexOf(':') > 0 || line.startsWith("Orig"))
                && ATTRIBUTION.matcher(line).matches();
    }

    /** Marks the lines that may be quoted as doubtful. A forum shows a quote tag as text if its matching tag is missing. */
    static List<Line> mark(List<Line> lines) {
        List<Line> marked = new ArrayList<>();
        boolean doubtful = false;
        for (int i = 0; i < lines.size(); i++) {
            Line line = lines.get(i);
            Matcher tag = BROKEN_TAG.matcher(line.text());
            if (line.role() == Role.OWN && isAttribution(line.text())) {
                doubtful |= i + 1 < lines.size() && lines.get(i + 1).role() == Role.OWN;
                continue;
            }
            doubtful |= line.role() == Role.OWN
                    && BEGINS_IN_LINE.matcher(line.text()).find();
            if (line.role() == Role.OWN && tag.find()) {
                if (!doubtful && tag.group().contains("/")) {
                    marked.replaceAll(earlier -> earlier.changing(Role.OWN, Role.DOUBTFUL));
                }
                doubtful = true;
            }
            marked.add(
                    doubtful || SET_OFF.matcher(line.text()).matches() ? line.changing(Role.OWN, Role.DOUBTFUL) : line);
        }
        return marked;
    }
}
