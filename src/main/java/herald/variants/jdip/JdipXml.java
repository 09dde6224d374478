package herald.variants.jdip;

import herald.game.text.Message;
import herald.io.XmlFiles;
import herald.sheets.grid.ReadLimit;
import herald.variants.source.VariantException;
import herald.variants.source.VariantFiles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;

/** Parses jDip's XML files. Their namespace prefixes are often undeclared, so names are read literally. */
final class JdipXml {
    private JdipXml() {}

    static Element read(VariantFiles files, String name) {
        try {
            return XmlFiles.parser(false, ReadLimit.NESTING.most())
                    .parse(new ByteArrayInputStream(files.bytes(name)))
                    .getDocumentElement();
        } catch (SAXException | IOException e) {
            int line = e instanceof SAXParseException at ? Math.max(0, at.getLineNumber()) : 0;
            throw VariantException.in(name, Message.of("variants.fault.bad-xml").with("line", line));
        }
    }

    /** Lists the elements with that tag anywhere below one. */
    static List<Element> all(Element parent, String tag) {
        NodeList found = parent.getElementsByTagName(tag);
        return IntStream.range(0, found.getLength())
                .mapToObj(i -> (Element) found.item(i))
                .toList();
    }

    static Optional<Element> first(Element parent, String tag) {
        return all(parent, tag).stream().findFirst();
    }

    static String text(Element element, String attribute) {
        return element.getAttribute(attribute).strip();
    }

    /** Splits an attribute at its commas and spaces. */
    static List<String> words(Element element, String attribute) {
        return Stream.of(text(element, attribute).split("[,\\s]+"))
                .filter(word -> !word.isEmpty())
                .toList();
    }
}
