package herald.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import herald.campaign.Campaign;
import herald.campaign.ledger.LedgerEntry;
import herald.engine.history.CampaignInfo;
import herald.engine.simulation.Simulation;
import herald.engine.simulation.SimulationSummary;
import herald.engine.simulation.Simulator;
import herald.game.Step;
import herald.game.table.Fault;
import herald.game.table.Tables;
import herald.game.text.Message;
import herald.io.AtomicFile;
import herald.publish.site.SimulationPage;
import herald.wording.TemplateFolders;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** Plays random campaigns with an open campaign's set-up. After construction it reads no file of the campaign and needs no lock. */
final class SimulationRunner {
    private static final int MOST_CAMPAIGNS = 100_000;
    private static final int MOST_TURNS = 1000;

    private final SimulationOptions options;
    private final Simulator simulator;
    private final CampaignInfo info;
    private final TemplateFolders templates;
    private final Path page;

    SimulationRunner(OpenCampaign open, SimulationOptions options, OutputFolder output, TemplateFolders templates)
            throws IOException {
        requireWithin("--count", options.campaigns(), MOST_CAMPAIGNS);
        requireWithin("--turns", options.turns(), MOST_TURNS);
        output.requireOwnedBy(open.ledger());
        this.options = options;
        this.templates = templates;
        simulator = simulator(open, options);
        info = open.campaign().info(simulator.first().turn() + options.turns() - 1);
        page = output.path().resolve("moderator").resolve("simulation.html");
    }

    private static Simulator simulator(OpenCampaign open, SimulationOptions options) {
        Campaign campaign = open.campaign();
        Optional<LedgerEntry> last = open.ledger().last().filter(step -> options.fromNow());
        if (last.isPresent() && open.ledger().ended()) {
            throw new RefusedException(Message.of("simulate.ended"));
        }
        Step first =
                last.map(closed -> campaign.umpire().following(closed.step())).orElse(campaign.first());
        Tables start = last.map(closed -> closed.outcome().position()).orElse(campaign.start());
        return new Simulator(campaign.rules(), campaign.setups(), first, start, options.turns());
    }

    private static void requireWithin(String option, int value, int most) {
        if (value < 1 || value > most) {
            throw RefusedException.badArgument(
                    Message.of("simulate.out-of-range").with("option", option).with("most", most));
        }
    }

    SimulationResult run(ProgressListener progress) throws IOException {
        Simulation simulation = simulator.run(
                options.seed(), options.campaigns(), done -> progress.campaignsPlayed(done, options.campaigns()));
        SimulationSummary summary = new SimulationSummary(simulation, info.roster(), options.turns());
        Message played = Message.of("simulate.played")
                .with("count", options.campaigns())
                .with("turns", options.turns())
                .with("step", simulator.first().toString())
                .with("seed", Long.toString(options.seed()));
        String html = new SimulationPage(summary, info, simulator.first().turn(), templates).html(played);
        AtomicFile.write(page, html.getBytes(UTF_8));
        return new SimulationResult(
                played,
                summary.sentences(),
                simulation.stoppages().stream().map(SimulationRunner::describe).toList(),
                page);
    }

    private static Message describe(Simulation.Stoppage stoppage) {
        Fault fault = stoppage.first().fault();
        return Message.of("simulate.fault")
                .with("at", fault.at().toString())
                .with("cause", fault.cause())
                .with("when", stoppage.when());
    }
}
