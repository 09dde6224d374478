package herald.rules.diplomacy;

import herald.game.Step;
import herald.game.order.Likeness;
import herald.game.order.Respellings;
import herald.game.prose.Hedge;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.game.text.Reading;
import herald.game.text.Spelling;
import herald.game.text.Words;
import herald.rules.diplomacy.judge.Unit;
import herald.rules.diplomacy.judge.UnitCommand;
import herald.rules.diplomacy.judge.UnitCommand.Support;
import herald.rules.diplomacy.orders.Instruction;
import herald.rules.diplomacy.orders.Instruction.Direct;
import herald.rules.diplomacy.orders.Instruction.ForUnit;
import herald.rules.diplomacy.orders.Phase;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads a player's line in a position. An ambiguity, such as a misspelt name or "the army", is resolved if only one reading gives orders
 * that his units can follow (D10).
 */
final class DiplomacyLineReader {
    private static final int MOST_MENDS = 3;
    private static final int MOST_READINGS = 100;
    private static final Pattern SEASON = Pattern.compile("(?i)\\b(spring|fall|autumn)\\b(?! back)[^:]{0,20}:");
    private static final Pattern AGAINST = Pattern.compile("(?i)\\b(?:against|vs?|versus)\\b\\.?");
    private static final Pattern SENTENCE = Pattern.compile("(?i) (?:in|at|to|into|for|is|will|try) |\\bplease\\b");
    private static final Pattern UNIT_FIRST = Pattern.compile("(?i)(?:a|f|army|fleet) ");
    private static final Pattern ABBREVIATION = Pattern.compile("\\b\\p{L}{3}\\b");
    private static final Pattern UNPLACED = Pattern.compile(
            "(?i)(?:^|[,;] |\\b(?:the|my|our|and) )(?:dislodged )?(army|fleet)(?= (?:to|into|back|home|will|please|[a-z]+s)\\b|[.!]?$)");

    private final DiplomacyState state;
    private final Phase phase;
    private final String step;

    DiplomacyLineReader(DiplomacyState state, Step step) {
        this.state = state;
        this.step = step.name();
        this.phase = Season.of(step).phase;
    }

    Likeness likeness(PlayerId player, String line) {
        return state.setup().reader().isEvidentChatter(line)
                ? Likeness.CHATTER
                : read(player, line)
                        .found()
                        .map(read -> read.isEmpty() ? Likeness.CHATTER : Likeness.ORDER)
                        .orElseGet(() -> state.setup().reader().likenessOfUnread(line, phase));
    }

    Reading<List<Instruction>> read(PlayerId player, String line) {
        if (phase == Phase.MOVEMENT && line.indexOf(':') > 0 && namesOtherSeason(line)) {
            return Reading.refused(Hedge.OTHER_TURN.about(line));
        }
        Reading<List<Instruction>> typed = readWords(line);
        if (isPossible(player, typed)) {
            return phase == Phase.ADJUSTMENTS ? unlessOpen(player, line, typed) : typed;
        }
        Set<List<Instruction>> meanings = new HashSet<>();
        List<String> lines = typed.found().isPresent() ? lengthened(line) : corrections(player, line, typed);
        for (int mends = 0; mends < MOST_MENDS && lines.size() <= MOST_READINGS; mends++) {
            List<String> further = new ArrayList<>();
            for (String other : lines) {
                Reading<List<Instruction>> reading = readWords(other);
                if (isPossible(player, reading) || lacksCoast(player, reading)) {
                    meanings.add(reading.found().orElseThrow());
                } else {
                    further.addAll(corrections(player, other, reading));
                }
            }
            lines = further;
        }
        if (meanings.size() == 1 && lines.size() <= MOST_READINGS) {
            return unlessOpen(player, line, Reading.of(meanings.iterator().next()));
        }
        return typed.refusal()
                .map(why -> Reading.<List<Instruction>>refused(
                        Respellings.keepingOnly(other -> isPossible(player, readWords(other)), line, why)))
                .orElseGet(() -> tellsOfAnother(player, line, typed)
                        ? Reading.refused(Message.of("diplomacy.doubt.not-his").with("text", line))
                        : unlessOpen(player, line, typed));
    }

