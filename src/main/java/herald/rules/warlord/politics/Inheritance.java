package herald.rules.warlord.politics;

import static herald.rules.warlord.Warlord.MESSAGES;
import static java.util.Objects.requireNonNull;

import herald.game.text.PlayerId;
import herald.game.text.Reading;
import herald.rules.warlord.commanders.WarlordRansoms;
import herald.rules.warlord.setup.Rank;
import herald.rules.warlord.state.CommandLimits;
import herald.rules.warlord.state.Commander;
import herald.rules.warlord.state.Commission;
import herald.rules.warlord.state.PlaceState;
import herald.rules.warlord.state.Prisoner;
import herald.rules.warlord.state.TroopMix;
import herald.rules.warlord.state.WarlordState;
import java.util.List;
import java.util.Optional;

/** Merges the side of a player who has left into another's, within the limits of W17 and W21. */
public final class Inheritance {
    private final WarlordState state;
    private final PlayerId leaver;
    private final PlayerId heir;

    private Inheritance(WarlordState state, PlayerId leaver, PlayerId heir) {
        this.state = state;
        this.leaver = leaver;
        this.heir = heir;
    }

    public static Reading<WarlordState> handOver(WarlordState before, PlayerId leaver, PlayerId heir) {
        if (before.isConquered(leaver)) {
            return Reading.of(before);
        }
        if (before.isConquered(heir)) {
            return Reading.refused(MESSAGES.of("fault.heir-conquered").with("player", heir));
        }
        if (before.hasLateBattle(leaver)) {
            return Reading.refused(MESSAGES.of("fault.leaver-locked").with("player", leaver));
        }
        WarlordState state = before.copy();
        new Inheritance(state, leaver, heir).merge();
        return Reading.of(state);
    }

    private void merge() {
        state.holdings().of(leaver).forEach(holding -> state.put(holding.passedTo(heir)));
        state.ships().of(leaver).forEach(ship -> state.put(ship.joining(heir, ship.fleet())));
        List<Commander> officers = CommandLimits.officers(state, leaver).stream()
                .sorted(Commander.SENIORITY)
                .toList();
        state.commanders().of(leaver).forEach(commander -> state.put(commander.serving(heir)));
        officers.forEach(this::commission);
        for (Prisoner prisoner : state.prisoners().all()) {
            PlayerId captor = prisoner.captor().equals(leaver) ? heir : prisoner.captor();
            if (captor.equals(prisoner.player())) {
                WarlordRansoms.release(state, prisoner);
            } else {
                state.prisoners()
                        .put(new Prisoner(prisoner.commander(), captor, prisoner.fatePending(), prisoner.asked()));
            }
        }
        state.commanders().all().forEach(this::holdToLimit);
        Conquest.strikeOff(state, leaver, heir);
        for (PlaceState holding : state.holdings().all()) {
            if (holding.invested()
                    && !state.relations().atWar(requireNonNull(holding.siege().investor()), holding.holder())) {
                state.put(holding.under(PlaceState.SiegeState.NONE));
            }
        }
    }

    /**
     * Transfers a commander to the heir at the highest free rank that is not above his own. He retires if no such rank
     * is free.
     */
    private void commission(Commander officer) {
        List<Commander> serving = CommandLimits.officers(state, heir);
        Optional<Prisoner> captive = state.prisoners().find(officer.id());
        // The leaver's warlord never becomes the heir's warlord, since the heir's own commanders succeed to that rank.
        Rank rank = CommandLimits.vacancy(state, heir, officer.rank() == Rank.WARLORD ? Rank.ARMY : officer.rank())
                .orElse(null);
        if (rank == null) {
            retire(officer);
            return;
        }
        String relic = rank.isSenior() && serving.stream().noneMatch(Commander::hasRelic)
                ? officer.commission().relic()
                : "";
        Commission commission = new Commission(
                rank,
                CommandLimits.freeCode(state.rules(), serving, rank),
                heir,
                relic,
                officer.commission().honours());
        Commander enrolled = officer.withCommission(commission).serving(heir);
        captive.ifPresentOrElse(
                prisoner -> state.prisoners().put(new Prisoner(enrolled, prisoner.captor(), false, prisoner.asked())),
                () -> state.put(state.navy()
                        .shipCarrying(officer)
                        .filter(ship -> !ship.player().equals(heir))
                        .map(ship -> enrolled.serving(ship.player()))
                        .orElse(enrolled)));
    }

    private void retire(Commander officer) {
        if (state.commanders().find(officer.id()).isPresent()) {
            leaveBehind(officer, officer.troops());
            state.navy().disembark(officer);
            state.commanders().remove(officer.id());
        }
        state.prisoners().remove(officer.id());
    }

    private void holdToLimit(Commander before) {
        Commander commander = state.commander(before.id());
        int excess = Math.min(
                commander.size() - CommandLimits.limit(state, commander), -CommandLimits.pooledRoom(state, commander));
        if (excess > 0) {
            leaveBehind(
                    commander,
                    commander
                            .troops()
                            .expendable(
                                    excess,
                                    commander.losesFirst(),
                                    state.rules().troopTraits()));
        }
    }

    /**
     * Removes troops that nobody can lead. They join the point's garrison if the heir holds it, and are otherwise
     * disbanded.
     */
    private void leaveBehind(Commander commander, TroopMix troops) {
        state.update(commander.id(), now -> now.minus(troops));
        if (state.holding(commander.place()).heldBy(heir)) {
            state.update(commander.place(), holding -> holding.reinforcedBy(troops));
        }
    }
}
