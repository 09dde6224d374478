package herald.campaign;

import herald.fuzz.Target;
import herald.game.text.Moment;
import herald.game.text.Narrator;
import herald.sheets.Times;
import herald.testing.Folder;
import herald.wording.WordingFiles;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Stream;

/** Text read as a date and as a schedule of deadlines, for the fuzzer. */
public final class TimesTarget implements Target {
    private static final ZoneId ZONE = ZoneId.of("Europe/London");
    private static final Narrator NARRATOR = new Narrator(WordingFiles.packed());

    @Override
    public Stream<String> seeds() {
        return Stream.of(
                "2027-03-28T01:30:00+01:00",
                "Tue, 2 Mar 2027 10:00:00 -0500 (EST)",
                "3/4/27 9:05 pm",
                "March 3rd, 2027 at noon UTC+2",
                "46000.5",
                "+999999999-12-31T23:59:59Z",
                "2 weeks at 9pm",
                "Tue, Fri and Sunday nights 21:00",
                "999 hours",
                "«1 »",
                "« »1");
    }

    @Override
    public void read(String input) {
        for (String order : List.of("", "day first", "month first")) {
            new Times(ZONE, order).read(input).found().ifPresent(time -> NARRATOR.text(new Moment(time)));
        }
        Schedule.parse(input).ifPresent(schedule -> schedule.due(Instant.parse(Folder.NOW), ZONE));
    }
}
