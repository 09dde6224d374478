package herald.fuzz;

import herald.engine.Umpire;
import herald.game.table.Common;
import herald.game.table.Faults;
import herald.inbox.Handles;
import herald.inbox.HeraldPosts;
import herald.inbox.ImportContext;
import herald.inbox.Inbox;
import herald.inbox.SentTimes;
import herald.testing.Game;
import herald.testing.Openings;
import herald.testing.Rehearsal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A rehearsal, then any kind of file that import reads. */
final class InboxTarget implements Target {
    private static final String POST =
            "<html><div id='p1' class='post'><p class='author'><strong>%s</strong> » Tue Mar 02, 2027 10:00 am</p><div class='content'>%s<br><s>x</s><blockquote>y</blockquote><a href='http://x'>http://x</a></div></div>All times are UTC+01:00";
    private static final String MAIL =
            "From: %s <a@example.org>\nDate: Tue, 2 Mar 2027 10:00:00 +0000\nContent-Type: multipart/mixed; boundary=b\n\n--b\nContent-Type: text/plain; charset=utf-8; format=flowed\nContent-Transfer-Encoding: quoted-printable\n\n%s\n--b\nContent-Disposition: attachment; filename=a.csv\n\nPlayer,Order\n,done\n--b--";
    private static final String PASTE = "[10:00] %s:\n[quote]x[/quote][b]%s[/b] ~~y~~";
    private static final String COPY =
            "Posts: 1\nPost by %s » Tue Mar 02, 2027 10:00 am\nx wrote:\n%s\nTop\nAll times are UTC+01:00";
    private static final String PROFILE =
            "%s\nNewbie\nPosts: 1\n#1\nToday at 10:00 AM\n%s\nQuote\nPage 1 of 2\nCurrent time: 03-14-2027, 09:00";
    private static final String JSON =
            "{\"messages\":[{\"id\":\"1\",\"timestamp\":\"2027-03-02T10:00:00Z\",\"author\":{\"name\":\"%s\"},\"content\":\"%s\"}]}";
    private static final String CHANNEL =
            "=".repeat(62) + "\nGuild: a\nChannel: b\n\n[3/2/2027 10:00 AM] %s\n%s\n\n{Attachments}\nhttp://x/a.png\n";
    private static final String PRINT =
            "<table><td><hr size=1><strong>x</strong> - %s - <strong>03-02-2027</strong>%s<hr size=1>";
    private static final String MBOX = "From a Tue Mar  2 10:00:00 2027\n" + MAIL;
    private static final String RESPONSES = "Timestamp,Username,Side,Orders\n3/2/2027 10:00,,%s,\"%s\"";

    private final Scratch scratch = new Scratch();

    @Override
    public Stream<String> seeds() {
        return Rehearsals.seeds(rehearsal -> rehearsal.sheet().rows().stream()
                .limit(1)
                .flatMap(row -> {
                    String player =
                            rehearsal.game().referee().roster().ids().get(0).name();
                    String said = row.has(Common.ORDER)
                            ? row.text(Common.ORDER)
                            : "Result: "
                                    + row.header().names().stream()
                                            .map(name -> name + " = "
                                                    + row.typed(name).text())
                                            .collect(Collectors.joining("; "));
                    return Stream.of(POST, MAIL, PASTE, COPY, PROFILE, JSON, CHANNEL, PRINT, MBOX, RESPONSES)
                            .map(form -> form.formatted(player, said));
                }));
    }

    @Override
    public void read(String input) {
        Rehearsals.in(input, (rehearsal, text) -> {
            try {
                Game game = rehearsal.game();
                Inbox.read(
                                List.of(scratch.write(text.startsWith("Timestamp") ? "saved.csv" : "saved", text)),
                                context(rehearsal),
                                game.narrator(),
                                new Faults())
                        .tables(game.narrator());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    private static ImportContext context(Rehearsal rehearsal) {
        Game game = rehearsal.game();
        Umpire.OpenStep open = rehearsal.open();
        return new ImportContext(
                Openings.of(
                        game.step(),
                        game.referee().title(game.step()),
                        Instant.EPOCH,
                        null,
                        open.notices(),
                        open.waiting(),
                        ""),
                rehearsal.spec(),
                open.position(),
                List.of(),
                List.of(),
                Set.of(),
                true,
                new HeraldPosts(
                        Path.of("no output"),
                        "war",
                        List.of(),
                        List.of(),
                        game.referee().title(game.step()),
                        game.narrator()),
                new Handles(
                        rehearsal.setUp().rows(Common.PLAYERS), game.referee().roster()),
                null,
                new SentTimes("", ZoneOffset.UTC, null, null),
                false,
                ZoneOffset.UTC);
    }
}
