package herald.publish.page;

import herald.engine.history.CampaignInfo;
import herald.game.report.Battle;
import herald.game.report.Entry;
import herald.game.report.Event;
import herald.game.report.Report;
import herald.game.report.Tabulation;
import herald.game.report.Verdict;
import herald.game.text.Amount;
import herald.game.text.ForceId;
import herald.game.text.Link;
import herald.game.text.Message;
import herald.game.text.Narrator;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.text.Value;
import herald.game.text.Words;
import herald.publish.output.FileNames;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Renders values and reports as text. It may be shared between threads. */
public final class ReportFormatter {
    private final CampaignInfo info;
    private final Narrator narrator;
    private final Map<String, String> slugs = new ConcurrentHashMap<>();
    private final Map<String, String> gists = new ConcurrentHashMap<>();
    private final Map<String, String> ownRules = new HashMap<>();
    private final Map<PlayerId, Integer> seats = new HashMap<>();

    public ReportFormatter(CampaignInfo info, Narrator narrator) {
        this.info = info;
        this.narrator = narrator;
        info.ownRules()
                .forEach(rule -> ownRules.merge(rule.id(), rule.text(), (one, other) -> (one + " " + other).strip()));
        info.roster().ids().forEach(player -> seats.put(player, seats.size()));
    }

    public Narrator narrator() {
        return narrator;
    }

    public Text text(@Nullable Value value) {
        if (value == null) {
            return Text.EMPTY;
        }
        List<TextRun> runs = new ArrayList<>();
        narrator.narrate(value, (words, subject) -> runs.add(run(words, subject)));
        return new Text(runs);
    }

    public String plain(Value value) {
        return narrator.text(value);
    }

    /** Returns the name of a player's, place's or force's page, without folder or extension. */
    public String slug(String name) {
        return slugs.computeIfAbsent(name, FileNames::slug);
    }

    /** Sorts players in the order of the Players table. Players who are no longer in the table come last. */
    public Comparator<PlayerId> seating() {
        return Comparator.<PlayerId>comparingInt(player -> seats.getOrDefault(player, seats.size()))
                .thenComparing(Comparator.naturalOrder());
    }

    /** Renders a report's sections. Recaps are left out, since they appear among the {@link #headlines}. */
    public List<Chapter> chapters(Report report) {
        return report
                .keeping(entry -> !(entry instanceof Event event && event.weight() == Event.Weight.RECAP))
                .sections()
                .stream()
                .map(section -> new Chapter(text(section.title()), blocks(section.entries())))
                .toList();
    }

    /** Puts the orders first, in one block for each player. The other entries keep their order. */
    public List<Block> blocks(List<Entry> entries) {
        SortedMap<PlayerId, List<Block.OrderLine>> orders = new TreeMap<>(seating());
        List<Block> others = new ArrayList<>();
        List<Block.Line> events = new ArrayList<>();
        for (Entry entry : entries) {
            if (entry instanceof Verdict verdict) {
                orders.computeIfAbsent(verdict.player(), player -> new ArrayList<>())
                        .add(line(verdict));
            } else if (entry instanceof Event event) {
                events.add(line(event));
            } else {
                flush(events, others);
                others.add(entry instanceof Battle battle ? fight(battle) : grid((Tabulation) entry));
            }
        }
        flush(events, others);
        List<Block> blocks = new ArrayList<>();
        orders.forEach((player, lines) -> blocks.add(new Block.Orders(text(player), List.copyOf(lines))));
        blocks.addAll(others);
        return List.copyOf(blocks);
    }

    public List<Text> headlines(Report report) {
        return report.all(Event.class).stream()
                .filter(event -> event.weight().leads())
                .map(event -> text(event.message()))
                .toList();
    }

    public Block.Line line(Event event) {
        Message whole =
                Message.of("publish.line.event").with("text", event.message()).with("rule", event.rule());
        return new Block.Line(text(event.message()), event.rule(), gist(event.rule()), event.weight(), text(whole));
    }

    public Block.OrderLine line(Verdict verdict) {
        Message whole = Message.of("publish.line", verdict.status())
                .with("reading", verdict.reading())
                .with("outcome", Optional.ofNullable(verdict.outcome()))
                .with("rule", verdict.rule());
        return new Block.OrderLine(
                verdict.typed(),
                text(verdict.reading()),
                verdict.status(),
                text(verdict.outcome()),
                verdict.rule(),
                gist(verdict.rule()),
                text(whole));
    }

    public Block.Fight fight(Battle battle) {
        return new Block.Fight(
                battle.id(),
                text(battle.title()),
                text(battle.place()),
                battle.sides().stream().map(this::army).toList(),
                texts(battle.terms()),
                text(battle.result()));
    }

    public Block.Grid grid(Tabulation table) {
        int width = table.headings().size();
        List<List<Value>> rows = table.rows().stream()
                .map(row -> IntStream.range(0, width)
                        .mapToObj(i -> i < row.size() ? row.get(i) : Words.NONE)
                        .toList())
                .toList();
        List<Boolean> numeric = IntStream.range(0, width)
                .mapToObj(i -> isNumeric(rows.stream().map(row -> row.get(i))))
                .toList();
        return new Block.Grid(
                text(table.title()),
                texts(table.headings()),
                numeric,
                rows.stream().map(this::texts).toList());
    }

    /** Returns the summary of the rule with that number, or blank if there is none. */
    public String gist(String rule) {
        return gists.computeIfAbsent(rule, this::lookUp);
    }

    private String lookUp(String rule) {
        String key = info.rules().name() + ".rule." + rule;
        return !rule.isEmpty() && narrator.knows(key) ? narrator.say(key) : ownRules.getOrDefault(rule, "");
    }

    public List<Text> texts(List<? extends Value> values) {
        return values.stream().map(this::text).toList();
    }

    private static boolean isNumeric(Stream<Value> column) {
        List<Value> filled = column.filter(cell -> !cell.equals(Words.NONE)).toList();
        return !filled.isEmpty() && filled.stream().allMatch(Amount.class::isInstance);
    }

    private Block.Army army(Battle.Side side) {
        Optional<PlayerId> unnamed = Optional.ofNullable(side.player())
                .filter(player -> !plain(side.name()).contains(player.name()));
        Message whole = Message.of("publish.line.army")
                .with("role", side.role())
                .with("name", side.name())
                .with("player", unnamed);
        return new Block.Army(
                text(side.role()), text(side.player()), text(side.name()), texts(side.details()), text(whole));
    }

    private static void flush(List<Block.Line> events, List<Block> blocks) {
        if (!events.isEmpty()) {
            blocks.add(new Block.Events(List.copyOf(events)));
            events.clear();
        }
    }

    private TextRun run(String words, @Nullable Value subject) {
        if (subject instanceof PlayerId player) {
            String colour = info.roster().player(player).colour().hex();
            return new TextRun(words, TextRun.Kind.PLAYER, slug(player.name()), colour);
        }
        if (subject instanceof PlaceId place) {
            return new TextRun(words, TextRun.Kind.PLACE, slug(place.code()), "");
        }
        if (subject instanceof ForceId force) {
            return new TextRun(words, TextRun.Kind.FORCE, slug(force.name()), "");
        }
        return subject instanceof Link link && Link.orWords(link.url()) instanceof Link
                ? new TextRun(words, TextRun.Kind.LINK, link.url(), "")
                : TextRun.words(words);
    }
}
