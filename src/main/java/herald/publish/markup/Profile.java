package herald.publish.markup;

import herald.game.table.Cell;
import herald.game.table.Faults;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.Spelling;
import herald.game.text.Words;
import herald.wording.TemplateFolders;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The markup and size limits of one forum or wiki, read from its file in {@code templates/}. */
public final class Profile {
    public static final List<String> FORUMS =
            List.of("phpbb", "smf", "mybb", "xenforo", "vbulletin", "proboards", "discourse", "discord");
    private static final int UNLIMITED = 100_000_000;
    private static final int SHORTEST = 1000;
    private static final int ROOM_FOR_POSTING = 800;

    private final TextEscape escape;
    private final LengthUnit counting;
    private final String ending;
    private final int length;
    private final int images;
    private final int attachments;
    private final int privateAttachments;
    private final int pictureBytes;
    private final int codeWidth;
    private final int codeLines;
    private final Map<MarkupTag.Use, MarkupTag> tags = new EnumMap<>(MarkupTag.Use.class);

    private Profile(ProfileFile file) {
        escape = file.choice("escape", TextEscape.class);
        counting = file.choice("counted-in", LengthUnit.class);
        ending = file.word("ending");
        length = file.number("length", SHORTEST, UNLIMITED);
        images = file.number("images", 1, UNLIMITED);
        attachments = file.number("attachments", 0, UNLIMITED);
        privateAttachments = file.number("private-attachments", 0, UNLIMITED);
        pictureBytes = 1024 * Math.min(100_000, file.number("picture-kib", 16, UNLIMITED));
        codeWidth = file.number("code-width", 0, UNLIMITED);
        codeLines = file.number("code-lines", 0, UNLIMITED);
        for (MarkupTag.Use use : MarkupTag.Use.values()) {
            file.tag(use).ifPresent(tag -> tags.put(use, tag));
        }
        file.refuseUnknownKeys();
    }

    /** Loads the profile named by the {@code Forum} setting, ignoring a version number. An unknown name is a fault and gives phpBB's. */
    public static Profile ofForum(Cell setting, TemplateFolders folders, Faults faults) {
        String slug = Spelling.slug(setting.text());
        Optional<String> file = Stream.of(slug, slug.replace("-", ""), slug.replaceAll("[-\\d]", ""))
                .map(name -> "forums/" + name + ".properties")
                .filter(name -> folders.text(name).isPresent())
                .findFirst();
        if (file.isEmpty()) {
            Message unknown = Message.of("publish.fault.forum")
                    .with("text", setting.text())
                    .with("file", slug)
                    .with("choices", Listing.ofWords(Listing.Joint.OR, FORUMS))
                    .with("guess", Spelling.nearest(slug, FORUMS).map(Words::new));
            faults.add(setting.at(), unknown);
        }
        return new Profile(new ProfileFile(file.orElse("forums/phpbb.properties"), folders, faults));
    }

    public static Profile ofWiki(String engine, TemplateFolders folders, Faults faults) {
        return new Profile(new ProfileFile("wikis/" + engine + ".properties", folders, faults));
    }

    /** The file extension for this markup, without the dot. */
    public String ending() {
        return ending;
    }

    /** How many files one post may carry. */
    public int attachments() {
        return attachments;
    }

    /** How many files one private message may carry. */
    public int privateAttachments() {
        return privateAttachments;
    }

    /** Whether posts contain tags that place attachments inline, in which case the order of attaching them matters. */
    public boolean placesAttachments() {
        return has(MarkupTag.Use.ATTACHMENT);
    }

    public int pictureBytes() {
        return pictureBytes;
    }

    /** The forum or wiki software, such as {@code phpbb}. */
    public String engine() {
        return escape.name().toLowerCase(Locale.ROOT);
    }

    TextEscape escape() {
        return escape;
    }

    /** The maximum length of a part. On forums that Herald can post to, it leaves room for the marker and picture tags added then. */
    int length() {
        boolean posted = escape == TextEscape.PHPBB || escape == TextEscape.SMF || escape == TextEscape.MYBB;
        return posted ? length - Math.min(ROOM_FOR_POSTING, length / 8) : length;
    }

    /** Returns the maximum size of a paragraph, list item or row. A block of this size fits in one part along with its headings. */
    int room() {
        return length / 3;
    }

    int images() {
        return images;
    }

    int size(String markup) {
        return counting.of(markup);
    }

    /** Whether a block of code of that size shows without scrolling or wrapping. */
    boolean showsCode(int width, int lines) {
        return has(MarkupTag.Use.CODE) && width <= codeWidth && lines <= codeLines;
    }

    boolean has(MarkupTag.Use use) {
        return tags.containsKey(use);
    }

    /** Returns the first of these tags that the profile has, or else an empty tag. */
    MarkupTag tag(MarkupTag.Use... uses) {
        for (MarkupTag.Use use : uses) {
            MarkupTag tag = tags.get(use);
            if (tag != null) {
                return tag;
            }
        }
        return MarkupTag.NONE;
    }
}
