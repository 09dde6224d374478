package herald.inbox;

import herald.engine.OrderRows;
import herald.game.Step;
import herald.game.table.Common;
import herald.game.table.Faults;
import herald.game.table.Location;
import herald.game.table.Row;
import herald.game.table.TableSpec;
import herald.game.text.Message;
import herald.game.text.Narrator;
import herald.game.text.PlayerId;
import herald.inbox.InboundMessage.Kind;
import herald.inbox.InboundMessage.Line;
import herald.inbox.InboundMessage.Role;
import herald.io.RetryingFiles;
import herald.sheets.Book;
import herald.sheets.FormStamp;
import herald.sheets.SheetReader;
import herald.sheets.UnreadTextCheck;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Reads the spreadsheets that players fill in. A player's own {@code Received} is ignored, since he could backdate it. */
record PlayerForms(Step step, TableSpec sheet, UnreadTextCheck unreadText) {
    static PlayerForms of(ImportContext context, Narrator narrator) {
        TableSpec sheet = context.spec().sheet();
        List<PlayerId> players = context.opening().waiting().stream()
                .flatMap(wait -> wait.players().stream())
                .distinct()
                .toList();
        return new PlayerForms(
                context.step(),
                sheet,
                UnreadTextCheck.of(sheet, context.step(), context.position(), players, narrator));
    }

    /** Reads a form. A form with Herald's stamp must be for the open step, and a second copy of it counts as a revision of the first. */
    InboundMessage read(Path file, Faults faults) {
        Book book = SheetReader.read(file, file.toString(), List.of(sheet), faults);
        unreadText.check(book.unread(), faults);
        FormStamp stamp = book.stamp();
        if (stamp != null && !stamp.step().equals(step.toString())) {
            faults.add(
                    Location.ofFile(file.toString()),
                    Message.of("inbox.form.other-step")
                            .with("made", stamp.step())
                            .with("open", step.toString()));
        }
        return InboundMessage.unsigned(
                String.valueOf(file.getFileName()), Kind.FORM, stamp == null ? "" : stamp.step(), lines(book));
    }

    /** The moderator cannot mend an attachment, so one with faults is left unread and becomes an open question. */
    Optional<List<Line>> readAttached(String extension, byte[] content) throws IOException {
        Path copy = Files.createTempFile("herald-form-", extension);
        try {
            Faults faults = new Faults();
            List<Line> lines = read(Files.write(copy, content), faults).lines();
            return faults.any() || lines.isEmpty() ? Optional.empty() : Optional.of(lines);
        } finally {
            RetryingFiles.tryDelete(copy);
        }
    }

    private List<Line> lines(Book book) {
        List<Line> lines = new ArrayList<>();
        String player = "";
        for (Row row : book.tables().rows(sheet)) {
            player = row.has(Common.PLAYER) ? row.text(Common.PLAYER) : player;
            if (sheet.equals(Common.ORDERS) && row.has(Common.ORDER)) {
                Role role = row.cell(Common.VOID).saysNo() ? Role.ON_FORM : Role.DOUBTFUL;
                PlainLines.add(player.isEmpty() ? "" : player + ":", Role.OWN, lines);
                row.text(Common.ORDER).lines().forEach(order -> PlainLines.add(order, role, lines));
            } else if (!sheet.equals(Common.ORDERS) && OrderRows.isAnswered(sheet, row)) {
                String pairs = sheet.columns().stream()
                        .filter(row::has)
                        .map(column -> column.name() + " = " + row.text(column))
                        .collect(Collectors.joining("; "));
                PlainLines.add("Result: " + pairs, Role.OWN, lines);
            }
        }
        return lines;
    }
}
