package herald.publish.markup;

import static java.nio.charset.StandardCharsets.UTF_8;

import herald.publish.markup.MarkupTag.Use;
import herald.publish.page.Text;
import herald.publish.page.TextRun;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Marks up text within a line. */
final class InlineMarkup {
    /** A tag is closed and opened again after this many characters, so that a post can be split there. */
    private static final int LONGEST_IN_ONE_TAG = 160;

    private static final Pattern WEB = Pattern.compile("(?i)https?://\\S.*");
    private static final String SAFE_IN_ADDRESS = "-._~:/?#&=%+";

    private final Profile profile;
    private final Function<TextRun, Optional<String>> pages;
    private final Map<List<String>, String> pageLinks = new ConcurrentHashMap<>();

    /**
     * Creates the inline markup for a profile.
     *
     * @param pages gives the wiki page of the player or place that a run names, if it has one
     */
    InlineMarkup(Profile profile, Function<TextRun, Optional<String>> pages) {
        this.profile = profile;
        this.pages = pages;
    }

    String escape(String text) {
        return profile.escape().apply(text);
    }

    /** Links the web addresses in a text, and on a wiki its players and places too. */
    String linked(Text text) {
        StringBuilder markup = new StringBuilder();
        StringBuilder words = new StringBuilder();
        for (TextRun run : text.runs()) {
            Optional<String> link = run.kind() == TextRun.Kind.LINK
                    ? Optional.of(link(run.target(), run.text()))
                    : pages.apply(run).map(page -> pageLink(page, run.text()));
            if (link.isPresent()) {
                markup.append(escape(words.toString())).append(link.get());
                words.setLength(0);
            } else {
                words.append(run.text());
            }
        }
        return markup + escape(words.toString());
    }

    /** Applies a style. A word that is too long for one tag stays unstyled, since Markdown would misread two adjacent tags. */
    String styled(Use use, String markup) {
        boolean endless = ControlMarks.cut(markup, LONGEST_IN_ONE_TAG, String::length).stream()
                        .filter(piece -> !piece.endsWith(" "))
                        .count()
                > 1;
        return endless ? markup : wrap(profile.tag(use), markup);
    }

    /**
     * Makes a square in the colour of the player whom the text names. Colouring the name itself could make it
     * unreadable against the forum's background.
     */
    String swatch(Text text) {
        return text.runs().stream()
                .map(TextRun::colour)
                .filter(colour -> !colour.isEmpty() && profile.has(Use.COLOUR))
                .findFirst()
                .map(colour -> wrap(profile.tag(Use.COLOUR).with("colour", colour), "■") + " ")
                .orElse("");
    }

    /** Makes a link. If the address is not a web address, or is too long for the forum, only the label is shown. */
    String link(String address, String label) {
        if (!isUsable(address)) {
            return escape(label);
        }
        return profile.has(Use.LINK)
                ? labelled(profile.tag(Use.LINK).with("url", encoded(address)), label)
                : escape(label.equals(address) ? label : label + " " + address);
    }

    String pageLink(String page, String label) {
        return pageLinks.computeIfAbsent(
                List.of(page, label),
                first -> profile.has(Use.PAGE_LINK)
                        ? labelled(profile.tag(Use.PAGE_LINK).with("page", page), label)
                        : escape(label));
    }

    /** Shows a picture by its web address or, on a wiki, by its name there. */
    String image(String source, String title) {
        if (!profile.has(Use.IMAGE)) {
            return link(source, title);
        }
        MarkupTag tag = profile.tag(Use.IMAGE).with("url", encoded(source));
        String alt = tag.close().isEmpty()
                ? ""
                : ControlMarks.cut(escape(title), LONGEST_IN_ONE_TAG, String::length)
                        .get(0);
        return ControlMarks.PICTURE + unbreakable(tag.around(alt));
    }

    /** Returns the tag that shows an attachment inline, or blank if the forum's tag needs an id that is assigned only on upload. */
    String attachment(String file, String number) {
        return profile.has(Use.ATTACHMENT)
                ? unbreakable(
                        profile.tag(Use.ATTACHMENT).with("number", number).around(file.replaceAll("[\\[\\]]", "")))
                : "";
    }

    private boolean isUsable(String address) {
        return WEB.matcher(address).matches() && profile.size(encoded(address)) <= profile.room() / 2;
    }

    private String labelled(MarkupTag tag, String label) {
        return profile.escape()
                .inLink(label)
                .map(markup -> wrap(tag, markup))
                .orElseGet(() -> escape(label) + " " + wrap(tag, "→"));
    }

    /** Wraps markup in a tag. Leading and trailing spaces stay outside, since Markdown ignores a delimiter with a space inside it. */
    private static String wrap(MarkupTag tag, String markup) {
        StringBuilder wrapped = new StringBuilder();
        for (String piece : ControlMarks.cut(markup, LONGEST_IN_ONE_TAG, String::length)) {
            String core = piece.strip();
            String tagged = unbreakable(tag.around(core)) + ControlMarks.BREAK_POINT;
            wrapped.append(core.isEmpty() ? piece : piece.replace(core, tagged));
        }
        return wrapped.toString();
    }

    private static String unbreakable(String markup) {
        return markup.replace(" ", ControlMarks.HARD_SPACE).replace(ControlMarks.BREAK_POINT, "");
    }

    private static String encoded(String address) {
        StringBuilder safe = new StringBuilder();
        for (byte b : address.getBytes(UTF_8)) {
            if (b > 0 && (Character.isLetterOrDigit(b) || SAFE_IN_ADDRESS.indexOf(b) >= 0)) {
                safe.append((char) b);
            } else {
                safe.append('%').append(HexFormat.of().withUpperCase().toHexDigits(b));
            }
        }
        return safe.toString();
    }
}
