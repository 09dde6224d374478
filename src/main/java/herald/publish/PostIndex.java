package herald.publish;

import static java.nio.charset.StandardCharsets.UTF_8;

import herald.engine.history.Draft;
import herald.game.Wait;
import herald.game.report.Verdict;
import herald.game.text.PlayerId;
import herald.publish.context.Post;
import herald.publish.output.OutputFile;
import herald.publish.output.Stamp;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes and reads an index of a batch's posts, one per line, so that they can be sent later without being rendered again. */
final class PostIndex {
    private PostIndex() {}

    static String write(List<Post> posts, Function<Post, String> gist) {
        return posts.stream()
                .map(post -> Stream.of(
                                post.kind().name(),
                                post.subject(),
                                post.to() == null ? "" : post.to().name(),
                                gist.apply(post),
                                post.parts().stream().map(OutputFile::path).collect(Collectors.joining("|")),
                                String.join("|", post.attachments()))
                        .map(field -> URLEncoder.encode(field, UTF_8))
                        .collect(Collectors.joining("\t", "", "\n")))
                .collect(Collectors.joining());
    }

    /** Indexes the reminder and the receipts. The draft post shows every order, so it is left out and can never be sent. */
    static String ofPreview(List<Post> posts, Draft draft) {
        return write(
                posts.stream()
                        .filter(post -> post.kind() == Post.Kind.REMINDER || post.kind() == Post.Kind.RECEIPT)
                        .toList(),
                post -> draft.step().step() + " " + (post.to() == null ? missing(draft) : received(post.to(), draft)));
    }

    static Stream<IndexedPost> read(String index, Path out) {
        return index.lines().map(line -> {
            List<String> fields = Stream.of(line.split("\t", -1))
                    .map(field -> URLDecoder.decode(field, UTF_8))
                    .toList();
            return new IndexedPost(
                    Post.Kind.valueOf(fields.get(0)),
                    fields.get(4).replaceFirst("\\.[^./|]*(\\|.*)?$", ""),
                    fields.get(1),
                    fields.get(2).isEmpty() ? null : new PlayerId(fields.get(2)),
                    fields.get(3),
                    paths(fields.get(4), out),
                    paths(fields.get(5), out));
        });
    }

    private static List<Path> paths(String field, Path out) {
        return Stream.of(field.split("\\|"))
                .filter(path -> !path.isEmpty())
                .map(out::resolve)
                .toList();
    }

    private static Stamp missing(Draft draft) {
        return Stamp.of(
                Optional.ofNullable(draft.step().opening().deadline()),
                draft.waiting().stream().map(Wait::players).toList());
    }

    private static Stamp received(PlayerId player, Draft draft) {
        Stream<String> orders = draft.orders().stream()
                .filter(order -> order.player().equals(player))
                .map(order -> order.text() + order.received());
        Stream<String> voidOnes = draft.step().outcome().report().all(Verdict.class).stream()
                .filter(verdict ->
                        verdict.player().equals(player) && !verdict.typed().isEmpty())
                .map(Verdict::typed)
                .sorted();
        return Stamp.of(Stream.concat(orders, voidOnes).toList());
    }
}
