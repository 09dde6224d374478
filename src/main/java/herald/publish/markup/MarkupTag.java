package herald.publish.markup;

import java.util.Locale;

/** A pair of opening and closing markup. */
record MarkupTag(String open, String close) {
    static final MarkupTag NONE = new MarkupTag("", "");
    static final String SLOT = "{text}";

    /** The kinds of markup that a profile may define. Plainer markup is used in place of any that is missing. */
    enum Use {
        HEADING,
        SUBHEADING,
        LABEL,
        BOLD,
        ITALIC,
        COLOUR,
        LINK,
        PAGE_LINK,
        IMAGE,
        ATTACHMENT,
        QUOTE,
        LIST,
        ITEM,
        CODE,
        FOLD,
        TABLE,
        HEAD_ROW,
        HEAD_CELL,
        RULE_ROW,
        RULE_CELL,
        RULE_NUMBER_CELL,
        ROW,
        CELL,
        NUMBER_CELL,
        LINE_BREAK;

        String key() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }

        boolean needsText() {
            return this != IMAGE && this != RULE_CELL && this != RULE_NUMBER_CELL && this != LINE_BREAK;
        }
    }

    static MarkupTag parse(String pattern) {
        int slot = pattern.indexOf(SLOT);
        return slot < 0
                ? new MarkupTag(pattern, "")
                : new MarkupTag(pattern.substring(0, slot), pattern.substring(slot + SLOT.length()));
    }

    /** Fills in one of the options of the tag, such as {@code {url}}. */
    MarkupTag with(String option, String value) {
        return new MarkupTag(open.replace("{" + option + "}", value), close.replace("{" + option + "}", value));
    }

    String around(String markup) {
        return open + markup + close;
    }

    MarkupTag around(MarkupTag inner) {
        return new MarkupTag(open + inner.open, inner.close + close);
    }
}
