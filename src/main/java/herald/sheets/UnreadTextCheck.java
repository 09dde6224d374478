package herald.sheets;

import herald.engine.OpenQuestions;
import herald.game.Position;
import herald.game.Step;
import herald.game.order.Likeness;
import herald.game.table.Cell;
import herald.game.table.Column;
import herald.game.table.Common;
import herald.game.table.Faults;
import herald.game.table.TableSpec;
import herald.game.text.Message;
import herald.game.text.Narrator;
import herald.game.text.PlayerId;
import herald.game.text.Spelling;
import herald.wording.WordingFiles;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Stops the run at text that Herald does not read but that may be meant to count. Any unknown heading stops it, since
 * {@code Cancelled}, {@code Secret} and {@code Order 2} cannot all be foreseen. Other text stops it only if it looks like
 * an answer or, in a comment, like a change to one.
 */
public record UnreadTextCheck(Supplier<Set<String>> hintKeys, BiPredicate<UnreadText.Kind, String> looksLikeAnswer) {
    private static final Pattern OWN_NAME = Pattern.compile(
            "(my-|gm-|moderators?-)?(notes?|comments?|remarks?|memo|info|read-?me|about|scratch)(-.*)?|row|nr");
    private static final Pattern CHANGE = Pattern.compile(
            "\\b(cancel|withdr|retract|revok|void|ignor|disregard|delet|scrap|supersed|replac|instead|chang|amend|wrong"
                    + "|secret|privat|hidden|hide|late\\b|not\\b|\\w+n['’]t\\b)",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern RULING = Pattern.compile("(?i)(set|move|add|remove) ");
    private static final Pattern DIGIT = Pattern.compile("\\d");

    /** The check for a sheet of rulings or of dice, whose forms have no hints. */
    public static UnreadTextCheck of(TableSpec spec) {
        return spec.equals(Common.RULINGS)
                ? new UnreadTextCheck(
                        Set::of, (kind, line) -> RULING.matcher(line).lookingAt())
                : new UnreadTextCheck(Set::of, UnreadTextCheck::looksLikeResult);
    }

    /** The check for a step's own sheets. The position supplies the headings of the form's hints, and recognises orders. */
    public static UnreadTextCheck of(
            TableSpec spec, Step step, Position position, List<PlayerId> players, Narrator narrator) {
        // A form may have been made before the moderator changed the wording.
        Narrator packed = new Narrator(WordingFiles.packed());
        Supplier<Set<String>> hintKeys = () -> Stream.concat(
                        OpenQuestions.COLUMNS.stream().map(Column::name),
                        position.ask(step).hints().stream()
                                .flatMap(hint -> Stream.of(narrator, packed)
                                        .map(wording -> FormSheet.hintHeading(hint, spec, wording))))
                .map(Spelling::key)
                .collect(Collectors.toSet());
        if (!spec.equals(Common.ORDERS)) {
            return new UnreadTextCheck(hintKeys, UnreadTextCheck::looksLikeResult);
        }
        return new UnreadTextCheck(
                hintKeys,
                (kind, line) -> players.stream().noneMatch(player -> Spelling.same(player.name(), line))
                        && players.stream()
                                .map(player -> position.likeness(step, player, line))
                                .anyMatch(likeness -> likeness == Likeness.ORDER
                                        || (likeness == Likeness.NEARLY && kind == UnreadText.Kind.COMMENT)));
    }

    /** Whether a column or sheet is named as the moderator's own, such as {@code Comment} or {@code _paid}. */
    static boolean isOwn(String name) {
        return name.startsWith("_")
                || name.equals("#")
                || OWN_NAME.matcher(Spelling.slug(name)).matches();
    }

    /** Adds a fault for each text that may be meant to count. */
    public void check(List<UnreadText> unread, Faults faults) {
        boolean anyHeading = unread.stream().anyMatch(text -> text.kind() == UnreadText.Kind.HEADING);
        Set<String> hints = anyHeading ? hintKeys.get() : Set.of();
        for (UnreadText text : unread) {
            Cell cell = text.cell();
            if (text.kind() == UnreadText.Kind.HEADING ? !hints.contains(Spelling.key(cell.text())) : matters(text)) {
                Message cause = Message.of("sheets.unread", text.kind());
                faults.add(cell.at(), cause.with("text", cell.text().replace('\n', ' ')));
            }
        }
    }

    private boolean matters(UnreadText unread) {
        String text = unread.cell().text();
        // A line may begin with its player, as in "France: A Par - Bur".
        return (unread.kind() == UnreadText.Kind.COMMENT && CHANGE.matcher(text).find())
                || text.lines()
                        .flatMap(line -> Stream.of(line, line.substring(line.indexOf(':') + 1)))
                        .map(String::strip)
                        .distinct()
                        .anyMatch(line -> !line.isEmpty() && looksLikeAnswer.test(unread.kind(), line));
    }

    /**
     * Whether the text may be a result or a die roll. These are mostly numbers, but nearby titles and battle ids are too, so only a digit
     * in a comment or a bare number on another sheet counts.
     */
    private static boolean looksLikeResult(UnreadText.Kind kind, String line) {
        return kind == UnreadText.Kind.COMMENT
                ? DIGIT.matcher(line).find()
                : kind == UnreadText.Kind.OTHER_SHEET
                        && Cell.number(line).found().isPresent();
    }
}
