package herald.sheets.grid;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** A cursor that streams through XML. It matches local names, so strict and transitional Excel files are read alike. */
final class XmlCursor {
    /** The parser keeps every distinct name in memory, and no real workbook uses this many. */
    private static final int MOST_NAMES = 5_000;

    private final Set<String> names = new HashSet<>();
    private final ZipParts.CountingStream source;
    private final XMLStreamReader reader;
    private int depth;

    XmlCursor(ZipParts.CountingStream source) throws XMLStreamException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        this.source = source;
        this.reader = factory.createXMLStreamReader(source);
        while (depth == 0) {
            advance();
        }
    }

    /** The depth of the element just entered, to hand to {@link #nextIn}. */
    int depth() {
        return depth;
    }

    /** Moves to the next descendant of the element at depth {@code outer}. If there is none, moves to its end and returns false. */
    boolean nextIn(int outer) throws XMLStreamException {
        return nextIn(outer, null);
    }

    /** Moves as {@link #nextIn(int)} does, and appends the text that it passes. */
    boolean nextIn(int outer, @Nullable StringBuilder text) throws XMLStreamException {
        while (depth >= outer) {
            int event = advance();
            if (event == XMLStreamConstants.START_ELEMENT) {
                return true;
            }
            if (text != null && (event == XMLStreamConstants.CHARACTERS || event == XMLStreamConstants.CDATA)) {
                append(text, reader.getText());
            }
        }
        return false;
    }

    /** Appends text up to one character past the limit, so that {@link SheetGrid} can refuse it and name its cell. */
    static void append(StringBuilder text, String more) {
        int room = ReadLimit.CELL_CHARACTERS.most() + 1 - text.length();
        text.append(more, 0, Math.max(0, Math.min(room, more.length())));
    }

    String name() {
        return reader.getLocalName();
    }

    boolean is(String name) {
        return name().equals(name);
    }

    /**
     * The attribute's value, or blank if it is absent. If two attributes share the local name, the last is taken:
     * LibreOffice writes a more exact {@code calcext:value-type} after {@code office:value-type}.
     */
    String attribute(String name) {
        for (int i = reader.getAttributeCount() - 1; i >= 0; i--) {
            if (reader.getAttributeLocalName(i).equals(name)) {
                return reader.getAttributeValue(i);
            }
        }
        return "";
    }

    int number(String attribute, int otherwise) {
        String text = attribute(attribute);
        return text.isEmpty() ? otherwise : Integer.parseInt(text);
    }

    boolean flag(String attribute) {
        return List.of("1", "true").contains(attribute(attribute));
    }

    /** The text of the element just entered, leaving the cursor at its end. */
    String text() throws XMLStreamException {
        StringBuilder text = new StringBuilder();
        int outer = depth;
        while (nextIn(outer, text)) {
            skip();
        }
        return text.toString();
    }

    /** Moves to the end of the element just entered. */
    void skip() throws XMLStreamException {
        int outer = depth;
        while (depth >= outer) {
            advance();
        }
    }

    private int advance() throws XMLStreamException {
        int event = reader.next();
        source.tokenEnded();
        if (event == XMLStreamConstants.START_ELEMENT) {
            ReadLimit.NESTING.check(++depth);
            countNames();
        } else if (event == XMLStreamConstants.PROCESSING_INSTRUCTION) {
            countName("", reader.getPITarget());
        } else if (event == XMLStreamConstants.END_ELEMENT) {
            depth--;
        }
        return event;
    }

    private void countNames() {
        countName(reader.getPrefix(), name());
        for (int i = 0; i < reader.getAttributeCount(); i++) {
            countName(reader.getAttributePrefix(i), reader.getAttributeLocalName(i));
        }
        for (int i = 0; i < reader.getNamespaceCount(); i++) {
            countName(reader.getNamespacePrefix(i), reader.getNamespaceURI(i));
        }
    }

    private void countName(@Nullable String prefix, String name) {
        if (names.add(prefix == null || prefix.isEmpty() ? name : prefix + ":" + name) && names.size() > MOST_NAMES) {
            throw UnreadableException.damaged();
        }
    }
}
