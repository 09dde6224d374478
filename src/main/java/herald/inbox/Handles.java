package herald.inbox;

import herald.game.board.Roster;
import herald.game.table.Common;
import herald.game.table.Row;
import herald.game.text.PlayerId;
import herald.game.text.Reading;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The forum names and mail addresses that may send each player's orders. */
public final class Handles {
    private static final Pattern HEADING = Pattern.compile(
            "(?i)[#=\\[*_ ]{0,6}(?:orders? (?:for|of|from) |as )?(.{1,80}?)(?:['’]s? orders| orders)?[#=\\]*_: ]{0,6}");

    private final Map<String, List<PlayerId>> players = new HashMap<>();
    private final Roster roster;

    public Handles(List<Row> rows, Roster roster) {
        this.roster = roster;
        for (Row row : rows) {
            roster.names()
                    .lookUp(row.text(Common.PLAYER))
                    .ifPresent(player -> row.cell(Common.HANDLES)
                            .list()
                            .forEach(handle -> players.computeIfAbsent(key(handle.text()), any -> new ArrayList<>())
                                    .add(player)));
        }
    }

    /** Normalises a handle. Punctuation is kept, because {@code bo.b} and {@code bob} are different people. */
    private static String key(String handle) {
        String name = Normalizer.normalize(handle.strip(), Normalizer.Form.NFC);
        return name.substring(name.startsWith("@") ? 1 : 0).toLowerCase(Locale.ROOT);
    }

    /** The players that this handle speaks for. A proxy's handle has several. */
    List<PlayerId> of(String handle) {
        return players.getOrDefault(key(handle), List.of()).stream().distinct().toList();
    }

    /** Finds a player by his name, or by a handle that only he has. */
    public Reading<PlayerId> find(String name) {
        Reading<PlayerId> named = roster.names().exactly(name);
        return named.found().isEmpty() && of(name).size() == 1 ? Reading.of(of(name).get(0)) : named;
    }

    /** The player whom a line such as "France:" or "Orders for France" introduces. */
    Optional<PlayerId> heading(String line) {
        // Most lines are not headings, so this uses lookUp: a failed search with a "Did you mean" would be slow.
        Matcher heading = HEADING.matcher(line);
        return line.length() > 100 || !heading.matches()
                ? Optional.empty()
                : lookUp(heading.group(1)).or(() -> lookUp(line));
    }

    private Optional<PlayerId> lookUp(String name) {
        return roster.names()
                .lookUp(name)
                .or(() -> Optional.of(of(name)).filter(own -> own.size() == 1).map(own -> own.get(0)));
    }

    List<PlayerId> everyone() {
        return roster.ids();
    }
}
