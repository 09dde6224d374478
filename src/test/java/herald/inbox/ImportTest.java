package herald.inbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import herald.game.table.Common;
import herald.game.table.Faults;
import herald.sheets.SheetReader;
import herald.testing.Folder;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ImportTest {
    @TempDir
    Path work;

    private Folder shire;

    @BeforeEach
    void aCampaignWithHandles() {
        shire = Folder.shire(work)
                .write(
                        "campaign/players.csv",
                        "Player,Handles\nRed,\"ann, ann@example.org, Zoë, gm\"\nBlue,\"bob, Борис, gm\"");
        shire.publish().ok();
    }

    private static String post(int id, String author, int day, String body) {
        return "<div id='p" + id + "' class='post'><p class='author'><strong>" + author
                + "</strong><time datetime='2027-03-0" + day + "T10:00:00+00:00'></time></p><div class='content'>"
                + body + "</div></div>";
    }

    private Folder.Run imported(String name, String text, String... options) {
        return imported(name, text.getBytes(UTF_8), options);
    }

    private Folder.Run imported(String name, byte[] bytes, String... options) {
        shire.write("../" + name, bytes);
        return shire.command(
                "import",
                Stream.concat(Stream.of(work.resolve(name).toString()), Stream.of(options))
                        .toArray(String[]::new));
    }

    private List<String> rows(String sheet) {
        return SheetReader.read(shire.root().resolve(sheet), sheet, List.of(Common.ORDERS), new Faults())
                .tables()
                .rows(Common.ORDERS)
                .stream()
                .map(row -> (row.text(Common.PLAYER) + ": " + row.text(Common.ORDER) + " " + row.text(Common.RECEIVED))
                        .strip())
                .toList();
    }

    private List<String> rows() {
        return rows("turn-001/orders.import-1.xlsx");
    }

    @Test
    void aThreadBecomesRowsThatPlayAndASecondImportAddsNothing() {
        String page = post(1, "ann", 2, "Good luck!<br>claim Moor")
                + post(2, "BOB", 3, "<blockquote>claim Moor</blockquote>claim Wood; done");
        assertThat(imported("thread.html", page).ok().said())
                .contains("Red: 1 line", "3 rows, and 1 on its Skipped sheet");
        assertThat(rows())
                .containsExactly(
                        "Red: claim Moor 2027-03-02T10:00:00Z",
                        "Blue: claim Wood 2027-03-03T10:00:00Z",
                        "Blue: done 2027-03-03T10:00:00Z");
        SortedMap<String, String> before = Folder.snapshot(shire.root());
        imported("saved again.html", page).ok();
        assertThat(Folder.snapshot(shire.root())).isEqualTo(before);
        assertThat(shire.publish("--now", "2027-03-04T00:00").ok().said()).contains("Closed Turn 1");

        imported("thread.html", page + post(3, "ann", 5, "claim Vale")).ok();
        assertThat(rows("turn-002/orders.import-1.xlsx")).containsExactly("Red: claim Vale 2027-03-05T10:00:00Z");
    }

    @Test
    void noPartOfAnOrderIsTakenForAHeading() {
        shire = new Folder(work, "europe")
                .write("campaign/settings.csv", "Setting,Value\nRules,diplomacy\nMap,standard\nFirst step,fall");
        shire.publish().ok();
        String said = imported("paste.txt", """
                        France:
                        Fall 1901 orders:
                        A Par -> Bur
                        F Bre: holds
                        A Mar - Spa (retreats: Gas > Pie)
                        Retreats: A Par - Gas
                        Germany:
                        A Mun H; retreats: Ruh > Tyr
                        Retreats: A Ber - Pru; F Kie - Hol
                        If dislodged:
                        F Kie - Hel
                        Moves:
                        F Kie - Den
                        """).ok().said();
        assertThat(rows("turn-001/fall.import-1.xlsx"))
                .containsExactly(
                        "France: A Par -> Bur",
                        "France: F Bre: holds",
                        "France: A Mar - Spa (retreats: Gas > Pie)",
                        "France: Retreats: A Par - Gas",
                        "Germany: A Mun H; retreats: Ruh > Tyr",
                        "Germany: If dislodged: F Kie - Hel",
                        "Germany: F Kie - Den");
        assertThat(said).contains("\"Retreats: A Ber - Pru; F Kie - Hol\". It may be meant");
    }

    @Test
    void whatIsDoubtfulIsFlaggedAndNeverGuessed() {
        String page = post(1, "stranger", 2, "claim Moor") + post(2, "ann", 2, "claim Mooor<br>Blue:<br>claim Vale")
                + post(3, "gm", 2, "claim Heath<br>Orders for Blue<br>claim Wood")
                + "<div class='pagination'><a>1</a><a>3</a></div>";
        assertThat(imported("thread.html", page).ok().said())
                .contains(
                        "stranger is in no player's Handles",
                        "\"claim Mooor\". It may be meant",
                        "given for Blue",
                        "\"claim Heath\". It is not clear whose",
                        "the thread has 3 pages");
        assertThat(rows()).containsExactly("Blue: claim Wood 2027-03-02T10:00:00Z");
    }

    @Test
    void aTimeWithNoZoneIsLeftBlankUnlessTheModeratorNamesOne() throws IOException {
        String page = post(1, "ann", 2, "claim Moor").replace("+00:00", "");
        assertThat(imported("thread.html", page).ok().said()).contains("names no zone");
        assertThat(rows()).containsExactly("Red: claim Moor");
        Files.delete(shire.root().resolve("turn-001/orders.import-1.xlsx"));
        imported("thread.html", page, "--zone", "Europe/Berlin").ok();
        assertThat(rows()).containsExactly("Red: claim Moor 2027-03-02T09:00:00Z");
    }

    @Test
    void aPostEditedSinceTheLastImportAddsItsNewLinesAndFlagsTheLostOnes() {
        imported("thread.html", post(1, "ann", 2, "claim Moor<br>done")).ok();
        assertThat(imported("thread.html", post(1, "ann", 2, "claim Vale<br>done"))
                        .ok()
                        .said())
                .contains("\"claim Moor\". It was imported before");
        assertThat(rows("turn-001/orders.import-2.xlsx")).containsExactly("Red: claim Vale 2027-03-02T10:00:00Z");
    }

    @ParameterizedTest
    @CsvSource({"amends,Moor", "replaces,Vale"})
    void aLaterMessageAmendsOrReplacesByTheSetting(String setting, String claimed) {
        shire.settings("Second order,first counts", "Later message," + setting);
        imported("page2.html", post(2, "ann", 3, "claim Vale") + post(3, "ann", 4, "done"))
                .ok();
        imported("page1.html", post(1, "ann", 2, "claim Moor")).ok();
        shire.publish("--close").ok();
        assertThat(shire.output("moderator/turn-001/orders/holdings.csv")).contains(claimed + ",Red");
    }

    @Test
    void pagesInOtherCharsetsAreRead() {
        imported(
                        "a.html",
                        ("<meta charset=windows-1251>" + post(1, "Борис", 2, "claim Moor"))
                                .getBytes(Charset.forName("windows-1251")))
                .ok();
        imported("b.html", post(2, "Zoë", 2, "claim Vale").getBytes(Charset.forName("windows-1252")))
                .ok();
        assertThat(shire.publish().ok().said()).contains("Closed Turn 1");
    }

    @Test
    void mailIsReadWithoutItsQuotationsAndSignature() {
        imported("plain.eml", """
            From: =?iso-8859-1?Q?Ann=E9?= <ANN@example.org>
            Date: Tue, 2 Mar 2027 11:00:00 +0100 (CET)
            Content-Type: text/plain; charset=iso-8859-1; format=flowed
            Content-Transfer-Encoding: quoted-printable

            claim=20
            Mo=
            or
            > claim Wood
            --=20
            claim Vale
            """).ok();
        assertThat(rows()).containsExactly("Red: claim Moor 2027-03-02T10:00:00Z");
    }

    @Test
    void htmlMailShowsWhatIsStruckOutAndAnAttachedFormSpeaksOnlyForItsSender() {
        String said = imported("rich.eml", """
            From: ann@example.org
            Date: Tue, 2 Mar 2027 10:00:00 +0000
            Content-Type: multipart/mixed; boundary=a

            --a
            Content-Type: multipart/alternative; boundary=b

            --b
            Content-Type: text/plain

            claim Vale
            claim Moor
            --b
            Content-Type: text/html

            <p style="text-decoration: line-through">claim Vale</p><p>claim Moor</p><div id="divRplyFwdMsg">From: gm</div><p>claim Heath</p>
            --b--
            --a
            Content-Type: text/csv
            Content-Disposition: attachment; filename="orders.csv"

            Player,Order,Received
            Red,done,2020-01-01
            Blue,claim Wood,
            --a--
            """).ok().said();
        assertThat(rows()).containsExactly("Red: claim Moor 2027-03-02T10:00:00Z", "Red: done 2027-03-02T10:00:00Z");
        assertThat(said).contains("given for Blue");
    }

    @Test
    void aFormForTwoPlayersNeedsItsSenderNamed() {
        String form = "Player,Order,Received\nRed,claim Moor,2020-01-01\nBlue,pass,";
        assertThat(imported("form.csv", form).ok().said()).contains("--from");
        imported("form.csv", form, "--from", "ann").ok();
        assertThat(rows("turn-001/orders.import-2.xlsx")).containsExactly("Red: claim Moor");
    }

    @Test
    void pastedChatGoesByItsHeadings() {
        imported("chat.txt", """
            ## Red
            - **claim Moor**
            ~~claim Vale~~
            [quote=bob]claim Wood[/quote]
            kibitzer — Today at 10:31
            claim Heath
            [02/03/2027, 10:32] bob: claim Downs
            Lurker:
            claim Marsh
            """).ok();
        assertThat(rows()).containsExactly("Red: claim Moor", "Blue: claim Downs");
    }

    @Test
    void whatIsNoMessageGetsAClearFault() {
        assertThat(imported("login.html", "<html><body>Please log in</body></html>")
                        .exits(1)
                        .said())
                .contains("login.html: this page holds no posts");
        assertThat(imported("orders.msg", new byte[] {1, 0, 2, 0, 0}).exits(1).said())
                .contains("orders.msg: this is no saved page");
        assertThat(imported("empty.eml", "").exits(1).said()).contains("empty.eml: this cannot be read as a mail");
    }
}
