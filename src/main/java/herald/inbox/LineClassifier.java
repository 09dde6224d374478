package herald.inbox;

import herald.game.battle.ResultLine;
import herald.game.order.Likeness;
import herald.game.text.PlayerId;
import herald.inbox.HeadingReader.Heading;
import herald.inbox.HeadingReader.Speaker;
import herald.inbox.InboundMessage.Kind;
import herald.inbox.InboundMessage.Line;
import herald.inbox.InboundMessage.Role;
import herald.inbox.Submission.Authority;
import herald.inbox.Submission.Item;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides for each line of a message which player it is for, and whether it is an order, a result or chatter. */
final class LineClassifier {

    private final ImportContext context;
    private final OrderLikeness likeness;
    private final HeadingReader headings;

    LineClassifier(ImportContext context, OrderLikeness likeness) {
        this.context = context;
        this.likeness = likeness;
        headings = new HeadingReader(context, likeness);
    }

    /** Splits a message into submissions. A known sender gets one even if it is empty, since an edit may have removed all his orders. */
    List<Submission> classify(InboundMessage message) {
        List<PlayerId> allowed = speaksFor(message);
        MessageWalk walk = new MessageWalk(message.kind(), allowed);
        joined(Quotations.mark(context.ownPosts().mark(message.lines())), message.kind())
                .forEach(walk::read);
        List<Submission> submissions = new ArrayList<>();
        walk.items.forEach((who, own) -> {
            InboundMessage part = who.time().isEmpty() ? message : message.sentAt(who.time());
            submissions.add(new Submission(
                    part,
                    who.player(),
                    authority(message, who.player(), allowed),
                    context.times().of(part),
                    List.copyOf(own)));
        });
        return submissions;
    }

    /** Reads one message from top to bottom, and tracks what the headings so far mean for the next line. */
    private final class MessageWalk {
        private final Kind kind;
        private final Map<Speaker, List<Item>> items = new LinkedHashMap<>();
        private Speaker speaker;
        private String leadIn = "";
        private boolean underBareHandle;
        private boolean notForNow;

        MessageWalk(Kind kind, List<PlayerId> allowed) {
            this.kind = kind;
            if (kind == Kind.SIGNED) {
                allowed.forEach(player -> items.put(new Speaker(player, ""), new ArrayList<>()));
            }
            speaker = new Speaker(allowed.size() == 1 ? allowed.get(0) : null, "");
        }

        void read(Line line) {
            Optional<Submission.Kind> unread = kindWithoutReading(line);
            if (unread.isPresent()) {
                speakersItems().add(new Item(line.text(), unread.get()));
            } else if (line.role() != Role.APPENDED) {
                readAfterHeading(takeHeading(line.text()), line.role());
            } else if (likeness.of(line.text(), speaker.player()) != Likeness.CHATTER) {
                speakersItems().add(new Item(line.text(), Submission.Kind.APPENDED));
            }
        }

        /** Notes the heading with which the line begins, if it has one, and returns the rest of the line. */
        private String takeHeading(String text) {
            Optional<Heading> heading = headings.read(text, kind, speaker);
            if (heading.isPresent()) {
                underBareHandle =
                        kind == Kind.PASTED && !context.handles().of(text).isEmpty();
            } else if (underBareHandle && headings.mayBeBareName(text, speaker.player())) {
                heading = Optional.of(new Heading(new Speaker(null, ""), ""));
            }
            if (heading.isPresent() || text.endsWith(":")) {
                notForNow = headings.isNotForNow(text);
            }
            if (heading.isEmpty()) {
                return text;
            }
            speaker = heading.get().speaker();
            leadIn = "";
            return heading.get().rest().startsWith(">") ? "" : heading.get().rest();
        }

        private void readAfterHeading(String text, Role role) {
            if (text.endsWith(":")) {
                leadIn = headings.opensWithLeadIn(text, speaker.player()) ? text : "";
                addParts(text, role);
            } else if (!leadIn.isEmpty() && likeness.of(leadIn + " " + text, speaker.player()) == Likeness.ORDER) {
                // The lead-in has been understood, so there is nothing to ask about it.
                speakersItems().remove(new Item(leadIn, Submission.Kind.NEARLY));
                addParts(leadIn + " " + text, role);
            } else if (!text.isEmpty()) {
                addParts(text, notForNow ? Role.DOUBTFUL : role);
            }
        }

        private void addParts(String text, Role role) {
            for (String part : parts(text, speaker.player())) {
                add(new Item(part, kind(likeness.of(part, speaker.player()), role)), speakersItems());
            }
        }

        private List<Item> speakersItems() {
            return items.computeIfAbsent(speaker, any -> new ArrayList<>());
        }
    }

