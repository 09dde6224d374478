package herald.publish.template;

import freemarker.cache.TemplateLoader;
import herald.wording.TemplateFolders;
import java.io.Reader;
import java.io.StringReader;
import org.jspecify.annotations.Nullable;

/** Lets FreeMarker read the template folders and nothing else. */
record FolderLoader(TemplateFolders folders) implements TemplateLoader {

    @Override
    public @Nullable Object findTemplateSource(String name) {
        return folders.text(name).orElse(null);
    }

    @Override
    public long getLastModified(Object source) {
        return 0;
    }

    @Override
    public Reader getReader(Object source, String encoding) {
        return new StringReader((String) source);
    }

    @Override
    public void closeTemplateSource(Object source) {
        // The text is in memory, so there is nothing to close.
    }
}
