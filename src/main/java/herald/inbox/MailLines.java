package herald.inbox;

import herald.inbox.InboundMessage.Line;
import herald.inbox.InboundMessage.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Separates what the sender of a mail wrote from his signature and from the mail that he answers or forwards. */
final class MailLines {
    /** The line that begins a signature (RFC 3676, section 4.3). */
    private static final String SIGNATURE = "-- ";

    /** Matches lines that may start a signature. Players also put them between their orders, or go on writing under them. */
    private static final Pattern MAY_END_OWN_TEXT = Pattern.compile("(?i)--|_{20,}|sent from my .{1,30}");

    private static final Pattern FORWARDED = Pattern.compile(
            "(?iu)(-{2,} ?|begin |début du |anfang der )(forwarded|message (transféré|réexpédié)|weitergeleitete|mensaje reenviado|messaggio inoltrato|doorgestuurd).{0,60}");
    private static final Pattern ORIGINAL_MESSAGE =
            Pattern.compile("(?iu)-{2,} ?.{0,12}(origin|ursprüngl|oorspronk).{0,20}-{2,}");
    private static final Pattern FROM = Pattern.compile("\\*?(From|De|Von|Da|Van|Från|Fra|Od|Lähettäjä|От) ?:\\*? .*");
    private static final Pattern DATED_HEADER =
            Pattern.compile("\\*?[\\p{L} ]{2,15}:.*(\\d{4}|\\d:\\d\\d).*|(Sent|Date|Envoyé) ?: .*");

    private MailLines() {}

    /** The lines of a plain-text part. A signature ends at a quotation, under which the sender may go on. */
    static List<Line> of(String text) {
        String[] parts = text.split("(?m)^" + SIGNATURE + "$", 2);
        List<Line> lines = new ArrayList<>(of(PlainLines.of(parts[0])));
        Role rest = Role.QUOTED;
        for (Line line : parts.length > 1 ? PlainLines.of(parts[1]) : List.<Line>of()) {
            rest = line.role() == Role.QUOTED ? Role.DOUBTFUL : rest;
            lines.add(line.changing(Role.OWN, rest));
        }
        return lines;
    }

    static List<Line> of(List<Line> lines) {
        List<Line> marked = new ArrayList<>();
        Role role = Role.OWN;
        boolean forwarded = false;
        for (int i = 0; i < lines.size(); i++) {
            Line line = lines.get(i);
            boolean appended = ORIGINAL_MESSAGE.matcher(line.text()).matches()
                    || (FROM.matcher(line.text()).matches()
                            && lines.subList(i + 1, Math.min(i + 4, lines.size())).stream()
                                    .anyMatch(next ->
                                            DATED_HEADER.matcher(next.text()).matches()));
            if (line.role() == Role.OWN && role != Role.APPENDED) {
                forwarded |= FORWARDED.matcher(line.text()).matches();
                if (appended && !forwarded) {
                    role = Role.APPENDED;
                } else if (forwarded || MAY_END_OWN_TEXT.matcher(line.text()).matches()) {
                    role = Role.DOUBTFUL;
                }
            }
            marked.add(line.changing(Role.OWN, role));
        }
        return marked;
    }

    /**
     * Joins the lines of flowed text (RFC 3676, section 4). A line that ends in a space goes on in the next, unless the
     * depth of quotation changes there or either line begins a signature.
     */
    static String unflowed(String text, boolean deleteSpace) {
        StringBuilder joined = new StringBuilder();
        int flowingDepth = -1;
        for (String line : text.lines().toList()) {
            int depth = (int) line.chars().takeWhile(letter -> letter == '>').count();
            String content = line.substring(line.startsWith(" ", depth) ? depth + 1 : depth);
            boolean signature = content.equals(SIGNATURE);
            if (depth != flowingDepth || signature) {
                joined.append('\n').append(depth > 0 ? "> " : "");
            }
            boolean flows = content.endsWith(" ") && !signature;
            joined.append(content, 0, content.length() - (flows && deleteSpace ? 1 : 0));
            flowingDepth = flows ? depth : -1;
        }
        return joined.toString();
    }
}
