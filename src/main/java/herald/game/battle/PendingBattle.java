package herald.game.battle;

import herald.game.Form;
import herald.game.Wait;
import herald.game.report.Audience;
import herald.game.report.Battle;
import herald.game.table.Column;
import herald.game.table.TableSpec;
import herald.game.text.Message;
import herald.game.text.Names;
import herald.game.text.PlaceId;
import herald.game.text.Value;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A battle that awaits its result. Its place has a blank id if it is fought nowhere on a map. */
public record PendingBattle(PlaceId place, Contender attacker, Contender defender) {
    /** The id that the {@code Battle} column and dice labels use, such as {@code Harim: Bohemond v Kerbogha}. */
    public String id() {
        return (place.code().isEmpty() ? "" : place.code() + ": ") + attacker.spelt() + " v " + defender.spelt();
    }

    public Contender side(Role role) {
        return role == Role.ATTACKER ? attacker : defender;
    }

    public Message title() {
        return about("battle.title");
    }

    /** The battle as a public entry of a report, or with no result as a notice. */
    public Battle entry(List<Battle.Side> sides, List<Message> terms, @Nullable Message result) {
        return new Battle(id(), title(), place, sides, terms, result, Audience.PUBLIC);
    }

    /** Returns the sentence that announces that the battle is postponed to the next turn. */
    public Message carriedOver() {
        return about("battle.carried-over");
    }

    /** The wait for the result. A battle has no default, so the step cannot close without it. */
    public Wait awaited() {
        return new Wait(
                Stream.of(attacker.player(), defender.player()).distinct().toList(), about("battle.wait"), false);
    }

    /** The battle's row of the form, with the sides filled in and a drop-down for the winner. */
    public Form.Line line(List<Value> hints, List<String> otherWinners, Form.Field... more) {
        List<String> winners = Stream.of(
                        List.of(attacker.spelt(), defender.spelt()),
                        otherWinners,
                        List.of(BattleSheet.DICE, BattleSheet.CARRIED_OVER))
                .flatMap(List::stream)
                .toList();
        Stream<Form.Field> common = Stream.of(
                Form.Field.filled(BattleSheet.BATTLE, id()),
                Form.Field.filled(BattleSheet.ATTACKER, attacker.spelt()),
                Form.Field.filled(BattleSheet.DEFENDER, defender.spelt()),
                Form.Field.offering(BattleSheet.WINNER, winners));
        return new Form.Line(
                null,
                List.copyOf(hints),
                "",
                Stream.concat(common, Stream.of(more)).toList());
    }

    /** Returns the sentence of a notice that asks for the result, in the line format that the importer reads. */
    public Message howToReport(TableSpec sheet) {
        return howToReport(sheet, List.of());
    }

    /** Returns the sentence that asks for the result, leaving out the columns that cannot apply to this battle. */
    public Message howToReport(TableSpec sheet, Collection<Column> needless) {
        List<Column> asked = sheet.columns().stream()
                .filter(column -> !needless.contains(column))
                .toList();
        return Message.of("battle.how-to-report")
                .with("line", ResultLine.blank(id(), new TableSpec(sheet.name(), sheet.role(), sheet.key(), asked)));
    }

    /**
     * Finds the side that the text names. It tries the army's whole name, then its player's name or its role, and then
     * an abbreviation.
     */
    Optional<Role> named(String text) {
        List<Role> roles = List.of(Role.values());
        Message kind = Message.of("common.kind.force");
        Names<Role> armies = new Names<>(kind, roles, role -> side(role).names());
        Names<Role> others =
                new Names<>(kind, roles, role -> List.of(side(role).player().name(), role.name()));
        String bare = text.replaceFirst("(?i)^(the )?(garrison|militia) (of|at|in) |('s)? (garrison|militia)$", "");
        return armies.lookUp(text)
                .or(() -> others.lookUp(text))
                .or(() -> armies.find(bare).found());
    }

    private Message about(String key) {
        return Message.of(key)
                .with("place", place)
                .with("attacker", attacker.shown())
                .with("defender", defender.shown());
    }
}
