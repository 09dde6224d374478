package herald.game.board;

import herald.game.table.Cell;
import herald.game.table.Common;
import herald.game.table.Faults;
import herald.game.table.Row;
import herald.game.table.Table;
import herald.game.table.Tables;
import herald.game.table.UniqueNames;
import herald.game.text.Message;
import herald.game.text.Names;
import herald.game.text.PlayerId;
import herald.game.text.Spelling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The players, in the order of their table. */
public final class Roster {
    private final Map<PlayerId, Player> players = new LinkedHashMap<>();
    private final List<PlayerId> ids;
    private final Names<PlayerId> names;

    /** The players who have left, each with the name that is under {@code Handed to}. */
    private final Map<PlayerId, String> leavers = new HashMap<>();

    public Roster(List<Player> players) {
        players.forEach(player -> this.players.put(player.id(), player));
        ids = List.copyOf(this.players.keySet());
        names = new Names<>(Message.of("common.kind.player"), ids, id -> List.of(id.name()));
    }

    /** Reads the Players table, with each one's faction from the column {@code Faction} if there is one. */
    public static Roster read(Tables tables, Faults faults) {
        Table table = tables.get(Common.PLAYERS);
        Map<Row, Colour> chosen = new HashMap<>();
        for (Row row : table.rows()) {
            row.cell(Common.COLOUR)
                    .filled()
                    .flatMap(cell -> faults.take(cell.at(), Colour.read(cell.text())))
                    // A side called Blue should not be drawn red.
                    .or(() -> Colour.read(row.text(Common.PLAYER)).found())
                    .ifPresent(colour -> chosen.put(row, colour));
        }
        List<Colour> taken = new ArrayList<>(chosen.values());
        UniqueNames seen = new UniqueNames(faults);
        List<Player> players = new ArrayList<>();
        for (Row row : table.rows()) {
            Cell name = row.cell(Common.PLAYER);
            if (!seen.add(name)) {
                continue;
            }
            Colour colour = chosen.get(row);
            if (colour == null) {
                colour = Palette.next(taken);
                taken.add(colour);
            }
            players.add(new Player(
                    new PlayerId(name.text()), colour, row.typed("Faction").text()));
        }
        if (players.isEmpty()) {
            faults.add(table.at(), Message.of("common.players.none"));
        }
        Roster roster = new Roster(players);
        table.rows().stream().filter(row -> row.has(Common.HANDED_TO)).forEach(row -> roster.readLeaver(row, faults));
        return roster;
    }

    private void readLeaver(Row row, Faults faults) {
        PlayerId player = new PlayerId(row.text(Common.PLAYER));
        Cell heir = row.cell(Common.HANDED_TO);
        if (names.lookUp(heir.text()).isEmpty() && !heir.saysNobody() && !Spelling.same(heir.text(), "neutral")) {
            faults.add(heir.at(), Message.of("common.players.bad-heir").with("text", heir.text()));
        } else if (!Spelling.same(heir.text(), player.name())) {
            leavers.put(player, heir.text());
        }
    }

    /** Whether the player has left the campaign. His side sends no orders and cannot win, but it still defends itself. */
    public boolean hasLeft(PlayerId id) {
        return leavers.containsKey(id);
    }

    /** The players who have not left. */
    public List<PlayerId> playing() {
        return ids.stream().filter(id -> !hasLeft(id)).toList();
    }

    /** Returns the player to whom a leaver's side has been handed, perhaps through others who have left since. */
    public Optional<PlayerId> heirOf(PlayerId leaver) {
        Optional<PlayerId> heir = Optional.of(leaver);
        for (int i = 0; i < leavers.size(); i++) {
            heir = heir.flatMap(id -> hasLeft(id) ? names.lookUp(leavers.getOrDefault(id, "")) : Optional.of(id));
        }
        return heir.filter(id -> hasLeft(leaver) && !hasLeft(id));
    }

    public List<Player> players() {
        return List.copyOf(players.values());
    }

    public List<PlayerId> ids() {
        return ids;
    }

    public Names<PlayerId> names() {
        return names;
    }

    public boolean has(PlayerId id) {
        return players.containsKey(id);
    }

    /** Finds a player. An old report may name a player who has since been removed from Players, and he is then drawn grey. */
    public Player player(PlayerId id) {
        Player player = players.get(id);
        return player == null ? new Player(id, new Colour(0x8c8c8c), "") : player;
    }
}
