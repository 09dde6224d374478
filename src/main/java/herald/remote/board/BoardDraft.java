package herald.remote.board;

import herald.game.text.Message;
import herald.remote.ItemContent;
import herald.remote.RemoteRefusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jsoup.parser.Parser;

/**
 * An item whose pictures have been uploaded, and which is ready to be sent.
 *
 * @param text the text with its picture tags and its mark
 * @param notes notes on the pictures that the board did not accept
 */
record BoardDraft(BoardForm form, String text, List<Message> notes) {
    private static final Pattern ESCAPES = Pattern.compile("\\[b]\\[/b]|\\[/?nobbc]");

    /** Matches the attachment tags already in a phpBB post. They are replaced, since their numbers are wrong if a picture is refused. */
    private static final Pattern TAG_FOR_PASTING = Pattern.compile("\\[attachment=\\d+][^\\[]*\\[/attachment]");

    private record Uploaded(String name, String id) {
        Placed placed(BoardAccount account, int later) {
            return new Placed(name, account.software().pictureTag(account, id, name, later));
        }
    }

    private record Placed(String name, String tag) {
        boolean isNamedIn(String line) {
            String shown = Parser.unescapeEntities(ESCAPES.matcher(line).replaceAll(""), false);
            return Pattern.compile("(?<![\\w-])" + Pattern.quote(name))
                    .matcher(shown)
                    .find();
        }
    }

    /** Uploads the pictures and builds the draft. A refused picture does not delay the turn; the moderator is told to add it. */
    static BoardDraft of(BoardAccount account, BoardForm blank, ItemContent content) throws RemoteRefusal {
        BoardSoftware software = account.software();
        BoardForm form = blank;
        List<Uploaded> uploaded = new ArrayList<>();
        List<Message> notes = new ArrayList<>();
        for (Path picture : content.pictures()) {
            String name = String.valueOf(picture.getFileName());
            if (!form.has("input[type=file]")) {
                notes.add(Message.of("board.no-files").with("file", picture.toString()));
                continue;
            }
            BoardSoftware.Upload upload = software.upload(account, form, content.mark(), name, read(picture));
            form = upload.form();
            if (upload.id().isEmpty()) {
                notes.add(Message.of("board.picture-left-out")
                        .with("file", picture.toString())
                        .with("words", upload.complaint()));
            } else {
                uploaded.add(new Uploaded(name, upload.id()));
            }
        }
        List<Placed> tags = IntStream.range(0, uploaded.size())
                .mapToObj(i -> uploaded.get(i).placed(account, uploaded.size() - 1 - i))
                .toList();
        return new BoardDraft(form, software.marked(withPictures(content.text(), tags), content.mark()), notes);
    }

    private static byte[] read(Path picture) throws RemoteRefusal {
        try {
            return Files.readAllBytes(picture);
        } catch (IOException unreadable) {
            throw RemoteRefusal.stop(Message.of("board.picture-unreadable").with("file", picture.toString()));
        }
    }

    /** Puts each picture under the first line that names its file, or else at the end. */
    private static String withPictures(String text, List<Placed> pictures) {
        List<Placed> waiting = new ArrayList<>(pictures);
        List<String> lines = new ArrayList<>();
        for (String line : text.strip().lines().toList()) {
            if (!TAG_FOR_PASTING.matcher(line).matches()) {
                lines.add(line);
            }
            waiting.stream()
                    .filter(picture -> picture.isNamedIn(line))
                    .findFirst()
                    .ifPresent(picture -> {
                        lines.add(picture.tag());
                        waiting.remove(picture);
                    });
        }
        waiting.forEach(picture -> lines.add(picture.tag()));
        return String.join("\n", lines);
    }

    BoardDraft saying(String whole) {
        return new BoardDraft(form, whole, notes);
    }

    BoardDraft under(String subject) {
        return new BoardDraft(form.with("subject", subject), text, notes);
    }

    BoardForm filled() {
        return form.with("message", text).sending();
    }
}
