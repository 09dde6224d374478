package herald.rules.crusade;

import herald.game.battle.Role;
import herald.game.report.Event;
import herald.game.text.ForceId;
import herald.game.text.Message;
import herald.game.text.Value;
import herald.game.troops.Troops;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** What follows a fight: armies destroyed, reserves pulled back and garrisons driven out (C23, C26, C28, C29). */
record Aftermath(Play play, Play.Part part) {
    /** An army that is too small to go on, with what is left of its share of the garrison. */
    record Doomed(Party army, Troops share, Leader.Captive fate) {}

    /** All are taken before any purse is, so that two leaders who destroy each other do not swap purses in prison. */
    void destroy(List<Doomed> armies) {
        State state = play.state();
        for (Doomed doomed : armies) {
            Host host = state.host(doomed.army());
            play.books().lose(host.party(), Goods.of(host.troops()), Books.Cause.DESTROYED);
            if (!doomed.share().isEmpty()) {
                play.books().lose(Party.of(host.place()), Goods.of(doomed.share()), Books.Cause.DESTROYED);
            }
            Message fall = Say.of(host instanceof Leader ? "event.captured" : "event.garrison-destroyed")
                    .with("name", host.name())
                    .with("place", host.place())
                    .with("captor", doomed.fate().captor())
                    .with("troops", host.troops().plus(doomed.share()).told());
            play.tell(part, Event.of("C23", fall).headline());
            if (host instanceof Leader leader) {
                state.put(state.leader(leader.id()).with(doomed.fate()));
            }
        }
        for (Doomed doomed : armies) {
            if (state.host(doomed.army()) instanceof Leader prisoner && prisoner.dinars() > 0) {
                Optional<Value> payee =
                        play.books().payCaptor(prisoner.party(), prisoner.dinars(), doomed.fate(), Books.Cause.LOOT);
                play.tell(
                        part,
                        Event.of(
                                "C26",
                                Say.of("event.purse")
                                        .with("leader", prisoner.id())
                                        .with("dinars", prisoner.dinars())
                                        .with("payee", payee)));
            }
        }
    }

    /**
     * Clears a place once all its battles are over.
     *
     * @param aDefender one who fought for the defence, to pursue the attackers' reserves if none of his side holds the field
     * @param anAttacker likewise
     */
    void clear(Front front, Host aDefender, Host anAttacker) {
        List<Leader> attackers = holdingTheField(front, Role.ATTACKER);
        List<Leader> defenders = holdingTheField(front, Role.DEFENDER);
        if (attackers.isEmpty()) {
            pullBack(front, Role.ATTACKER, defenders.isEmpty() ? aDefender : defenders.get(0));
        }
        if (defenders.isEmpty()) {
            pullBack(front, Role.DEFENDER, attackers.isEmpty() ? anAttacker : attackers.get(0));
        }
        if (!attackers.isEmpty() && defenders.isEmpty()) {
            play.state().garrisonOf(front, Role.DEFENDER).ifPresent(city -> driveOut(front, city, attackers));
        } else if (!attackers.isEmpty()) {
            play.tell(
                    part,
                    Event.of("C28", Say.of("event.undecided").with("place", front.place()))
                            .headline());
        }
    }

    private List<Leader> holdingTheField(Front front, Role side) {
        return play.state().leadersOf(front, side).stream()
                .filter(leader -> leader.fought() && !play.state().isRetreating(leader))
                .toList();
    }

    private void pullBack(Front front, Role side, Host pursuer) {
        State state = play.state();
        List<Retreat> ofFighters = state.leadersOf(front, side).stream()
                .flatMap(leader -> state.retreatOf(leader.id()).stream())
                .toList();
        boolean unpursued = !ofFighters.isEmpty() && ofFighters.stream().allMatch(retreat -> retreat.pursuit() == null);
        for (Leader reserve : Lineup.of(front, side, state).reserves()) {
            state.add(Retreat.of(reserve, front, unpursued ? null : pursuer));
            play.tell(
                    part,
                    Event.of(
                            "C28",
                            Say.of("event.reserve-retreats")
                                    .with("leader", reserve.id())
                                    .with("place", front.place())));
        }
    }

    /** The dearest elements are saved first, each by the leader with the smallest army who has room. */
    private void driveOut(Front front, City city, List<Leader> victors) {
        State state = play.state();
        ArmyLists lists = play.realm().lists();
        SortedMap<ForceId, Troops> saved = new TreeMap<>();
        Troops left = city.troops();
        while (!left.isEmpty()) {
            Optional<Leader> taker = state.leadersOf(front, Role.DEFENDER).stream()
                    .filter(leader -> leader.troops().size() < leader.charisma())
                    .min(Comparator.comparingInt(leader -> leader.troops().size()));
            if (taker.isEmpty()) {
                break;
            }
            Troops one = Troops.of(1, Collections.max(left.types(), Comparator.comparingInt(lists::cost)));
            play.books().transfer(city.party(), taker.get().party(), Goods.of(one), Books.Cause.JOINED);
            saved.merge(taker.get().id(), one, Troops::plus);
            left = left.minus(one);
        }
        saved.forEach((leader, troops) -> play.tell(
                part,
                Event.of(
                        "C29",
                        Say.of("event.garrison-joins")
                                .with("city", city.place())
                                .with("leader", leader)
                                .with("troops", troops.told()))));
        if (!left.isEmpty()) {
            Leader seller = Precedence.first(
                            1, victors, play.dice(), "slaves " + city.place().code())
                    .get(0);
            play.books().lose(city.party(), Goods.of(left), Books.Cause.SOLD);
            play.books().gain(seller.party(), Goods.of(lists.cost(left)), Books.Cause.SOLD);
            play.tell(
                    part,
                    Event.of(
                            "C29",
                            Say.of("event.garrison-sold")
                                    .with("city", city.place())
                                    .with("leader", seller.id())
                                    .with("troops", left.told())
                                    .with("dinars", lists.cost(left))));
        }
    }
}
