package herald.publish.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import herald.engine.history.Lazy;
import herald.publish.context.PublicContext;
import herald.publish.output.Batch;
import herald.publish.output.OutputFile;
import herald.publish.output.Stamp;
import herald.publish.template.PageData;
import herald.publish.template.Templates;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Fills in the archive's templates, and adds the pages and their data to the batch. */
final class SiteFiles {
    private static final String FOLDER = "site/";
    private final PublicContext context;
    private final Batch batch;
    private final List<ArchiveLink> menu;
    private final Templates templates;

    SiteFiles(PublicContext context, Batch batch) {
        this.context = context;
        this.batch = batch;
        menu = SiteMenu.of(context);
        templates = Templates.html(context.folders(), context.narrator());
    }

    static String dataAddress(String name) {
        return "data/" + name + ".js";
    }

    boolean has(String address) {
        return batch.has(FOLDER + address);
    }

    /** Returns the addresses that earlier runs wrote and that are no longer in the archive. */
    Stream<String> dropped() {
        return batch.droppedFrom(FOLDER).stream().map(path -> path.substring(FOLDER.length()));
    }

    void put(String address, byte[] bytes) {
        batch.put(FOLDER + address, bytes);
    }

    /** Adds a page that is made in every run. */
    void page(String address, String template, Supplier<? extends Record> content) {
        batch.later(FOLDER + address, () -> render(address, template, content.get()));
    }

    /** Adds a page about the past, which is made again only when its stamp has changed. */
    void page(String address, String template, Stamp stamp, Supplier<? extends Record> content) {
        batch.later(FOLDER + address, stamp, () -> render(address, template, content.get()));
    }

    /**
     * Adds data for a page's script, and returns its address. The address ends in a hash of the file's own bytes, which stops browsers from
     * using a cached copy and reveals nothing beyond the file's content.
     */
    Supplier<String> data(String name, Stamp stamp, Supplier<?> content) {
        String address = dataAddress(name);
        Supplier<String> script = () -> "Herald.receive(" + PageData.json(content.get()) + ");\n";
        OutputFile file =
                batch.later(FOLDER + address, stamp, () -> script.get().getBytes(UTF_8));
        return new Lazy<>(() -> address + "?" + Stamp.of(file.bytes()).hex().substring(0, 8));
    }

    private byte[] render(String address, String template, Record content) {
        char[] page = templates
                .render(FOLDER + template, new SitePage(context.campaign(), menu, address, content))
                .toCharArray();
        // XML has no way to write control characters, and HTML calls them errors.
        for (int i = 0; i < page.length; i++) {
            if (page[i] < ' ' ? "\t\n\r".indexOf(page[i]) < 0 : page[i] >= 0xFFFE) {
                page[i] = ' ';
            }
        }
        return new String(page).getBytes(UTF_8);
    }
}
