package herald.cli;

import static org.assertj.core.api.Assertions.assertThat;

import herald.campaign.RuleSets;
import herald.game.RuleSet;
import herald.testing.Folder;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MenuTest {
    @TempDir
    Path work;

    @Test
    void aDroppedFolderIsChosenAtOnceAndRememberedNextTime() {
        Folder shire = Folder.shire(work).orders(1, "Red,claim Moor", "Blue,pass");
        String said = shire.typing("3\n0\n", shire.root().toString()).ok().said();
        assertThat(said)
                .contains("Publish: the deadline has passed", "Closed Turn 1", "Opening ")
                .doesNotContain("Which campaign?");
        assertThat(shire.typing("").ok().said()).contains("Which campaign?", "1  shire");
    }

    @Test
    void aCampaignCanBeStartedWithoutACommandLine() {
        int landgrab = RuleSets.all().stream().map(RuleSet::name).toList().indexOf("landgrab") + 1;
        new Folder(work, "none")
                .typing("nonsense\n1\n" + landgrab + "\n1\nMy war\n\n7\n0\n")
                .ok();
        assertThat(Folder.snapshot(work.resolve("input/My war")))
                .containsKeys("campaign.xlsx", "dice.key", "turn-001/orders.xlsx", "turn-001/rulings.xlsx");
    }
}
