package herald.publish.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import herald.engine.history.ClosedStep;
import herald.engine.history.Correction;
import herald.game.Step;
import herald.game.StepSpec;
import herald.game.text.Value;
import herald.publish.context.MapCatalogue;
import herald.publish.context.MapSettings;
import herald.publish.context.PublicContext;
import herald.publish.page.Addresses;
import herald.publish.page.Mentions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Overwrites the leftover files of replaced reports with removal notices. Unpacking {@code site.zip} on a host deletes nothing, so only a
 * file of the same name can remove an old one. The addresses are derived from the ledger's corrections, so they are known even if the
 * output folder is deleted. Files that earlier settings asked for, such as a close-up, are recorded only in that folder.
 */
record RemovalNotices(PublicContext context, SiteFiles site) {
    record Notice() {}

    /** The files that show every step, in addition to each step's own maps. */
    private static final Set<String> OF_ALL_STEPS = Set.of(MapCatalogue.ANIMATION, SiteMenu.MAP.address());

    /** Writes the notices. All other files must have been added to the archive first. */
    void write(SubjectHistories histories) {
        Set<String> addresses = new TreeSet<>();
        for (Correction correction : context.corrections()) {
            correction.replaced().forEach(old -> addresses.addAll(ofReport(old, correction)));
        }
        addresses.addAll(ofSubjects(histories));
        addresses.stream().filter(address -> !site.has(address)).forEach(this::write);
        site.dropped().filter(this::showedAReplacedStep).forEach(this::write);
    }

    /**
     * Whether the file showed a replaced step. The longest matching step name counts, since one name may begin with another, as {@code
     * fall-retreats} does.
     */
    private boolean showedAReplacedStep(String address) {
        Optional<String> step = context.info().rules().steps().stream()
                .map(StepSpec::name)
                .filter(name -> address.matches("turn-\\d+/" + Pattern.quote(name) + "(-.*)?\\.(svg|png)"))
                .max(Comparator.comparingInt(String::length));
        return context.chronicle()
                .replaced()
                .map(ClosedStep::step)
                .anyMatch(old -> OF_ALL_STEPS.contains(address)
                        || (address.startsWith(old.folder() + "/") && step.equals(Optional.of(old.name()))));
    }

    private void write(String address) {
        String ending = address.substring(address.lastIndexOf('.'));
        switch (ending) {
            case ".html" -> site.page(address, "removed.ftlh", Notice::new);
            case ".js" -> site.put(address, "Herald.receive([]);\n".getBytes(UTF_8));
            default -> site.put(address, SiteAssets.bytes(context.folders(), "site/removed" + ending));
        }
    }

    private List<String> ofReport(ClosedStep old, Correction correction) {
        Step step = old.step();
        List<String> addresses = new ArrayList<>();
        if (!old.uneventful()) {
            addresses.add(Addresses.of(step));
            addresses.add(StepPages.supersededAddress(correction, step));
            addresses.add(StepPages.positionAddress(step.turn()));
            addresses.add(SiteFiles.dataAddress(SearchIndex.dataName(TurnRange.firstTurnOf(step))));
        }
        if (context.campaign().dice()) {
            addresses.add(SiteFiles.dataAddress(DicePage.dataName(TurnRange.firstTurnOf(step))));
        }
        // A withdrawn map must be overwritten even if the Map formats setting has changed since it was uploaded.
        boolean withdrawn = !correction.withdrawn().isEmpty();
        MapSettings maps = context.catalogue().settings();
        List<String> endings = Stream.of(".svg", ".png")
                .filter(ending -> withdrawn || (ending.equals(".svg") ? maps.svg() : maps.png()))
                .toList();
        if (!endings.isEmpty()) {
            addresses.add(SiteFiles.dataAddress(MapExplorer.dataName(step)));
        }
        for (String map : context.catalogue().possibleNames(old)) {
            endings.forEach(ending -> addresses.add(map + ending));
        }
        return addresses;
    }

    /** Lists the history pages of the subjects that replaced reports named. The last range of turns has no separate page. */
    private List<String> ofSubjects(SubjectHistories histories) {
        Map<Subject, Set<Integer>> ranges = new HashMap<>();
        List<ClosedStep> replaced = context.chronicle().replaced().toList();
        for (ClosedStep old : replaced) {
            for (Value named : Mentions.in(old)) {
                ranges.computeIfAbsent(Subject.of(named, context.formatter()), any -> new HashSet<>())
                        .add(TurnRange.firstTurnOf(old.step()));
            }
        }
        int lastRange = Stream.concat(replaced.stream(), context.chronicle().steps().stream())
                .mapToInt(step -> TurnRange.firstTurnOf(step.step()))
                .max()
                .orElse(0);
        List<String> addresses = new ArrayList<>();
        ranges.forEach((subject, firstTurns) -> {
            addresses.add(subject.address());
            firstTurns.addAll(TurnRange.group(histories.of(subject), SubjectHistories.Episode::step)
                    .keySet());
            firstTurns.stream()
                    .filter(first -> first < lastRange)
                    .map(subject::address)
                    .forEach(addresses::add);
        });
        return addresses;
    }
}
