package herald.rules.crusade;

import static herald.rules.crusade.Crusade.MESSAGES;

import herald.game.Step;
import herald.game.board.Board;
import herald.game.order.Assets;
import herald.game.prose.CommonWords;
import herald.game.table.Cell;
import herald.game.text.ForceId;
import herald.game.text.Names;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.text.Reading;
import herald.kit.OrderVocabulary;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The names that orders may use. */
record CrusadeVocabulary(CrusadeState state, List<ForceId> known, Names<ForceId> leaders, Names<ForceRef> forceNames)
        implements OrderVocabulary<CrusadeVocabulary, CrusadeOrder> {
    private static final double MOST_DINARS = 1e8;
    private static final Pattern DINARS = Pattern.compile(
            "(?i)(?:^|[,;+&]|\\sand\\s)\\s*(\\d{1,3}(?:,\\d{3})+|\\d{1,8})\\s*(?:dinars?|d|gold)\\s*(?:$|[,;+&]|\\sand\\s)");
    private static final Pattern NEW_NAME = Pattern.compile("\\p{L}[^,;:=\\p{Cntrl}]{0,39}");
    private static final Pattern GARRISON = Pattern.compile(
            "(?i)^(?:the )?(?:garrison|treasury|coffers) (?:of|at|in) |(?:['’]s)? (?:garrison|treasury|coffers|army)$");

    static CrusadeVocabulary of(CrusadeState state) {
        return of(state, state.leaders().stream().map(Leader::id).toList());
    }

    private static CrusadeVocabulary of(CrusadeState state, List<ForceId> leaders) {
        return new CrusadeVocabulary(
                state,
                leaders,
                Names.ofForces(MESSAGES.of("kind.leader"), leaders),
                ForceRef.names(state.setup().geography(), leaders));
    }

    CrusadeSetup setup() {
        return state.setup();
    }

    @Override
    public CrusadeVocabulary after(CrusadeOrder order) {
        return order instanceof CrusadeOrder.Hire hire
                        && forceNames.lookUp(hire.name()).isEmpty()
                ? of(
                        state,
                        Stream.concat(known.stream(), Stream.of(new ForceId(hire.name())))
                                .toList())
                : this;
    }

    @Override
    public CrusadeOrder meantIn(Step step, CrusadeOrder order) {
        if (step.name().equals(Crusade.ORDERS) && order instanceof CrusadeOrder.FallBack back) {
            return new CrusadeOrder.Move(back.leader(), back.path());
        }
        return step.name().equals(Crusade.RETREATS)
                        && order instanceof CrusadeOrder.Move move
                        && !move.path().isEmpty()
                        && state.retreatOf(move.leader()).isPresent()
                ? new CrusadeOrder.FallBack(move.leader(), move.path())
                : order;
    }

    /**
     * Lists the possible routes of a move whose goal is two places away, since the order may not say which is meant.
     */
    @Override
    public List<String> meanings(Step step, PlayerId player, CrusadeOrder order) {
        if (!(order instanceof CrusadeOrder.Move move)
                || !step.name().equals(Crusade.ORDERS)
                || setup().number(CrusadeNumber.MOVE) < 2) {
            return List.of();
        }
        return state.freeLeaders().stream()
                .filter(leader ->
                        leader.id().equals(move.leader()) && leader.player().equals(player))
                .flatMap(leader -> ways(
                        leader,
                        move.path().stream().dropWhile(leader.place()::equals).toList()))
                .toList();
    }

    private Stream<String> ways(Leader leader, List<PlaceId> path) {
        Board board = setup().board();
        if (path.size() != 1 || board.adjacent(leader.place(), path.get(0))) {
            return Stream.empty();
        }
        return board.neighbours(leader.place()).stream()
                .filter(stage -> board.adjacent(stage, path.get(0)))
                .map(stage ->
                        leader.id().name() + " moves to " + board.place(stage).name() + ", "
                                + board.place(path.get(0)).name());
    }

    @Override
    public Assets assets() {
        Assets assets = new Assets();
        Board board = setup().board();
        state.freeLeaders()
                .forEach(leader -> assets.force(
                        leader.id().name(),
                        leader.player(),
                        board.place(leader.place()),
                        "army|force|leader|" + leader.rank()));
        board.places()
                .forEach(place -> assets.place(
                        place,
                        state.owner(place.id()).orElse(null),
                        setup().geography().isCapital(place.id()) ? "city|capital|capital city" : "city"));
        return assets;
    }

    /**
     * Reads the name of a leader or a city. An open area is accepted too, so that an order which mistakes it for a city
     * is void and does not stop the run.
     */
    Reading<ForceRef> ref(String text) {
        String name = GARRISON.matcher(text).replaceAll("");
        Reading<ForceRef> ref = forceNames.find(name);
        if (ref instanceof Reading.Read<ForceRef> read && !read.loose()) {
            return ref;
        }
        Optional<PlaceId> place = setup().board().names().lookUp(name);
        return place.map(ForceRef::of).map(Reading::of).orElse(ref);
    }

    /** Reads troops, dinars or both, such as {@code 2 Kn and 5 dinars}. */
    Reading<Goods> goods(String text) {
        Matcher money = DINARS.matcher(text);
        boolean paid = money.find();
        double sum = paid ? Cell.number(money.group(1)).found().orElse(MOST_DINARS) : 0;
        return setup().lists()
                .catalogue()
                .readCounted(paid ? money.replaceFirst(",") : text)
                .map(troops -> new Goods(troops, (int) Math.min(sum, MOST_DINARS)));
    }

    /** Reads a new leader's name. Unless a word such as "leader" introduces the text, it must look like a name. */
    Reading<String> newName(String text, boolean announced) {
        if (!NEW_NAME.matcher(text).matches()) {
            return Reading.refused(MESSAGES.of("fault.bad-name").with("text", text));
        }
        return CommonWords.mayBeNewName(text) && (announced || looksLikeName(text))
                ? new Reading.Read<>(text, true)
                : Reading.refused(MESSAGES.of("fault.no-name").with("text", text));
    }

    /** Whether the text looks like a name. A word in lower case or in the plural does not, because it may be meant as troops. */
    private boolean looksLikeName(String text) {
        return !Character.isLowerCase(text.charAt(0))
                && !text.matches(".*(?:[^aiuos]s|men)")
                && !CommonWords.isDescription(text)
                && setup().lists().catalogue().read(text).found().isEmpty();
    }
}
