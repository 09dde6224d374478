package herald.publish.markup;

import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.Narrator;
import herald.game.text.Value;
import herald.publish.markup.MarkupTag.Use;
import herald.publish.page.Block;
import herald.publish.page.Text;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Renders a table with table tags if possible, otherwise as padded columns in a code block, otherwise as one list item per row. */
record TableMarkup(Profile profile, InlineMarkup inline, BlockMarkup blocks, Narrator narrator) {
    private static final String GAP = "  ";

    /** The remark that may end a heading, as in "Cities (most after turn 9 wins)". */
    private static final Pattern REMARK = Pattern.compile("(?<=\\S) \\([^()]{12,}\\)$");

    PostBlock of(Block.Grid grid) {
        return tagged(grid).or(() -> padded(grid)).orElseGet(() -> listed(grid));
    }

    /** Returns the headings without their remarks, which would widen a column or repeat in every item. They follow the rows as notes. */
    private static List<String> shortHeadings(Block.Grid grid) {
        return grid.headings().stream()
                .map(heading -> REMARK.matcher(heading.plain()).replaceFirst(""))
                .toList();
    }

    private static Stream<String> notes(Block.Grid grid) {
        return grid.headings().stream().map(Text::plain).filter(REMARK.asPredicate());
    }

    private Optional<PostBlock> tagged(Block.Grid grid) {
        if (!profile.has(Use.TABLE)) {
            return Optional.empty();
        }
        String head = profile.tag(Use.HEAD_ROW, Use.ROW)
                .around(grid.headings().stream()
                        .map(heading -> cell(profile.tag(Use.HEAD_CELL, Use.CELL), inline.escape(heading.plain())))
                        .collect(Collectors.joining()));
        String cells = grid.numeric().stream()
                .map(numeric -> numeric ? Use.RULE_NUMBER_CELL : Use.RULE_CELL)
                .map(use -> profile.tag(use, Use.RULE_CELL).open())
                .collect(Collectors.joining());
        String rule = profile.has(Use.RULE_ROW) ? profile.tag(Use.RULE_ROW).around(cells) + "\n" : "";
        MarkupTag table = profile.tag(Use.TABLE);
        List<String> rows =
                grid.rows().stream().map(row -> row(row, grid.numeric())).toList();
        return fitting(new PostBlock(false, new MarkupTag(table.open() + head + "\n" + rule, table.close()), rows));
    }

    private String row(List<Text> cells, List<Boolean> numeric) {
        return profile.tag(Use.ROW)
                .around(IntStream.range(0, cells.size())
                        .mapToObj(i -> cell(
                                profile.tag(numeric.get(i) ? Use.NUMBER_CELL : Use.CELL, Use.CELL),
                                inline.linked(cells.get(i))))
                        .collect(Collectors.joining()));
    }

    /** Renders a cell. A blank cell gets a no-break space, because SMF deletes an empty pair of tags and the columns would shift. */
    private static String cell(MarkupTag tag, String markup) {
        return tag.around(markup.isBlank() ? "\u00a0" : markup.strip());
    }

    private Optional<PostBlock> padded(Block.Grid grid) {
        List<List<String>> lines = Stream.concat(
                        Stream.of(shortHeadings(grid)),
                        grid.rows().stream()
                                .map(row -> row.stream().map(Text::plain).toList()))
                .map(row -> row.stream()
                        .map(cell -> cell.replaceAll("\\s+", " ").strip())
                        .toList())
                .toList();
        int[] widths = IntStream.range(0, grid.headings().size())
                .map(i -> lines.stream()
                        .mapToInt(line -> width(line.get(i)))
                        .max()
                        .orElse(0))
                .toArray();
        if (widths.length < 2
                || !profile.showsCode(IntStream.of(widths).sum() + GAP.length() * (widths.length - 1), lines.size())) {
            return Optional.empty();
        }
        List<String> padded = Stream.concat(lines.stream().map(line -> pad(line, widths, grid.numeric())), notes(grid))
                .map(profile.escape()::inCode)
                .toList();
        // MyBB drops the spaces that begin a block of code.
        String head = padded.get(0).replaceFirst("^ ", ".");
        MarkupTag code = profile.tag(Use.CODE);
        return fitting(new PostBlock(
                false, new MarkupTag(code.open() + head + "\n", code.close()), padded.subList(1, padded.size())));
    }

    private static String pad(List<String> cells, int[] widths, List<Boolean> numeric) {
        StringJoiner line = new StringJoiner(GAP);
        for (int i = 0; i < widths.length; i++) {
            String padding = " ".repeat(widths[i] - width(cells.get(i)));
            line.add(i > 0 && numeric.get(i) ? padding + cells.get(i) : cells.get(i) + padding);
        }
        return line.toString().stripTrailing();
    }

    /** Returns the width in a fixed-width font, where a combining accent takes no column and an East Asian character takes two. */
    private static int width(String text) {
        return text.codePoints()
                .map(c -> Character.getType(c) == Character.NON_SPACING_MARK ? 0 : c >= 0x2e80 ? 2 : 1)
                .sum();
    }

    private PostBlock listed(Block.Grid grid) {
        // A row of just a name and one text is clear without headings.
        List<String> headings = grid.numeric().equals(List.of(false, false)) ? List.of("", "") : shortHeadings(grid);
        return blocks.list(Stream.concat(
                        grid.rows().stream().filter(row -> !row.isEmpty()).map(row -> item(headings, row)),
                        notes(grid).map(note -> inline.styled(Use.ITALIC, inline.escape(note))))
                .toList());
    }

    private String item(List<String> headings, List<Text> row) {
        List<Value> cells = IntStream.range(1, row.size())
                .filter(i -> !row.get(i).empty())
                .<Value>mapToObj(i -> Message.of("publish.line.cell")
                        .with("heading", headings.get(i))
                        .with("value", row.get(i).plain()))
                .toList();
        String rest = cells.isEmpty()
                ? ""
                : narrator.text(
                        Message.of("publish.line.cells").with("cells", Listing.of(Listing.Joint.SEMICOLON, cells)));
        return inline.styled(Use.BOLD, inline.linked(row.get(0))) + inline.escape(rest);
    }

    private Optional<PostBlock> fitting(PostBlock table) {
        int frame = profile.size(table.tag().around(""));
        return table.items().stream().allMatch(row -> frame + profile.size(row) <= profile.room())
                ? Optional.of(table)
                : Optional.empty();
    }
}
