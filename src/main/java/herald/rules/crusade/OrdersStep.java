package herald.rules.crusade;

import herald.game.Sent;
import herald.game.Wait;
import herald.game.report.Event;
import herald.game.report.Verdict;
import herald.game.text.Message;
import herald.game.text.Value;
import herald.game.troops.Troops;
import java.util.List;
import java.util.Optional;

/** The step {@code orders}: each order takes effect in its turn (C5). */
final class OrdersStep {
    private final Play play;
    private final State state;
    private final Marches marches;
    private final Musters musters;
    private final Treaties treaties;
    private final Ransoms ransoms;

    OrdersStep(Play play) {
        this.play = play;
        this.state = play.state();
        this.marches = new Marches(play);
        this.musters = new Musters(play);
        this.treaties = new Treaties(play);
        this.ransoms = new Ransoms(play);
    }

    List<Wait> resolve(List<Sent<Command>> orders) {
        List<Wait> waiting = state.playersInTheGame().stream()
                .filter(player -> !play.answers().done().contains(player))
                .map(player -> play.answers().heardFrom().contains(player)
                        ? Wait.of(player, Say.of("wait.done"))
                        : Wait.forOrders(player))
                .toList();
        // Orders that are illegal from the start are judged before anything moves, so that they displace no other.
        List<Sent<Command>> legal = play.verdicts()
                .legal(orders, sent -> sent.as(Command.Move.class).flatMap(marches::illegalFromTheStart));
        play.verdicts()
                .unrivalled(legal, "", this::subject)
                .forEach(sent -> play.verdicts().judge(sent, carryOut(sent)));
        shedExcess();
        new Fronts(state).reviewAll();
        state.fronts().forEach(this::announce);
        return waiting;
    }

    /** What an order commits, if two such orders by one player exclude each other. */
    private Optional<?> subject(Sent<Command> sent) {
        Command command = sent.command();
        Optional<Value> subject = Optional.empty();
        if (command instanceof Command.Move move) {
            subject = Optional.of(move.leader());
        } else if (command instanceof Command.Ransom ransom) {
            subject = Optional.of(ransom.prisoner());
        } else if (command instanceof Command.Release release) {
            subject = Optional.of(release.prisoner());
        } else if (command instanceof Command.Award award) {
            subject = Optional.of(award.city());
        }
        return subject.map(name -> List.of(sent.player(), command.getClass(), name));
    }

    private Verdict carryOut(Sent<Command> sent) {
        return sent.as(Command.Move.class)
                .map(marches::move)
                .or(() -> sent.as(Command.Recruit.class).map(musters::recruit))
                .or(() -> sent.as(Command.Disband.class).map(musters::disband))
                .or(() -> sent.as(Command.Give.class).map(musters::give))
                .or(() -> sent.as(Command.Cede.class).map(treaties::cede))
                .or(() -> sent.as(Command.Award.class).map(treaties::award))
                .or(() -> sent.as(Command.Ally.class).map(treaties::ally))
                .or(() -> sent.as(Command.DeclareWar.class).map(treaties::declareWar))
                .or(() -> sent.as(Command.Hire.class).map(ransoms::hire))
                .or(() -> sent.as(Command.Ransom.class).map(ransoms::ransom))
                .or(() -> sent.as(Command.Release.class).map(ransoms::release))
                .orElseGet(() -> Play.outOfStep(sent));
    }

    private void shedExcess() {
        for (Leader leader : state.freeLeaders()) {
            Troops excess = leader.troops()
                    .random(
                            leader.troops().size() - leader.charisma(),
                            play.dice(),
                            "excess " + leader.id().name());
            if (!excess.isEmpty()) {
                play.books().lose(leader.party(), Goods.of(excess), Books.Cause.DESERTED);
                play.tell(
                        Play.Part.EVENTS,
                        Event.of(
                                "C15",
                                Say.of("event.excess")
                                        .with("leader", leader.id())
                                        .with("charisma", leader.charisma())
                                        .with("troops", excess.told())));
            }
        }
    }

    private void announce(Front front) {
        Message clash = new Notices(state).clash("event.clash", front);
        play.tell(Play.Part.EVENTS, Event.of("C7", clash).headline());
        for (Leader leader : state.leadersAt(front.place())) {
            if (front.sideOf(leader.player()).isEmpty()) {
                play.tell(
                        Play.Part.EVENTS,
                        Event.of(
                                "C22",
                                Say.of("event.stands-by")
                                        .with("leader", leader.id())
                                        .with("place", front.place())));
            }
        }
    }
}
