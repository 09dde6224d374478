package herald.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import herald.testing.Folder;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScheduleTest {
    private static final ZoneId LONDON = ZoneId.of("Europe/London");

    /** The clocks go forward on Sunday 28 March 2027. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        5 days                          | 2027-03-25T20:00 | 2027-03-30T20:00
        five days a step                | 2027-03-01T20:00 | 2027-03-06T20:00
        48 hours                        | 2027-03-27T20:00 | 2027-03-29T21:00
        2 weeks at 9pm                  | 2027-03-01T08:15 | 2027-03-15T21:00
        a week                          | 2027-03-01T08:15 | 2027-03-08T08:15
        Tuesday, Friday and Sunday nights | 2027-03-27T10:00 | 2027-03-28T23:59
        Tue, Fri, Sun 21:00             | 2027-03-02T20:00 | 2027-03-05T21:00
        Tuesdays 12:30 am               | 2027-03-02T00:31 | 2027-03-09T00:30
        """)
    void aStepFallsDueInTheCampaignsOwnTime(String schedule, LocalDateTime opened, LocalDateTime due) {
        assertThat(Schedule.parse(schedule)
                        .orElseThrow()
                        .due(opened.atZone(LONDON).toInstant(), LONDON))
                .contains(due.atZone(LONDON).toInstant());
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "soon", "0 days", "5", "Tuesday 25:00", "5 days or Friday"})
    void whatIsNoScheduleIsRefused(String text) {
        assertThat(Schedule.parse(text)).isEmpty();
    }

    @Test
    void aDeadlineIsFixedWhenItsStepOpensAndOnlyTheTableMovesIt(@TempDir Path work) {
        Folder shire = Folder.shire(work).settings("Time zone,london", "Schedule,orders: 2 days");
        assertThat(shire.publish().ok().said()).contains("due Wednesday 3 March 2027, 20:00 GMT");
        shire.settings("Time zone,Europe/London", "Schedule,none");
        assertThat(shire.publish("--now", "2027-03-02 09:00").ok().said())
                .contains("due Wednesday 3 March 2027, 20:00 GMT");
        shire.write("campaign/deadlines.csv", "Turn,Step,Time\n1,orders,2027-04-01 18:00");
        assertThat(shire.publish().ok().said()).contains("due Thursday 1 April 2027, 18:00 BST");
        assertThat(shire.publish("--close-step=turn-001/orders").ok().said())
                .contains("Open: Turn 2 (turn-002/orders).");
    }
}
