package herald.cli;

import static org.assertj.core.api.Assertions.assertThat;

import herald.testing.Folder;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SortedMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PublishTest {
    @TempDir
    Path work;

    private Folder shire;

    @BeforeEach
    void aCampaign() {
        shire = Folder.shire(work);
    }

    @Test
    void aCompleteStepClosesAndTheNextSheetIsMade() {
        String said =
                shire.orders(1, "Red,claim Moor", "Blue,pass").publish().ok().said();
        assertThat(said)
                .contains(
                        "turn-001/orders.csv",
                        "Closed Turn 1",
                        "Waiting for orders from Red and Blue",
                        "Saturday 6 March 2027, 20:00");
        assertThat(shire.output("moderator/turn-001/orders/holdings.csv")).contains("Moor,Red");
        assertThat(shire.root().resolve("turn-002/orders.xlsx")).exists();
    }

    @Test
    void anIncompleteStepWaitsUntilTheDeadlineIsDeclaredPast() {
        assertThat(shire.orders(1, "Red,claim Moor").publish().ok().said())
                .contains("Waiting for orders from Blue.")
                .doesNotContain("Closed");
        assertThat(shire.publish("--close").ok().said()).contains("Closed Turn 1");
        assertThat(shire.command("status").ok().said()).contains("Blue has missed 1 turn.");
    }

    @Test
    void publishingAgainChangesNoByteEvenWithCloseAndAtAnotherTime() {
        shire.orders(1, "Red,claim Moor").writing("publish", "--close").ok();
        SortedMap<String, String> before = Folder.snapshot(work);
        shire.writing("publish", "--close", "--now", "2027-06-01T00:00").ok();
        assertThat(Folder.snapshot(work)).isEqualTo(before);
    }

    @Test
    void closeStepClosesAStepThatNobodyAnsweredAndOnlyOnce() {
        shire.publish().ok();
        assertThat(shire.publish("--close-step", "turn-1/orders").ok().said()).contains("Closed Turn 1");
        assertThat(shire.publish("--close-step", "turn-001/orders").ok().said()).doesNotContain("Closed");
        shire.publish("--close-step", "turn-001/summer").exits(2);
    }

    @Test
    void closeTakesDefaultsForAMissingSheetBeforeTheLast() {
        assertThat(shire.orders(3, "Red,claim Moor").publish("--close").ok().said())
                .contains("Closed Turn 1", "Closed Turn 3", "Open: Turn 4");
    }

    @Test
    void faultsAreListedTogetherWithTheirCellsAndNothingIsWritten() {
        shire.orders(1, "Red,claim Moor", "Blue,pass").orders(2, "Red,claim Neath", "Bleu,claim Vale");
        SortedMap<String, String> before = Folder.snapshot(work);
        assertThat(shire.publish().exits(1).said())
                .contains("turn-002/orders.csv, B2: there is no place called \"Neath\". Did you mean Heath?")
                .contains("turn-002/orders.csv, A3: there is no player called \"Bleu\". Did you mean Blue?");
        assertThat(Folder.snapshot(work)).isEqualTo(before);
    }

    @Test
    void anOrderThatIsStruckOutNeedNotBeReadable() {
        shire.orders(1, "Red,claim Atlantis,,no such place", "Red,claim Moor", "Blue,pass")
                .publish()
                .ok();
        assertThat(shire.output("moderator/turn-001/orders/holdings.csv")).contains("Moor,Red");
    }

    @Test
    void ordersCountByReceivedAndLateOnesAreVoidIfTheSettingSaysSo() {
        shire.settings("Late orders,void").publish().ok();
        shire.orders(
                        1,
                        "Red,claim Vale,2027-03-03 10:00",
                        "Red,claim Moor,2027-03-02 10:00",
                        "Blue,claim Wood,2027-03-06 20:01")
                .publish("--close")
                .ok();
        assertThat(shire.output("moderator/turn-001/orders/holdings.csv"))
                .contains("Vale,Red")
                .doesNotContain("Moor", "Wood");
    }

    @Test
    void aSettingFromALaterTurnLeavesOldTurnsAlone() {
        shire.orders(1, "Red,claim Moor", "Red,claim Vale", "Blue,pass")
                .publish()
                .ok();
        shire.settings("Second order,first counts,2")
                .orders(2, "Red,claim Wood", "Red,claim Downs", "Blue,pass")
                .publish()
                .ok();
        assertThat(shire.output("moderator/turn-002/orders/holdings.csv"))
                .contains("Vale", "Wood")
                .doesNotContain("Moor", "Downs");
    }

    @Test
    void aStraySpreadsheetAndASecondAnsweredCopyAreFaults() throws IOException {
        shire.orders(1, "Red,claim Moor").write("turn-001/orders (1).csv", "Player,Order\n");
        assertThat(shire.publish().exits(1).said()).contains("turn-001/orders (1).csv: Herald would not read");
        Files.delete(shire.root().resolve("turn-001/orders (1).csv"));
        shire.write("turn-001/Orders.CSV", "Player,Order\nBlue,pass");
        assertThat(shire.publish().exits(1).said()).contains("also answered in");
    }

    @Test
    void foldersAndFilesAreFoundHoweverTheyAreSpeltAndImportsAreReadToo() {
        shire.write("Turn-1/ORDERS.csv", "Player,Order\nRed,claim Moor")
                .write("Turn-1/orders.import-1.csv", "Player,Order\nBlue,pass")
                .write("Turn-1/~$orders.xlsx", "lock");
        assertThat(shire.publish().ok().said()).contains("Closed Turn 1");
    }

    @Test
    void anUntouchedFormFollowsTheSetUpButOneThatWasSavedIsLeftAlone() throws IOException {
        shire.publish().ok();
        Path form = shire.root().resolve("turn-001/orders.xlsx");
        byte[] first = Files.readAllBytes(form);
        shire.write("campaign/players.csv", "Player\nRed\nBlue\nGreen")
                .publish()
                .ok();
        assertThat(Files.readAllBytes(form)).isNotEqualTo(first);

        try (org.apache.poi.ss.usermodel.Workbook book =
                        org.apache.poi.ss.usermodel.WorkbookFactory.create(new ByteArrayInputStream(first));
                OutputStream out = Files.newOutputStream(form)) {
            book.setActiveSheet(1);
            book.write(out);
        }
        byte[] saved = Files.readAllBytes(form);
        shire.write("campaign/players.csv", "Player\nRed\nBlue\nGold").publish().ok();
        assertThat(Files.readAllBytes(form)).isEqualTo(saved);
    }

    @Test
    void oneCampaignThatFailsDoesNotStopTheOthers() {
        shire.orders(1, "Red,pass", "Blue,pass");
        assertThat(shire.publish(work.resolve("nowhere").toString()).exits(1).said())
                .contains("there is no such folder", "Closed Turn 1");
    }

    @Test
    void aPersonIsAskedBeforeAStepIsClosed() {
        shire.orders(1, "Red,claim Moor", "Blue,pass");
        String[] args = {"publish", shire.root().toString(), "--only=moderator", "--out=" + work.resolve("output")};
        assertThat(shire.typing("no\n", args).ok().said())
                .contains("About to close Turn 1", "Red: 1 order", "saved", "Nothing was changed");
        assertThat(shire.root().resolve("ledger")).doesNotExist();
        assertThat(shire.typing("y\n", args).ok().said()).contains("Closed Turn 1");
    }

    @Test
    void checkPreviewsAndRecordsNothing() {
        shire.orders(1, "Red,claim Moor", "Red,claim Vale");
        SortedMap<String, String> before = Folder.snapshot(shire.root());
        assertThat(shire.writing("check").ok().said())
                .contains("Will be void: Red, \"claim Moor\"", "Waiting for orders from Blue");
        assertThat(Folder.snapshot(shire.root())).isEqualTo(before);
        assertThat(shire.output("preview/index.html")).contains("Vale");
    }

    @Test
    void statusShowsNoOrderNotEvenAFaultyOne() {
        assertThat(shire.orders(1, "Red,claim Moor").command("status").ok().said())
                .contains("from Blue")
                .doesNotContain("Moor");
        assertThat(shire.orders(1, "Red,claim Noor").command("status").exits(1).said())
                .contains("orders.csv, B2")
                .doesNotContain("Moo");
    }

    @Test
    void wrongUsageIsExitTwo() {
        shire.typing(null, "publish").exits(2);
        assertThat(shire.typing(null, "pubish", "x").exits(2).said()).contains("publish");
        shire.publish("--now", "some day").exits(2);
        shire.command("publish", "--only", "posters").exits(2);
        new Folder(work, "fresh").command("new", "--rules", "chess").exits(2);
        assertThat(shire.typing(null, "--help").ok().said())
                .contains("Examples:", "reopen")
                .isEqualTo(shire.typing(null, "-h").ok().said());
    }
}
