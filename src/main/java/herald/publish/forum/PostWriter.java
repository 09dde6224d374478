package herald.publish.forum;

import static java.nio.charset.StandardCharsets.UTF_8;

import herald.game.Step;
import herald.game.text.PlayerId;
import herald.game.text.Spelling;
import herald.publish.context.Post;
import herald.publish.markup.MarkupRenderer;
import herald.publish.output.Batch;
import herald.publish.output.OutputFile;
import herald.publish.output.Stamp;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Writes posts into a batch, as {@code NAME.bbcode}, then {@code NAME.2.bbcode} and so on. */
record PostWriter(MarkupRenderer renderer, Batch batch) {
    /** Writes a post about the current state, which is rendered again in every run. */
    Post post(PostHeader header, List<String> attachments, Record model) {
        List<OutputFile> parts = new ArrayList<>();
        files(header, header.template(), model).forEach((path, bytes) -> parts.add(batch.put(path, bytes)));
        return header.with(parts, attachments);
    }

    /** Writes the post of a closed step. The model is built only if the post is not already cached under this stamp. */
    Post post(PostHeader header, Stamp stamp, List<String> attachments, Supplier<? extends Record> model) {
        return post(header, header.template(), stamp, attachments, model);
    }

    Post post(
            PostHeader header,
            String template,
            Stamp stamp,
            List<String> attachments,
            Supplier<? extends Record> model) {
        // Sorting by length first puts NAME.9 before NAME.10.
        List<OutputFile> parts = batch.cached(header.name(), stamp, () -> files(header, template, model.get())).stream()
                .sorted(Comparator.comparingInt(part -> part.path().length()))
                .toList();
        return header.with(parts, attachments);
    }

    private Map<String, byte[]> files(PostHeader header, String template, Record model) {
        Map<String, byte[]> files = new LinkedHashMap<>();
        for (String part : renderer.parts(template, model, header.subject())) {
            String number = files.isEmpty() ? "" : "." + (files.size() + 1);
            files.put(header.name() + number + "." + renderer.profile().ending(), part.getBytes(UTF_8));
        }
        return files;
    }

    /** A post's metadata without its text. The {@code name} is its path without the extension. */
    record PostHeader(
            Post.Kind kind,
            String name,
            String subject,
            @Nullable PlayerId to,
            @Nullable Step step) {
        String template() {
            return "posts/" + Spelling.slug((kind == Post.Kind.SECRETS ? Post.Kind.MESSAGE : kind).name()) + ".ftl";
        }

        Post with(List<OutputFile> parts, List<String> attachments) {
            return new Post(kind, subject, to, step, parts, attachments);
        }
    }
}
