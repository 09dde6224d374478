package herald.publish.markup;

import herald.publish.markup.MarkupTag.Use;
import java.util.List;
import java.util.stream.Stream;

/** Marks up headings, lists and code blocks, falling back to plainer markup where the profile lacks a tag. */
record BlockMarkup(Profile profile, InlineMarkup inline) {
    /** Makes a heading. One that is too long to stay in the same part as its text becomes an ordinary paragraph. */
    List<PostBlock> heading(Use level, String text) {
        String markup = profile.has(level)
                ? profile.tag(level).around(profile.escape().inHeading(text))
                : inline.styled(Use.BOLD, inline.escape(text));
        return text.isBlank() ? List.of() : leading(markup, inline.escape(text));
    }

    /** Makes a bold line to stand above a list or a table. */
    List<PostBlock> label(String markup) {
        return markup.isBlank()
                ? List.of()
                : leading(profile.tag(Use.LABEL, Use.BOLD).around(markup), markup);
    }

    List<PostBlock> paragraph(String markup) {
        return PostBlock.paragraphs(markup, MarkupTag.NONE, profile);
    }

    List<PostBlock> quote(String markup) {
        return PostBlock.paragraphs(markup, profile.tag(Use.QUOTE), profile);
    }

    PostBlock list(List<String> items) {
        MarkupTag item = profile.has(Use.ITEM) ? profile.tag(Use.ITEM) : new MarkupTag("• ", "");
        List<String> pieces = items.stream()
                .flatMap(markup -> ControlMarks.cut(markup, profile.room(), profile::size).stream())
                .filter(piece -> !piece.isBlank())
                .map(piece -> item.around(piece.strip()))
                .toList();
        return new PostBlock(false, profile.tag(Use.LIST), pieces);
    }

    /** Shows lines of plain text exactly, so that they can be copied. */
    PostBlock code(List<String> lines) {
        if (!profile.has(Use.CODE)) {
            return list(lines.stream().map(inline::escape).toList());
        }
        // No forum counts a character as more than six units, so a piece of this length always fits.
        String tooLong = "(?<=\\G.{" + Math.min(profile.room() / 6, 10_000) + "})";
        List<String> pieces = lines.stream()
                .flatMap(line ->
                        profile.size(line) <= profile.room() / 2 ? Stream.of(line) : Stream.of(line.split(tooLong)))
                .map(profile.escape()::inCode)
                .toList();
        return new PostBlock(false, profile.tag(Use.CODE), pieces);
    }

    /** Puts the blocks into a spoiler, if the forum has a tag for that. */
    List<PostBlock> fold(List<PostBlock> blocks) {
        MarkupTag fold = profile.tag(Use.FOLD);
        return blocks.stream()
                .map(block -> block.leads() ? block : new PostBlock(false, fold.around(block.tag()), block.items()))
                .toList();
    }

    private List<PostBlock> leading(String markup, String otherwise) {
        return profile.size(markup) <= profile.room() / 2 ? List.of(PostBlock.heading(markup)) : paragraph(otherwise);
    }
}
