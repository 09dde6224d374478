package herald.app;

import herald.game.RuleSet;
import herald.game.table.Faults;
import herald.game.table.Row;
import herald.game.table.Table;
import herald.game.table.TableSpec;
import herald.game.table.Tables;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.Spelling;
import herald.sheets.SheetReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A whole game for the rule set {@code own}, which a new campaign may start from. Its sheets are the CSV files in {@code
 * herald/starters/NAME/}, where {@code sheets.csv} lists them with their guidance.
 *
 * @param playerCounts the numbers of players for which its start is fair
 */
public record StarterGame(String name, List<Integer> playerCounts, int usualPlayers) {
    /** The rule set that plays the starters. */
    public static final String RULES = "own";

    /** A row with this column filled is only for those numbers of players, as in {@code 3 6} or {@code 5+}. */
    private static final String WITH_PLAYERS = "With players";

    private static final String SHEET = "Sheet";

    public static List<StarterGame> all() {
        return read("", "Starters", List.of()).rows().stream()
                .map(row -> new StarterGame(
                        row.typed("Starter").text(),
                        words(row, "Players").map(Integer::valueOf).toList(),
                        Integer.parseInt(row.typed("Usual").text())))
                .toList();
    }

    /** Returns the starter that the options name, if any, and refuses options that conflict with it. */
    static Optional<StarterGame> chosen(RuleSet rules, NewOptions options) {
        if (options.starter().isEmpty()) {
            return Optional.empty();
        } else if (!rules.name().equals(RULES)) {
            throw RefusedException.badArgument(Message.of("starters.other-rules"));
        } else if (options.blank()) {
            throw RefusedException.badArgument(Message.of("starters.blank"));
        }
        return Optional.of(all().stream()
                .filter(game -> Spelling.same(game.name(), options.starter()))
                .findFirst()
                .orElseThrow(() -> RefusedException.badArgument(unknown(options.starter()))));
    }

    private static Message unknown(String name) {
        List<Message> entries = all().stream()
                .map(game -> Message.of("starters.entry")
                        .with("name", game.name())
                        .with("summary", Message.of("starters." + game.name() + ".summary"))
                        .with("counts", game.counts()))
                .toList();
        return Message.of("starters.unknown")
                .with("text", name)
                .with("starters", Listing.of(Listing.Joint.NONE, entries));
    }

    public Message title() {
        return Message.of("starters." + name + ".title");
    }

    private Listing counts() {
        return Listing.ofWords(
                Listing.Joint.OR, playerCounts.stream().map(String::valueOf).toList());
    }

    /** The set-up for that many players, or for the usual number. */
    Tables tables(RuleSet rules, @Nullable Integer wanted) {
        int players = Objects.requireNonNullElse(wanted, usualPlayers);
        if (!playerCounts.contains(players)) {
            throw RefusedException.badArgument(Message.of("starters.players")
                    .with("title", title())
                    .with("counts", counts())
                    .with("why", Message.of("starters." + name + ".limit")));
        }
        return new Tables(sheets().stream()
                .map(row -> forPlayers(
                        read(name + "/", row.typed(SHEET).text(), rules.schema().allTables()), players))
                .toList());
    }

    /** Returns the guidance text at the top of each sheet, by sheet name. */
    Map<String, String> guidance() {
        return sheets().stream()
                .collect(Collectors.toMap(
                        row -> row.typed(SHEET).text(),
                        row -> row.typed("Guidance").text()));
    }

    private List<Row> sheets() {
        return read(name + "/", "Sheets", List.of()).rows();
    }

    private static Table forPlayers(Table table, int players) {
        List<String> headings = new ArrayList<>(table.header().names());
        headings.remove(WITH_PLAYERS);
        return Table.of(
                table.name(),
                headings,
                table.rows().stream()
                        .filter(row -> row.typed(WITH_PLAYERS).isBlank()
                                || words(row, WITH_PLAYERS).anyMatch(count -> covers(count, players)))
                        .map(row -> headings.stream()
                                .map(heading -> row.typed(heading).text())
                                .toList())
                        .toList());
    }

    private static boolean covers(String count, int players) {
        int number = Integer.parseInt(count.replace("+", ""));
        return count.endsWith("+") ? players >= number : players == number;
    }

    private static Stream<String> words(Row row, String heading) {
        return Stream.of(row.typed(heading).text().split(" "));
    }

    private static Table read(String folder, String sheet, List<TableSpec> specs) {
        String file = "/herald/starters/" + folder + Spelling.slug(sheet) + ".csv";
        // Only a grid needs its spec, since it has no headings. Any other sheet has them in its first line.
        List<TableSpec> grid = specs.stream()
                .filter(spec ->
                        spec.role() == TableSpec.Role.GRID && spec.name().equals(sheet))
                .toList();
        try (InputStream in = Objects.requireNonNull(StarterGame.class.getResourceAsStream(file), file)) {
            return SheetReader.csv(in.readAllBytes(), sheet, file, grid, new Faults())
                    .tables()
                    .all()
                    .get(0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