    /**
     * Whether the line is a sentence that moves another player's unit, which makes it advice or a guess. The same move
     * in notation is an order, and is void.
     */
    private boolean tellsOfAnother(PlayerId player, String line, Reading<List<Instruction>> typed) {
        return SENTENCE.matcher(line).find()
                && !UNIT_FIRST.matcher(line).lookingAt()
                && typed.found().orElse(List.of()).stream()
                        .anyMatch(order -> order instanceof Direct direct
                                && state.players().stream()
                                        .anyMatch(other -> !other.equals(player)
                                                && state.standing().holds(other, direct.at())));
    }

    /**
     * Refuses a sentence that leaves a kind of unit or a coast open, and lists its possible meanings. Bare notation, such as "F MAO - Spa",
     * is left to the rules.
     */
    private Reading<List<Instruction>> unlessOpen(PlayerId player, String line, Reading<List<Instruction>> typed) {
        for (Instruction order : typed.found().orElse(List.of())) {
            List<String> meanings =
                    meanings(player, order).map(plain -> '"' + plain + '"').toList();
            if (meanings.size() > 1 && SENTENCE.matcher(line).find()) {
                return Reading.refused(Message.of("common.order.which")
                        .with("text", line)
                        .with("choices", Listing.ofWords(Listing.Joint.OR, meanings)));
            }
        }
        return typed;
    }

    private boolean lacksCoast(PlayerId player, Reading<List<Instruction>> reading) {
        return reading.found().orElse(List.of()).stream()
                .anyMatch(order ->
                        order instanceof Direct && meanings(player, order).count() > 1);
    }

    private Stream<String> meanings(PlayerId player, Instruction order) {
        if (order instanceof Instruction.Build build
                && build.site().coast().isEmpty()
                && build.kind() != Unit.Kind.ARMY
                && state.graph().bearsFleets(build.site().province())) {
            String place = state.graph().id(build.site().province()).code();
            List<String> coasts = state.graph().coasts(build.site().province());
            return Stream.concat(
                    Stream.of("build A " + place).filter(any -> build.kind() == null),
                    coasts.size() < 2
                            ? Stream.of("build F " + place)
                            : coasts.stream().map(coast -> "build F " + place + "/" + coast));
        }
        return order instanceof Direct direct && direct.command() instanceof UnitCommand.Move move
                ? units(player)
                        .filter(unit -> unit.province() == move.at())
                        .flatMap(unit -> state.graph().landings(unit, move.to()).stream()
                                .map(to -> code(unit) + " - "
                                        + state.graph().id(to.province()).code() + "/" + to.coast()))
                : Stream.empty();
    }

    /**
     * Reads the line. If it has exactly one support "against" a province, that support is not refused as ambiguous but
     * kept for {@link UnfinishedOrders} to settle.
     */
    private Reading<List<Instruction>> readWords(String line) {
        Reading<List<Instruction>> typed = state.setup().reader().read(line, phase);
        if (typed.refusal().filter(why -> why.key().endsWith("support-against")).isEmpty()) {
            return typed;
        }
        List<Instruction> read = state.setup()
                .reader()
                .read(AGAINST.matcher(line).replaceAll("to"), phase)
                .found()
                .orElse(List.of());
        List<Instruction> marked = read.stream()
                .map(one ->
                        one instanceof Direct direct && direct.command() instanceof Support support && !support.ofHold()
                                ? new Instruction.SupportAgainst(support)
                                : one)
                .toList();
        return marked.stream()
                                .filter(Instruction.SupportAgainst.class::isInstance)
                                .count()
                        == 1
                ? Reading.of(marked)
                : typed;
    }

