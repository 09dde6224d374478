package herald.rules.kingdoms;

import static herald.rules.kingdoms.Kingdoms.MESSAGES;

import herald.game.battle.Role;
import herald.game.table.Cell;
import herald.game.table.Faults;
import herald.game.table.Row;
import herald.game.text.ForceId;
import herald.game.text.Listing;
import herald.game.text.Names;
import herald.game.text.Spelling;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds each detachment's losses in a row of results, whether they share one cell or have columns of their own (K12). */
final class DetachmentLosses {
    private static final Pattern NAME_THEN_POINTS = Pattern.compile(
            "(.*?)[\\s:=]*(?<![\\d.,])(\\d[\\d.,]*k?(?: ?(?:points?|pts?))?)", Pattern.CASE_INSENSITIVE);
    private static final Pattern NOTHING = Pattern.compile("0?|-|none", Pattern.CASE_INSENSITIVE);
    private static final Pattern LOSSES_OF = Pattern.compile(
            "(.*?)(?:['’]s)?\\s*(?:\\b(?:detachment|support|supporter)s?\\s+)?losses", Pattern.CASE_INSENSITIVE);

    private final Engagement battle;
    private final Faults faults;
    private final Map<ForceId, Cell> cells = new HashMap<>();

    private DetachmentLosses(Engagement battle, Faults faults) {
        this.battle = battle;
        this.faults = faults;
    }

    /** Returns the cell that holds each supporting army's losses, for the armies that have one. */
    static Map<ForceId, Cell> read(Engagement battle, Row row, Faults faults) {
        DetachmentLosses losses = new DetachmentLosses(battle, faults);
        losses.readList(row.cell(KingdomsColumns.DETACHMENT_LOSSES), battle.detachments());
        for (String heading : row.header().names()) {
            boolean standard = KingdomsColumns.BATTLES.columns().stream()
                    .anyMatch(column -> Spelling.same(column.name(), heading));
            if (!standard && !row.typed(heading).isBlank()) {
                losses.readColumn(heading, row.typed(heading));
            }
        }
        return losses.cells;
    }

    static boolean isHeadingOfLosses(String heading) {
        return LOSSES_OF.matcher(heading).matches();
    }

    /** Reads a column that the moderator added, which is named after a supporting army or a side. */
    private void readColumn(String heading, Cell cell) {
        Matcher losses = LOSSES_OF.matcher(heading);
        boolean ofLosses = losses.matches();
        String whose = ofLosses ? losses.group(1) : heading;
        Optional<ForceId> army = senders(battle.detachments()).stream()
                .filter(sender ->
                        Spelling.same(sender.name(), whose) || Spelling.same(sender.name() + " losses", heading))
                .findFirst();
        Optional<Role> side = Stream.of(Role.values())
                .filter(role -> Spelling.same(role.name(), whose))
                .findFirst();
        if (army.isPresent()) {
            put(army.get(), cell);
        } else if (ofLosses && (side.isPresent() || whose.isEmpty())) {
            readList(cell, side.map(role -> battle.side(role).detachments()).orElse(battle.detachments()));
        } else if (ofLosses && !NOTHING.matcher(cell.text()).matches()) {
            faults.add(
                    cell.at(),
                    MESSAGES.of("fault.stray-losses").with("heading", heading).with("text", cell.text()));
        }
    }

    /** Reads {@code Second Host 100; Third Host 50}. Where there is one detachment, its name may be left out. */
    private void readList(Cell cell, List<Engagement.Detachment> detachments) {
        List<ForceId> present = senders(detachments);
        Names<ForceId> names = Names.ofForces(MESSAGES.of("kind.detachment"), present);
        for (String item : cell.text().split("\\s*(?:[;\\n]|,(?!\\d{3}\\b))\\s*", -1)) {
            if (NOTHING.matcher(item).matches()) {
                continue;
            }
            Matcher parts = NAME_THEN_POINTS.matcher(item);
            if (!parts.matches() || (parts.group(1).isEmpty() && present.size() != 1)) {
                faults.add(
                        cell.at(),
                        MESSAGES.of("fault.detachments").with("text", item).with("armies", Listing.and(present)));
                continue;
            }
            Optional<ForceId> army = parts.group(1).isEmpty()
                    ? Optional.of(present.get(0))
                    : faults.take(cell.at(), names.find(parts.group(1)));
            army.ifPresent(sender -> put(sender, new Cell(parts.group(2), cell.at())));
        }
    }

    private void put(ForceId army, Cell points) {
        if (cells.put(army, points) != null) {
            faults.add(points.at(), MESSAGES.of("fault.detachment-twice").with("army", army));
        }
    }

    private static List<ForceId> senders(List<Engagement.Detachment> detachments) {
        return detachments.stream().map(detachment -> detachment.from().id()).toList();
    }
}
