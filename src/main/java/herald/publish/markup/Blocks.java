package herald.publish.markup;

import herald.publish.markup.Tag.Use;
import java.util.List;
import java.util.stream.Stream;

/** Headings, lists and blocks of code, each as well as the profile allows. */
record Blocks(Profile profile, Inline inline) {
    /** A heading too long to be kept with its text is an ordinary paragraph. */
    List<Passage> heading(Use level, String text) {
        String markup = profile.has(level)
                ? profile.tag(level).around(profile.escape().inHeading(text))
                : inline.styled(Use.BOLD, inline.escape(text));
        return text.isBlank() ? List.of() : leading(markup, inline.escape(text));
    }

    /** A line in bold over a list or a table. */
    List<Passage> label(String markup) {
        return markup.isBlank()
                ? List.of()
                : leading(profile.tag(Use.LABEL, Use.BOLD).around(markup), markup);
    }

    List<Passage> paragraph(String markup) {
        return Passage.paragraphs(markup, Tag.NONE, profile);
    }

    List<Passage> quote(String markup) {
        return Passage.paragraphs(markup, profile.tag(Use.QUOTE), profile);
    }

    Passage list(List<String> items) {
        Tag item = profile.has(Use.ITEM) ? profile.tag(Use.ITEM) : new Tag("• ", "");
        return new Passage(
                false,
                profile.tag(Use.LIST),
                items.stream()
                        .flatMap(markup -> Marks.cut(markup, profile.room(), profile::size).stream())
                        .filter(piece -> !piece.isBlank())
                        .map(piece -> item.around(piece.strip()))
                        .toList());
    }

    /** Lines of plain text that are shown, and can be copied, as they are. */
    Passage code(List<String> lines) {
        if (!profile.has(Use.CODE)) {
            return list(lines.stream().map(inline::escape).toList());
        }
        // No character counts for more than six, on any forum.
        String tooLong = "(?<=\\G.{" + Math.min(profile.room() / 6, 10_000) + "})";
        return new Passage(
                false,
                profile.tag(Use.CODE),
                lines.stream()
                        .flatMap(line -> profile.size(line) <= profile.room() / 2
                                ? Stream.of(line)
                                : Stream.of(line.split(tooLong)))
                        .map(profile.escape()::inCode)
                        .toList());
    }

    /** Passages that the reader opens if he wants them, where the forum has a tag for that. */
    List<Passage> fold(List<Passage> passages) {
        Tag fold = profile.tag(Use.FOLD);
        return passages.stream()
                .map(passage -> passage.leads()
                        ? passage
                        : new Passage(
                                false,
                                new Tag(
                                        fold.open() + passage.tag().open(),
                                        passage.tag().close() + fold.close()),
                                passage.items()))
                .toList();
    }

    private List<Passage> leading(String markup, String otherwise) {
        return profile.size(markup) <= profile.room() / 2 ? List.of(Passage.heading(markup)) : paragraph(otherwise);
    }
}
