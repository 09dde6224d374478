package herald.publish.markup;

import freemarker.template.TemplateModel;
import freemarker.template.TemplateModelException;
import herald.game.text.Narrator;
import herald.publish.markup.MarkupTag.Use;
import herald.publish.page.Block;
import herald.publish.page.Text;
import herald.publish.template.Arguments;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The functions that let a template produce markup without knowing the dialect. {@code docs/templates.md} lists them. */
final class TemplateFunctions {

    private final MarkupFormat format;
    private final InlineMarkup inline;

    private final Map<String, TemplateModel> all = new TreeMap<>();

    private interface Maker<T> {
        T make(Arguments arguments) throws TemplateModelException;
    }

    TemplateFunctions(Profile profile, MarkupFormat format, InlineMarkup inline, Narrator narrator) {

        this.format = format;
        this.inline = inline;
        BlockMarkup blocks = new BlockMarkup(profile, inline);
        TableMarkup grids = new TableMarkup(profile, inline, blocks, narrator);
        StoryMarkup stories = new StoryMarkup(profile, inline, blocks);

        inline("linked", this::markup);
        inline("bold", given -> inline.styled(Use.BOLD, markup(given)));
        inline("italic", given -> inline.styled(Use.ITALIC, markup(given)));
        inline("swatch", given -> inline.swatch(given.record(0, Text.class)));
        inline("webLink", given -> inline.link(given.text(0), given.text(1)));
        inline("pageLink", given -> inline.pageLink(given.text(0), given.text(1)));

        block("heading", given -> blocks.heading(Use.HEADING, given.text(0)));
        block("subheading", given -> blocks.heading(Use.SUBHEADING, given.text(0)));
        block("label", given -> blocks.label(markup(given)));
        block("paragraph", given -> blocks.paragraph(markup(given)));
        block("image", given -> List.of(PostBlock.of(inline.image(given.text(0), given.text(1)))));
        inline("attachment", given -> inline.attachment(given.text(0), given.text(1)));
        block("list", given -> List.of(blocks.list(each(given.list(0)))));
        block("code", given -> List.of(blocks.code(given.list(0).texts())));
        block("table", given -> List.of(grids.of(given.record(0, Block.Grid.class))));
        block("story", given -> stories.of(given.text(0)));
        block("fold", given -> blocks.fold(PostBlock.read(markup(given), profile)));
    }

    Map<String, TemplateModel> all() {
        return all;
    }

    private void inline(String name, Maker<String> maker) {
        all.put(name, Arguments.function(given -> format.fromMarkup(maker.make(given))));
    }

    private void block(String name, Maker<List<PostBlock>> maker) {
        inline(name, given -> PostBlock.write(maker.make(given)));
    }

    private String markup(Arguments given) throws TemplateModelException {
        return String.join("", each(given));
    }

    private List<String> each(Arguments given) throws TemplateModelException {
        List<String> markup = new ArrayList<>();
        for (int i = 0; i < given.size(); i++) {
            if (given.get(i) instanceof MarkupFormat.Markup made) {
                markup.add(format.getMarkupString(made));
            } else if (given.holds(i, Text.class)) {
                markup.add(inline.linked(given.record(i, Text.class)));
            } else {
                markup.add(inline.escape(given.text(i)));
            }
        }
        return markup;
    }
}
