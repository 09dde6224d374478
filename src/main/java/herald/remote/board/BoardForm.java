package herald.remote.board;

import java.util.List;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/**
 * A board's form, with the values that a browser would send.
 *
 * @param page the page that contained the form
 */
record BoardForm(
        BoardPage page,
        Element element,
        String action,
        List<Field> fields,
        @Nullable Picture picture) {
    private static final String SENT_AS_IT_STANDS = "input:not([type=submit], [type=button], [type=image], [type=file],"
            + " [type=reset], [type=checkbox], [type=radio]), input[checked], textarea, select:has(option[selected])";
    private static final String SEND_BUTTON =
            "[type=submit]:is([name=post], [name=submit], [name=submitbutton], [name=login])";

    record Field(String name, String value) {}

    /**
     * A picture to upload.
     *
     * @param name the file name to give the board
     */
    @SuppressWarnings("ArrayRecordComponent") // No two pictures are ever compared.
    record Picture(String field, String name, byte[] bytes) {}

    /**
     * Reads a form's fields. Jsoup's own form data is not used, because it includes every button and selects the first option of a list
     * that has no selection. On phpBB, that would address a message to a whole group.
     */
    static BoardForm of(BoardPage page, Element form) {
        List<Field> fields = form.select(SENT_AS_IT_STANDS).stream()
                .filter(control -> control.hasAttr("name") && !control.hasAttr("disabled"))
                .map(control -> new Field(control.attr("name"), valueOf(control)))
                .toList();
        return new BoardForm(page, form, BoardPage.resolve(page.address(), form.attr("action")), fields, null);
    }

    private static String valueOf(Element control) {
        if (control.nameIs("textarea")) {
            return control.wholeText();
        }
        if (control.nameIs("select")) {
            return control.select("option[selected]").val();
        }
        return control.hasAttr("checked") && !control.hasAttr("value") ? "on" : control.val();
    }

    String value(String name) {
        return fields.stream()
                .filter(field -> field.name().equals(name))
                .map(Field::value)
                .findFirst()
                .orElse("");
    }

    /** The fields whose whole names match the pattern. */
    List<Field> named(String pattern) {
        return fields.stream().filter(field -> field.name().matches(pattern)).toList();
    }

    boolean has(String selector) {
        return element.selectFirst(selector) != null;
    }

    BoardForm with(String name, String value) {
        return without(name).adding(name, value);
    }

    /** Adds a value, and keeps the others of that name. */
    BoardForm adding(String name, String value) {
        List<Field> more = Stream.concat(fields.stream(), Stream.of(new Field(name, value)))
                .toList();
        return new BoardForm(page, element, action, more, picture);
    }

    BoardForm without(String name) {
        List<Field> others =
                fields.stream().filter(field -> !field.name().equals(name)).toList();
        return new BoardForm(page, element, action, others, picture);
    }

    BoardForm carrying(Picture file) {
        return new BoardForm(page, element, action, fields, file);
    }

    BoardForm sentTo(String address) {
        return new BoardForm(page, element, address, fields, picture);
    }

    /** Presses the submit button, as opposed to the buttons that preview the text or save a draft. */
    BoardForm sending() {
        Element button = element.selectFirst(SEND_BUTTON);
        return button == null ? this : with(button.attr("name"), button.val().isEmpty() ? "1" : button.val());
    }
}