    private static Optional<Submission.Kind> kindWithoutReading(Line line) {
        return switch (line.role()) {
            case STRUCK -> Optional.of(Submission.Kind.STRUCK);
            case ATTACHMENT -> Optional.of(Submission.Kind.ATTACHMENT);
            case HARMLESS_ATTACHMENT -> Optional.of(Submission.Kind.HARMLESS_ATTACHMENT);
            case APPENDED ->
                OrderLikeness.isTooLong(line.text()) ? Optional.of(Submission.Kind.CHATTER) : Optional.empty();
            case OWN, ON_FORM, QUOTED, DOUBTFUL ->
                OrderLikeness.isTooLong(line.text()) ? Optional.of(Submission.Kind.TOO_LONG) : Optional.empty();
        };
    }

    private static Submission.Kind kind(Likeness likeness, Role role) {
        if (likeness == Likeness.CHATTER && role != Role.ON_FORM) {
            return Submission.Kind.CHATTER;
        }
        if (role == Role.DOUBTFUL) {
            return Submission.Kind.DOUBTFUL;
        }
        return likeness == Likeness.ORDER ? Submission.Kind.READABLE : Submission.Kind.NEARLY;
    }

    /** Doubtful orders that follow each other are joined, so that one answer settles a whole forwarded mail. */
    private void add(Item item, List<Item> items) {
        int last = items.size() - 1;
        if (item.kind() == Submission.Kind.DOUBTFUL
                && context.spec().takesOrders()
                && last >= 0
                && items.get(last).kind() == item.kind()
                && !OrderLikeness.isTooLong(items.get(last).text())) {
            items.set(last, new Item(items.get(last).text() + "\n" + item.text(), item.kind()));
        } else {
            items.add(item);
        }
    }

    private List<PlayerId> speaksFor(InboundMessage message) {
        PlayerId vouchedFor = context.from();
        if (message.kind() == Kind.SIGNED) {
            return message.handles().stream()
                    .map(context.handles()::of)
                    .filter(players -> !players.isEmpty())
                    .findFirst()
                    .orElse(List.of());
        }
        if (vouchedFor != null || message.kind() == Kind.PASTED) {
            return vouchedFor == null ? context.handles().everyone() : List.of(vouchedFor);
        }
        List<PlayerId> named = message.lines().stream()
                .flatMap(line -> context.handles().heading(line.text()).stream())
                .distinct()
                .toList();
        return named.size() == 1 ? named : List.of();
    }

    private Authority authority(InboundMessage message, @Nullable PlayerId player, List<PlayerId> allowed) {
        if (allowed.isEmpty()) {
            return message.kind() == Kind.FORM ? Authority.WHOSE_FORM : Authority.STRANGER;
        }
        if (player == null) {
            return Authority.WHOSE;
        }
        if (!allowed.contains(player)) {
            return Authority.NOT_HIS;
        }
        boolean nameOnly = message.kind() == Kind.SIGNED
                && context.handles().of(message.sender()).isEmpty();
        return nameOnly ? Authority.NAME_ONLY : Authority.CONFIRMED;
    }

    /** A line is split at its semicolons if it cannot be read whole and each part can. */
    private List<String> parts(String text, @Nullable PlayerId speaker) {
        List<String> parts = Stream.of(text.split(";"))
                .map(String::strip)
                .filter(part -> !part.isEmpty())
                .toList();
        return parts.size() > 1
                        && likeness.of(text, speaker) != Likeness.ORDER
                        && !headings.opensWithLeadIn(text, speaker)
                        && parts.stream().allMatch(part -> likeness.of(part, speaker) == Likeness.ORDER)
                ? parts
                : List.of(text);
    }

    /** Drops the quotations, and joins the lines of a wrapped result, and a chat's name and time. */
    private List<Line> joined(List<Line> lines, Kind kind) {
        List<Line> joined = new ArrayList<>();
        for (Line line : lines) {
            if (line.role() == Role.QUOTED || line.text().equals("—")) {
                continue;
            }
            Line last = joined.isEmpty() ? line : joined.get(joined.size() - 1);
            boolean goesOn = !joined.isEmpty()
                    && last.role() == line.role()
                    && !OrderLikeness.isTooLong(last.text())
                    && ResultLine.opens(last.text())
                    && !ResultLine.opens(line.text())
                    && (line.text().contains("=") || last.text().matches(".*[=,]"));
            Optional<String> timed = kind == Kind.PASTED && !joined.isEmpty()
                    ? headings.joinedWithTime(last.text(), line.text())
                    : Optional.empty();
            if (timed.isPresent()) {
                joined.set(joined.size() - 1, new Line(timed.get(), last.role()));
            } else if (goesOn) {
                joined.set(joined.size() - 1, new Line(last.text() + " " + line.text(), line.role()));
            } else {
                joined.add(line);
            }
        }
        return joined;
    }
}
