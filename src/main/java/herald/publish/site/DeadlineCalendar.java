package herald.publish.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import herald.engine.history.Chronicle;
import herald.engine.history.Correction;
import herald.engine.history.Opening;
import herald.game.Step;
import herald.game.text.Message;
import herald.game.text.Narrator;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The campaign's deadlines as an iCalendar file (RFC 5545). */
final class DeadlineCalendar {
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("uuuuMMdd'T'HHmmss'Z'", Locale.ROOT).withZone(ZoneOffset.UTC);
    private static final int LINE_OCTETS = 75;

    /**
     * Each correction raises the sequence number of later deadlines by this much. Undoing a step loses the ledger's count of how often its
     * deadline moved, so the new sequence must start well above any such count.
     */
    private static final int SEQUENCES_PER_CORRECTION = 100;

    private final Chronicle chronicle;
    private final Narrator narrator;
    private final CampaignIds ids;

    DeadlineCalendar(Chronicle chronicle, Narrator narrator) {
        this.chronicle = chronicle;
        this.narrator = narrator;
        ids = new CampaignIds(chronicle);
    }

    /**
     * Returns the file's text, or empty if there never was a deadline. Past deadlines are kept, since subscribed calendars would otherwise
     * lose them. The deadline of an undone step is marked as cancelled.
     */
    Optional<String> calendar() {
        Map<Step, List<String>> events = new LinkedHashMap<>();
        for (Correction correction : chronicle.corrections()) {
            int sequence = SEQUENCES_PER_CORRECTION * correction.number() - 1;
            correction.replaced().forEach(old -> add(events, old.opening(), sequence, correction.made(), "CANCELLED"));
        }
        chronicle
                .openings()
                .forEach(opening -> add(events, opening, sequence(opening), opening.revised(), "CONFIRMED"));
        if (events.isEmpty()) {
            return Optional.empty();
        }
        List<String> lines = new ArrayList<>(List.of(
                "BEGIN:VCALENDAR",
                "VERSION:2.0",
                "PRODID:-//Herald//Deadlines//EN",
                "X-WR-CALNAME:" + escaped(chronicle.info().title())));
        events.values().forEach(lines::addAll);
        lines.add("END:VCALENDAR");
        return Optional.of(lines.stream().map(DeadlineCalendar::folded).collect(Collectors.joining()));
    }

    private int sequence(Opening opening) {
        long corrections = chronicle.corrections().stream()
                .filter(correction -> !correction.made().isAfter(opening.revised()))
                .count();
        return SEQUENCES_PER_CORRECTION * (int) corrections + opening.deadlineMoves();
    }

    private void add(Map<Step, List<String>> events, Opening opening, int sequence, Instant revised, String status) {
        Instant deadline = opening.deadline();
        if (deadline == null || opening.waiting().isEmpty()) {
            return;
        }
        String summary = escaped(narrator.text(Message.of("site.calendar.due")
                .with("campaign", chronicle.info().title())
                .with("step", opening.title())));
        events.put(
                opening.step(),
                List.of(
                        "BEGIN:VEVENT",
                        "UID:" + ids.ofDeadline(opening.step()),
                        "DTSTAMP:" + TIME.format(revised),
                        "SEQUENCE:" + sequence,
                        "STATUS:" + status,
                        "DTSTART:" + TIME.format(deadline),
                        "SUMMARY:" + summary,
                        "TRANSP:TRANSPARENT",
                        "BEGIN:VALARM",
                        "ACTION:DISPLAY",
                        "TRIGGER:-P1D",
                        "DESCRIPTION:" + summary,
                        "END:VALARM",
                        "END:VEVENT"));
    }

    private static String escaped(String text) {
        return text.replaceAll("[\\\\;,]", "\\\\$0").replaceAll("\\R", "\\\\n").replaceAll("\\p{Cntrl}", " ");
    }

    /** Folds a long line. The limit of 75 counts bytes, but a line may break only between characters. */
    private static String folded(String line) {

        StringBuilder folded = new StringBuilder();
        int octets = 0;
        for (int character : line.codePoints().toArray()) {
            int size = Character.toString(character).getBytes(UTF_8).length;
            if (octets + size > LINE_OCTETS) {
                folded.append("\r\n ");
                octets = 1;
            }
            folded.appendCodePoint(character);
            octets += size;
        }
        return folded.append("\r\n").toString();
    }
}
