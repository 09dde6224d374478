package herald.publish.markup;

import herald.game.text.Message;
import herald.game.text.Narrator;
import herald.publish.page.TextRun;
import herald.publish.template.Templates;
import herald.wording.TemplateFolders;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Fills in templates in the markup of one forum or wiki. It may be shared between threads. */
public final class MarkupRenderer {
    private static final int MANY_PARTS = 9999;

    private final Profile profile;
    private final Narrator narrator;
    private final InlineMarkup inline;
    private final Templates templates;

    /** Makes a renderer for a forum. */
    public MarkupRenderer(Profile profile, TemplateFolders folders, Narrator narrator) {
        this(profile, folders, narrator, run -> Optional.empty());
    }

    /** Makes a renderer for a wiki, where {@code pages} finds the page of a player or a place. */
    public MarkupRenderer(
            Profile profile, TemplateFolders folders, Narrator narrator, Function<TextRun, Optional<String>> pages) {
        this.profile = profile;
        this.narrator = narrator;
        inline = new InlineMarkup(profile, pages);
        MarkupFormat format = new MarkupFormat(profile.escape());
        templates = new Templates(
                folders, narrator, format, new TemplateFunctions(profile, format, inline, narrator).all());
    }

    public Profile profile() {
        return profile;
    }

    /**
     * Renders a post in as many numbered parts as the forum needs. An empty post has one empty part.
     *
     * @param subject the heading of each part after the first
     */
    public List<String> parts(String template, Record model, String subject) {
        List<PostBlock> blocks = PostBlock.read(profile.escape().finish(templates.render(template, model)), profile);
        String named = profile.size(number(subject, MANY_PARTS, MANY_PARTS)) <= profile.room() / 2 ? subject : "";
        List<String> parts =
                new PostSplitter(profile, blocks).parts(profile.size(number(named, MANY_PARTS, MANY_PARTS)));
        if (parts.size() <= 1) {
            return parts.isEmpty() ? List.of("") : parts;
        }
        return IntStream.range(0, parts.size())
                .mapToObj(i -> number(i == 0 ? "" : named, i + 1, parts.size()) + parts.get(i))
                .toList();
    }

    /** Renders a page of a wiki, which is never split. */
    public String page(String template, Record model) {
        return String.join("\n", parts(template, model, ""));
    }

    private String number(String subject, int part, int parts) {
        String line = narrator.text(Message.of("publish.part")
                .with("subject", subject)
                .with("part", part)
                .with("parts", parts));
        return ControlMarks.erase(inline.styled(MarkupTag.Use.ITALIC, inline.escape(line))) + "\n\n";
    }
}
