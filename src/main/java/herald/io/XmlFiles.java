package herald.io;

import java.io.StringReader;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.xml.sax.InputSource;
import org.xml.sax.helpers.DefaultHandler;

/** Parses untrusted XML without opening any other file or address. */
public final class XmlFiles {
    private XmlFiles() {}

    /**
     * Returns a parser that allows a DOCTYPE, in which Illustrator and jDip declare entities, but reads external entities as empty.
     *
     * @param deepest how deeply elements may nest, or 0 if the caller checks that
     */
    public static DocumentBuilder parser(boolean namespaces, int deepest) {
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
            factory.setNamespaceAware(namespaces);
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            factory.setAttribute("jdk.xml.maxElementDepth", String.valueOf(deepest));
            DocumentBuilder parser = factory.newDocumentBuilder();
            parser.setEntityResolver((publicId, systemId) -> new InputSource(new StringReader("")));
            parser.setErrorHandler(new DefaultHandler());
            return parser;
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException("The JDK's own XML parser refused its settings", e);
        }
    }
}
