package herald.publish.context;

import herald.engine.history.CampaignInfo;
import herald.engine.history.Chronicle;
import herald.engine.history.ClosedStep;
import herald.engine.history.Correction;
import herald.engine.history.Lazy;
import herald.game.Setup;
import herald.game.Step;
import herald.publish.output.Stamp;
import herald.wording.TemplateFolders;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Supplier;

/**
 * Computes stamps (hashes) of the output's sources. The hashed data includes secrets, so the stamps may decide what is rebuilt but must
 * never appear in a public file.
 */
public final class SourceStamps {
    private final Stamp tools;
    private final Supplier<History> history;

    private record History(Stamp all, Map<Step, Stamp> steps) {}

    public SourceStamps(Chronicle chronicle, String version, TemplateFolders folders) {
        tools = Stamp.of(
                version,
                folders.edited().stream()
                        .map(name -> name + Stamp.ofFiles(folders.overrides(name)))
                        .toList());
        history = new Lazy<>(() -> history(chronicle, tools));
    }

    private static History history(Chronicle chronicle, Stamp tools) {
        Map<Step, Stamp> steps = new HashMap<>();
        Stamp history = tools.and(
                of(chronicle.info()),
                chronicle.start(),
                chronicle.corrections().stream().map(SourceStamps::of).toList());
        List<Step> unsettled = new ArrayList<>();
        for (ClosedStep step : chronicle.steps()) {
            history = history.and(
                    step.stamp(),
                    chronicle.stories().getOrDefault(step.step(), ""),
                    chronicle.secrets().containsKey(step.opening().commitment()));
            if (!step.opening().waiting().isEmpty()) {
                for (Step earlier : unsettled) {
                    steps.put(earlier, history);
                }
                unsettled.clear();
            }
            unsettled.add(step.step());
        }
        Stamp all = history.and(
                Optional.ofNullable(chronicle.open()),
                chronicle.form(),
                new TreeSet<>(chronicle.secrets().keySet()));
        return new History(all, steps);
    }

    /** The stamp of Herald's version, and of the moderator's own templates and wording. */
    public Stamp ofTools() {
        return tools;
    }

    /** The stamp of the tools and the whole campaign. */
    public Stamp ofAll() {
        return history.get().all();
    }

    /**
     * Returns the stamp for a file that reports nothing later than this step. A report ends with what is due next, so the stamp covers the
     * history up to the next step that waited for a player. Later play does not change it.
     */
    public Stamp through(Step step) {
        return history.get().steps().getOrDefault(step, ofAll());
    }

    private static Stamp of(CampaignInfo info) {
        Setup rulebook = info.rulebook();
        return Stamp.of(
                info.name(),
                info.title(),
                info.rules().schema().allSettings().stream()
                        .map(setting -> rulebook.setting(setting).text())
                        .toList(),
                rulebook.tables().all().stream()
                        .map(table -> Stamp.of(table.name(), table.lines()))
                        .toList(),
                info.board().layout(),
                info.board().places(),
                info.board().routes(),
                info.roster().players(),
                info.zone(),
                info.publicKey());
    }

    private static Stamp of(Correction correction) {
        return Stamp.of(
                correction.kind(),
                correction.made(),
                correction.step(),
                correction.changes(),
                correction.superseded().stream().map(ClosedStep::stamp).toList());
    }
}
