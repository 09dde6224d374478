package herald.web;

import herald.app.NewOptions;
import herald.game.text.Message;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps the Diplomacy variant that was last dropped on the page of a new campaign, until Herald stops. */
final class DroppedVariant implements AutoCloseable {
    private @Nullable Uploads files;
    private int number;

    /** Stores a zip, or the files of a folder, and returns the number by which the page refers to them. */
    synchronized int take(Context request) throws IOException {
        close();
        files = new Uploads();
        number++;
        files.addFolder(request, "files");
        return number;
    }

    /** Finds the variant that a request names. One that another tab has replaced is refused. */
    synchronized Optional<NewOptions.VariantFile> namedIn(Context request) {
        Optional<Integer> named = Router.number(request, "variant");
        if (named.isEmpty()) {
            return Optional.empty();
        }
        if (files == null || named.get() != number) {
            throw Rejection.of(Message.of("workbench.new.variant.gone"));
        }
        return Optional.of(new NewOptions.VariantFile(
                files.fileOrFolder(), Router.field(request, "which"), Router.isTicked(request, "plain")));
    }

    @Override
    public synchronized void close() {
        if (files != null) {
            files.close();
        }
    }
}
