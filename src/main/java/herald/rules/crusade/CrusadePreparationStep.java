package herald.rules.crusade;

import static herald.rules.crusade.Crusade.MESSAGES;

import herald.game.Form;
import herald.game.Step;
import herald.game.StepSpec;
import herald.game.battle.Role;
import herald.game.order.Choice;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.kit.StepHandler;
import herald.kit.StepLog;
import herald.kit.StepOrders;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The step {@code preparation}, which settles who fights whom, with what, and from which edge (C16 to C23). */
final class CrusadePreparationStep implements StepHandler<CrusadeState, CrusadeContext> {
    @Override
    public StepSpec spec() {
        return StepSpec.orders(Crusade.PREPARATION, "2 days");
    }

    @Override
    public void announce(CrusadeState state, Step step, StepLog notices) {
        Message section = MESSAGES.of("notices.preparation");
        Map<Boolean, List<Front>> fronts = state.unlockedFronts().stream()
                .collect(Collectors.partitioningBy(
                        front -> FrontDecisions.at(front, state).players().isEmpty()));
        List<Front> open = fronts.getOrDefault(false, List.of());
        for (Front front : open) {
            notices.event(section, "C16", notice(state, front));
            Stream.of(Role.values()).forEach(side -> notices.event(section, "", armies(state, front, side)));
        }
        // The fronts with no decision are announced only if another front has one. Otherwise the step's report follows
        // at once and describes them.
        if (!open.isEmpty()) {
            fronts.getOrDefault(true, List.of()).stream()
                    .flatMap(front -> walkOvers(state, front))
                    .forEach(notice -> notices.event(section, "C23", notice));
        }
    }

    private static Stream<Message> walkOvers(CrusadeState state, Front front) {
        return Stream.concat(front.attackers().stream(), front.defenders().stream())
                .flatMap(player -> new CrusadeWarnings(state).tooWeak(front, player).stream())
                .map(warning -> MESSAGES.of("notice.no-game")
                        .with("place", front.place())
                        .with("warning", warning));
    }

    @Override
    public List<Choice> choices(CrusadeState state, Step step, PlayerId player) {
        return state.unlockedFronts().stream()
                .flatMap(front -> FrontDecisions.at(front, state).choices(player))
                .toList();
    }

    @Override
    public Form form(CrusadeState state, Step step) {
        List<FrontDecisions> fronts = state.unlockedFronts().stream()
                .map(front -> FrontDecisions.at(front, state))
                .toList();
        Stream<Form.Line> done = fronts.stream()
                .flatMap(front -> front.players().stream())
                .distinct()
                .map(ForceFormLine::done);
        return MESSAGES.form(
                Stream.concat(fronts.stream().flatMap(FrontDecisions::formLines), done), "who", "place", "has");
    }

    @Override
    public void resolve(CrusadeContext context) {
        CrusadeState state = context.state();
        StepOrders<CrusadeOrder> orders = context.orders();
        for (Front front : state.unlockedFronts()) {
            Message what = MESSAGES.of("wait.preparation").with("place", front.place());
            FrontDecisions decisions = FrontDecisions.at(front, state);
            for (PlayerId player : decisions.players()) {
                context.waits()
                        .forDecision(
                                player,
                                what,
                                new CrusadeWarnings(state).tooWeak(front, player),
                                decisions.areAnsweredBy(player, orders));
            }
        }
        new FighterSelection(context).choose();
        EdgeSelection edges = new EdgeSelection(context);
        orders.take(CrusadeOrder.Give.class, new GiftsAndRecruiting(context)::giveBeforeBattle);

        state.unlockedFronts().forEach(front -> new PairingResolver(context).drawUp(front, edges));
    }

    private static Message notice(CrusadeState state, Front front) {
        int battles = FrontSide.battles(front, state);
        int borrowed = state.setup().number(CrusadeNumber.BORROWED_CHARISMA);
        Optional<Message> choice = Stream.of(Role.values())
                .map(side -> FrontSide.of(front, side, state))
                .filter(side -> side.able().size() > battles)
                .findFirst()
                .map(side -> MESSAGES.of("notice.choice")
                        .with("players", Listing.and(side.players()))
                        .with("battles", battles)
                        .with(
                                "gain",
                                (side.able().stream()
                                                        .mapToInt(leader -> FrontSide.lenders(leader, state)
                                                                .size())
                                                        .max()
                                                        .orElse(0)
                                                - battles)
                                        * borrowed));
        String edges = EdgeSelection.mayBeBlind(front, state) ? "notice.edges-blind" : "notice.edges";
        CrusadeBattleNotice field = new CrusadeBattleNotice(state);
        return FrontSide.describeBoth("notice.front", front, state)
                .with("board", field.board(front.place()))
                .with("stake", field.city(front.place()))
                .with("battles", battles)
                .with("choice", choice)
                .with("edges", MESSAGES.of(edges));
    }

    /** Lists a side's armies. The line names their enemies too, so that it is on the pages of both sides. */
    private static Message armies(CrusadeState state, Front front, Role role) {
        FrontSide side = FrontSide.of(front, role, state);
        Stream<Message> leaders = side.leaders().stream()
                .map(leader -> MESSAGES.of("notice.leader-has")
                        .with("leader", leader.id())
                        .with("charisma", leader.charisma())
                        .with("troops", leader.troops().describe()));
        Stream<Message> garrison = side.garrison().stream()
                .map(city -> MESSAGES.of("notice.garrison-has")
                        .with("troops", city.troops().describe()));
        return MESSAGES.of("notice.armies")
                .with("players", Listing.and(front.side(role)))
                .with("foes", Listing.and(front.side(role.other())))
                .with(
                        "armies",
                        Listing.of(
                                Listing.Joint.SEMICOLON,
                                Stream.concat(leaders, garrison).toList()));
    }
}