    /** Returns variants of the line in which a name is corrected, or in which a unit that the line only alludes to is named. */
    private List<String> corrections(PlayerId player, String line, Reading<List<Instruction>> reading) {
        List<String> corrected =
                reading.refusal().map(why -> Respellings.of(line, why)).orElse(List.of());
        if (!corrected.isEmpty() || reading.found().isPresent()) {
            return corrected;
        }
        if (reading.refusal().map(why -> why.parts().get("text")).orElse(null) instanceof Words word
                && word.text().matches("\\p{Lu}\\p{L}{4,}")) {
            // One word may stand for a longer name, as "Atlantic" does, or be made from a name, as "Roman" is.
            boolean adjective = word.text().endsWith("an")
                    && (line.contains(word.text() + " army") || line.contains(word.text() + " fleet"));
            return state.setup().board().places().stream()
                    .filter(place -> Spelling.words(place.name()).contains(Spelling.key(word.text()))
                            || (adjective && place.name().regionMatches(0, word.text(), 0, 3)))
                    .map(place -> Respellings.replace(line, word.text(), place.name()))
                    .filter(other -> !other.equals(line))
                    .toList();
        }
        Matcher unplaced = UNPLACED.matcher(line);
        if (unplaced.find()) {
            return units(player)
                    .filter(unit -> unit.kind().name().equalsIgnoreCase(unplaced.group(1)))
                    .map(unit ->
                            line.substring(0, unplaced.end()) + " in " + code(unit) + line.substring(unplaced.end()))
                    .toList();
        }
        return phase == Phase.RETREATS
                        && line.matches(
                                "(?i)(?:(?:I|we)(?:'ll| will)? )?(?:retreat|withdraw|fall back|pull back|disband)\\b.*")
                ? units(player).map(unit -> code(unit) + " " + line).toList()
                : List.of();
    }

    /**
     * Returns variants of the line with an abbreviation replaced by each other province whose name begins with it. For example, the Tyr of
     * "F Rom - Tyr" cannot be Tyrolia.
     */
    private List<String> lengthened(String line) {
        return ABBREVIATION
                .matcher(line)
                .results()
                // The first province identifies the unit, so it is never replaced.
                .filter(word -> namesAPlace(line.substring(0, word.start())))
                .map(MatchResult::group)
                .filter(word -> state.setup().board().names().lookUp(word).isPresent())
                .distinct()
                .flatMap(word -> state.setup().board().places().stream()
                        .filter(place -> place.name().regionMatches(true, 0, word, 0, 3)
                                && !Spelling.same(place.id().code(), word))
                        .map(place -> Respellings.replace(line, word, place.name())))
                .toList();
    }

    private boolean namesAPlace(String text) {
        return Spelling.words(text).stream()
                .anyMatch(word -> state.setup().board().names().lookUp(word).isPresent()
                        || (word.length() > 3
                                && state.setup().board().places().stream()
                                        .anyMatch(place ->
                                                Spelling.words(place.name()).contains(word))));
    }

    private String code(Unit unit) {
        return state.graph().id(unit.province()).code();
    }

    private Stream<Unit> units(PlayerId player) {
        return state.piecesOf(player).stream()
                .filter(piece -> piece.dislodged() == (phase == Phase.RETREATS))
                .map(Piece::unit);
    }

    private boolean isPossible(PlayerId player, Reading<List<Instruction>> reading) {
        return reading.found()
                .filter(read -> read.stream().allMatch(one -> isPossible(player, one)))
                .isPresent();
    }

    private boolean isPossible(PlayerId player, Instruction order) {
        if (order instanceof Direct direct) {
            return state.standing().holds(player, direct.at()) && state.judge().refusal(direct.command()) == null;
        } else if (order instanceof Instruction.Retreat retreat) {
            return units(player)
                    .anyMatch(unit -> unit.province() == retreat.at()
                            && retreat.preferences().stream()
                                    .allMatch(to -> state.graph().reaches(unit, to.province())));
        } else if (order instanceof Instruction.Disband disband) {
            return units(player).anyMatch(unit -> unit.province() == disband.at());
        } else if (order instanceof Instruction.Build build) {
            return state.holds(player, build.site().province());
        }
        return !(order instanceof ForUnit help)
                || order instanceof Instruction.TrailingSupport
                || state.standing().holds(player, help.at());
    }

    /** Recognises a heading such as "Fall orders:" in spring. */
    private boolean namesOtherSeason(String line) {
        Matcher season = SEASON.matcher(line);
        return season.find() && season.group(1).equalsIgnoreCase("spring") != step.equals("spring");
    }
}
