package herald.inbox;

import herald.game.order.Likeness;
import herald.game.text.PlayerId;
import herald.game.text.Spelling;
import herald.inbox.InboundMessage.Line;
import herald.inbox.InboundMessage.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the responses to a Google or Microsoft form, one message in each row. The sender is the address that the form
 * recorded. A form that records none is trusted as a player's own spreadsheet is.
 *
 * @param time the column of the time of sending
 * @param address the column of the sender's address, or -1
 * @param edited the column of the time of the last change, or -1
 * @param firstAnswer the first column that can hold an answer
 */
record FormResponses(List<String> headings, int time, int address, int edited, int firstAnswer) {
    private static final Set<String> TIMESTAMP = Set.of(
            "timestamp",
            "zeitstempel",
            "horodateur",
            "marcatemporal",
            "informazionicronologiche",
            "tijdstempel",
            "carimbodedatahora");
    private static final Pattern ADDRESS = Pattern.compile("(?i).{0,20}(e-?mail|user ?name|nutzername|correo).{0,20}");
    private static final Pattern TIME = Pattern.compile("\\d+[/.-]\\d+[/.-]\\d.*");
    private static final Pattern FOR_ORDERS = Pattern.compile("(?is).*\\b(orders?|moves?|retreats?|builds?)\\b.*");
    private static final Pattern FOR_TALK =
            Pattern.compile("(?is).*\\b(comments?|messages?|press|notes?|anything|remarks?|questions?)\\b.*");
    private static final Pattern UPLOAD = Pattern.compile("https://(drive\\.google|[\\w-]+\\.sharepoint)\\.com/.*");

    /** Recognises a sheet of responses. Microsoft's first columns are found by position, because their headings are localised. */
    static Optional<FormResponses> in(List<List<String>> rows) {
        List<String> headings = rows.get(0);
        if (TIMESTAMP.contains(Spelling.key(headings.get(0)))) {
            int address = IntStream.range(1, headings.size())
                    .filter(column -> ADDRESS.matcher(headings.get(column)).matches())
                    .findFirst()
                    .orElse(-1);
            return Optional.of(new FormResponses(headings, 0, address, -1, 1));
        }
        boolean microsoft = headings.size() > 5
                && Spelling.same(headings.get(0), "ID")
                && rows.stream()
                        .skip(1)
                        .allMatch(row -> TIME.matcher(row.get(2)).matches());
        return microsoft
                ? Optional.of(new FormResponses(headings, 2, 3, headings.indexOf("Last modified time"), 5))
                : Optional.empty();
    }

    InboundMessage message(String file, List<String> row, Handles handles, OrderLikeness likeness) {
        String sender = address >= 0 ? row.get(address) : "";
        boolean anonymous = sender.isEmpty() || (firstAnswer > 1 && !sender.contains("@"));
        List<Line> lines = new ArrayList<>();
        PlayerId player = null;
        for (int column = firstAnswer; column < row.size(); column++) {
            String answer = row.get(column);
            if (column == address || column == edited || answer.isEmpty()) {
                continue;
            }
            Optional<PlayerId> named = handles.find(answer).found();
            if (player == null && named.isPresent()) {
                player = named.get();
                lines.add(0, new Line(player.name() + ":", Role.OWN));
            } else if (named.isEmpty()) {
                lines.addAll(lines(headings.get(column), answer, player, likeness));
            }
        }
        return new InboundMessage(
                file,
                anonymous ? InboundMessage.Kind.FORM : InboundMessage.Kind.SIGNED,
                anonymous ? List.of() : List.of(sender),
                row.get(time),
                row.get(time),
                edited < 0 ? "" : row.get(edited),
                lines,
                FileClock.NONE);
    }

    /** Turns an answer into lines. The question may be the start of the order, as "A Paris" is when its answer is "holds". */
    private static List<Line> lines(String question, String answer, @Nullable PlayerId player, OrderLikeness likeness) {
        if (UPLOAD.matcher(answer).matches()) {
            return List.of(new Line(answer, Role.ATTACHMENT));
        }
        List<Line> lines = PlainLines.of(answer);
        boolean forOrders = FOR_ORDERS.matcher(question).matches();
        if (FOR_TALK.matcher(question).matches()) {
            return lines.stream()
                    .map(line -> line.changing(Role.OWN, Role.DOUBTFUL))
                    .toList();
        }
        if (lines.size() != 1 || likeness.of(lines.get(0).text(), player) == Likeness.ORDER) {
            return lines;
        }
        List<Line> whole = new ArrayList<>();
        PlainLines.add(question + " " + lines.get(0).text(), lines.get(0).role(), whole);
        if (whole.stream().anyMatch(line -> likeness.of(line.text(), player) == Likeness.ORDER)
                || (!forOrders && likeness.of(question, player) == Likeness.NEARLY)) {
            return whole;
        }
        return forOrders ? List.of(lines.get(0).changing(Role.OWN, Role.ON_FORM)) : lines;
    }
}
