package herald.publish.site;

import herald.engine.history.CampaignInfo;
import herald.engine.simulation.RuleUse;
import herald.engine.simulation.Simulation;
import herald.engine.simulation.SimulationFault;
import herald.engine.simulation.SimulationSummary;
import herald.engine.simulation.ValueRange;
import herald.game.OwnRule;
import herald.game.report.Figure;
import herald.game.text.Amount;
import herald.game.text.Message;
import herald.game.text.Narrator;
import herald.game.text.Value;
import herald.publish.context.RuleGist;
import herald.publish.page.ReportFormatter;
import herald.publish.template.Templates;
import herald.wording.TemplateFolders;
import herald.wording.WordingFiles;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The page that shows the moderator a simulation's results. It is separate from the archive, since it shows secrets. */
public final class SimulationPage {
    private static final int MOST_BARS = 12;
    private static final int MOST_SHEET_ROWS = 60;
    private static final String PLAIN = "var(--gold)";

    /** One bar, whose length is from 0 to 100. */
    record Bar(String label, String colour, double length, String amount) {}

    record Bars(String title, List<Bar> bars) {}

    record Stop(String at, String cause, String when, List<String> sheet) {}

    record Usage(String id, String text, String at, boolean order, long used, long voided) {}

    record Range(String name, String start, String least, String most, int runaways) {}

    record Simulated(
            String title,
            String lede,
            List<String> findings,
            List<Stop> stops,
            List<Bars> outcomes,
            List<Bars> runaways,
            List<FigureCharts.Chart> charts,
            List<Usage> rules,
            List<RuleGist> uncited,
            List<Range> values) {}

    private final Simulation simulation;
    private final SimulationSummary summary;
    private final CampaignInfo info;
    private final int firstTurn;
    private final TemplateFolders folders;
    private final Narrator narrator;

    public SimulationPage(SimulationSummary summary, CampaignInfo info, int firstTurn, TemplateFolders folders) {
        this.simulation = summary.simulation();
        this.summary = summary;
        this.info = info;
        this.firstTurn = firstTurn;
        this.folders = folders;
        narrator = info.narrator(new WordingFiles(folders));
    }

    /** Renders the page with the built-in template, so that an error in the moderator's copy cannot hide the findings. */
    public String html(Message lede) {
        Simulated page = new Simulated(
                info.title(),
                narrator.text(lede),
                summary.sentences().stream().map(narrator::text).toList(),
                simulation.stoppages().stream().map(this::stop).toList(),
                simulation.lengths().isEmpty() ? List.of() : List.of(lengths(), wins()),
                simulation.runaways().stream().map(this::growth).toList(),
                charts(),
                simulation.ownRules().stream().map(this::usage).toList(),
                RuleGist.builtIn(info.rules().name(), folders, narrator).stream()
                        .filter(gist -> !simulation.use().isCited(gist.number()))
                        .toList(),
                simulation.values().stream().map(this::range).toList());
        return Templates.html(TemplateFolders.PACKED, narrator).render("site/simulation.ftlh", page);
    }

    private Stop stop(Simulation.Stoppage stoppage) {
        SimulationFault first = stoppage.first();
        List<String> sheet = first.sheet().lines().stream()
                .limit(MOST_SHEET_ROWS)
                .map(line -> line.stream().filter(cell -> !cell.isEmpty()).collect(Collectors.joining(" | ")))
                .toList();
        return new Stop(
                first.fault().at().toString(),
                narrator.text(first.fault().cause()),
                narrator.text(stoppage.when()),
                sheet);
    }

    private Bars lengths() {
        List<Integer> lengths = simulation.lengths();
        int shortest = lengths.get(0);
        int longest = lengths.get(lengths.size() - 1);
        int width = (longest - shortest) / MOST_BARS + 1;
        List<Bar> bars = new ArrayList<>();
        for (int from = shortest; from <= longest; from += width) {
            int least = from;
            int count = (int) lengths.stream()
                    .filter(turns -> turns >= least && turns < least + width)
                    .count();
            Message label =
                    Message.of(width == 1 || from == longest ? "simulate.page.turns" : "simulate.page.turns-between");
            bars.add(bar(label.with("from", from).with("to", Math.min(longest, from + width - 1)), PLAIN, count));
        }
        if (simulation.unfinished() > 0) {
            bars.add(bar(Message.of("simulate.page.unfinished"), "var(--faint)", simulation.unfinished()));
        }
        return scaled(Message.of("simulate.page.length"), bars);
    }

    private Bars wins() {
        List<Bar> bars = info.roster().players().stream()
                .sorted(Comparator.comparingInt(player -> -simulation.wins(player.id())))
                .map(player -> bar(player.id(), player.colour().hex(), simulation.wins(player.id())))
                .collect(Collectors.toCollection(ArrayList::new));
        if (simulation.unwon() > 0) {
            bars.add(bar(Message.of("simulate.page.nobody"), "var(--faint)", simulation.unwon()));
        }
        return scaled(Message.of("simulate.page.wins"), bars);
    }

    private Bars growth(ValueRange range) {
        int turns = range.farthest().size() - 1;
        int stride = turns / MOST_BARS + 1;
        List<Bar> bars = IntStream.rangeClosed(0, turns)
                .filter(played -> (turns - played) % stride == 0)
                .mapToObj(played -> bar(
                        played == 0
                                ? Message.of("site.charts.start")
                                : Message.of("site.turn").with("turn", firstTurn + played - 1),
                        "var(--bad)",
                        range.farthest().get(played)))
                .toList();
        return scaled(
                Message.of("simulate.page.growth")
                        .with("name", SimulationSummary.name(range))
                        .with("seed", Long.toString(range.seed())),
                bars);
    }

    private Bar bar(Value label, String colour, double amount) {
        return new Bar(narrator.text(label), colour, Math.abs(amount), new Amount(amount).spelt());
    }

    private Bars scaled(Message title, List<Bar> bars) {
        double longest = bars.stream().mapToDouble(Bar::length).reduce(1, Math::max);
        return new Bars(
                narrator.text(title),
                bars.stream()
                        .map(bar -> new Bar(
                                bar.label(), bar.colour(), Math.rint(1000 * bar.length() / longest) / 10, bar.amount()))
                        .toList());
    }

    private List<FigureCharts.Chart> charts() {
        SortedMap<Integer, List<Figure>> ends = new TreeMap<>();
        simulation.meanStandings().forEach(figures -> ends.put(firstTurn - 1 + ends.size(), figures));
        return ends.size() < 2
                ? List.of()
                : new FigureCharts(info, new ReportFormatter(info, narrator), ends)
                        .all()
                        .charts();
    }

    private Usage usage(OwnRule rule) {
        RuleUse use = simulation.use();
        return new Usage(
                rule.id(),
                rule.text(),
                rule.at().toString(),
                rule.kind() == OwnRule.Kind.ORDER,
                use.of(rule),
                use.voided(rule.id()));
    }

    private Range range(ValueRange range) {
        return new Range(
                narrator.text(SimulationSummary.name(range)),
                new Amount(range.start()).spelt(),
                new Amount(range.least()).spelt(),
                new Amount(range.most()).spelt(),
                range.runaways());
    }
}
