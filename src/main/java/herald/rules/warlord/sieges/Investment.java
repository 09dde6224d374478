package herald.rules.warlord.sieges;

import static herald.kit.IllegalOrder.require;
import static herald.rules.warlord.Warlord.MESSAGES;
import static herald.rules.warlord.WarlordSections.SIEGES;

import herald.game.report.Event;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.rules.warlord.Modifiers;
import herald.rules.warlord.WarlordAccounts.Item;
import herald.rules.warlord.WarlordContext;
import herald.rules.warlord.battles.WarlordRetreats;
import herald.rules.warlord.setup.CombatCharts.Morale;
import herald.rules.warlord.setup.WarlordNumber;
import herald.rules.warlord.setup.WarlordRulebook;
import herald.rules.warlord.state.BattleSide;
import herald.rules.warlord.state.Commander.Posture;
import herald.rules.warlord.state.PlaceState;
import herald.rules.warlord.state.PlaceState.Defence;
import herald.rules.warlord.state.PlaceState.SiegeState;
import herald.rules.warlord.state.Prisoner;
import herald.rules.warlord.state.Ship;
import herald.rules.warlord.state.TroopMix;
import herald.rules.warlord.state.WarlordState;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Resolves investments, in which a besieger starves a city out (W26). */
public final class Investment {
    private Investment() {}

    /**
     * Voids the order unless the besiegers have enough troops and, at a port, a ship. The verdict omits the strengths,
     * which may be secret.
     */
    static void requireStrength(WarlordState state, Siege siege, PlayerId investor) {
        double ratio = state.rules().number(WarlordNumber.INVESTMENT_RATIO);
        boolean enough =
                siege.ledBy(investor).size() >= ratio * siege.defenders().size();
        require(enough, "W26", MESSAGES.of("void.too-few-to-invest").with("ratio", ratio));
        requireFleet(state, siege, investor);
    }

    static void requireFleet(WarlordState state, Siege siege, PlayerId investor) {
        PlayerId holder = siege.defenders().player();
        boolean fleet = Stream.concat(Stream.of(siege.city()), state.setup().watersOff(siege.city()).stream())
                .flatMap(place -> state.ships().at(place).stream())
                .filter(ship -> !ship.isPrize())
                .map(Ship::player)
                .anyMatch(owner -> siege.enemies().contains(owner)
                        || (state.relations().friends(investor, owner)
                                && state.relations().atWar(owner, holder)));
        require(fleet || !state.isPort(siege.city()), "W26", MESSAGES.of("void.no-fleet-off-port"));
    }

    static void playTurn(WarlordContext context, Siege siege, PlayerId investor) {
        WarlordState state = context.state();
        WarlordRulebook rules = context.rules();
        PlaceId city = siege.city();
        if (state.holding(city).siege().starvedIn() > 0) {
            CityFall.surrender(context, siege, investor, "W26", MESSAGES.of("event.starved-out"));
            return;
        }
        double left = eat(context, city, investor);
        boolean engines = rules.troopTraits().hasEngines(siege.defenders().troops());
        boolean stocked = left >= rules.number(WarlordNumber.WELL_STOCKED);
        Modifiers modifiers = Modifiers.NONE
                .and(engines, "modifier.defending-engines", rules.whole(WarlordNumber.DEFENDING_ENGINES_MODIFIER))
                .and(stocked, "modifier.stocked", rules.whole(WarlordNumber.STOCKED_MODIFIER));
        int roll = context.dice().roll("morale " + city.code(), 10);
        Morale morale = rules.charts().morale(roll + modifiers.sum());
        Message event = MESSAGES.of("event.morale")
                .with("place", city)
                .with("roll", roll)
                .with("modifiers", modifiers.label())
                .with("score", roll + modifiers.sum())
                .with("result", MESSAGES.of("morale", morale));
        context.log().event(SIEGES, "W26", event);
        switch (morale) {
            case LIFTS -> {
                siege.besiegers().forEach(commander -> state.put(commander.in(Posture.LIFTING)));
                end(context, city);
            }
            case SURRENDERS -> CityFall.surrender(context, siege, investor, "W26", MESSAGES.of("event.yields"));
            case GOES_ON -> resolvePlagueAndHunger(context, siege, investor);
        }
    }

    /**
     * Takes a city's rations in a turn in which a battle replaces the besieger's roll, provided that the investment
     * survives the battle.
     */
    public static void afterBattle(WarlordContext context, PlaceId city) {
        SiegeState progress = context.state().holding(city).siege();
        PlayerId investor = progress.investor();
        if (investor != null
                && progress.starvedIn() == 0
                && Siege.at(context.state(), city)
                        .filter(siege -> siege.enemies().contains(investor))
                        .isPresent()) {
            eat(context, city, investor);
            noteHunger(context, city, investor);
        }
    }

    /** Takes the turn's rations from the city's store, and returns what is left. */
    private static double eat(WarlordContext context, PlaceId city, PlayerId investor) {
        PlaceState before = context.state().holding(city);
        double eaten = Math.min(before.ep(), context.number(WarlordNumber.RATIONS));
        double left = before.ep() - eaten;
        context.state().put(before.storing(left).under(new SiegeState(investor, 0, Defence.WALLS)));
        context.accounts().enter(before.holder(), Item.RATIONS, -eaten);
        Message rations = MESSAGES.of(before.invested() ? "event.still-invested" : "event.invested")
                .with("player", investor)
                .with("place", city)
                .with("eaten", eaten)
                .with("left", left);
        Event invested = Event.of("W26", rations);
        context.log().add(SIEGES, before.invested() ? invested : invested.headline());
        return left;
    }

    private static void resolvePlagueAndHunger(WarlordContext context, Siege siege, PlayerId investor) {
        PlaceId city = siege.city();
        String label = "plague " + city.code();
        int face = context.dice().roll(label, 10) % 10;
        if (face == 0) {
            context.waste(city);
            context.log().headline(SIEGES, "W26", MESSAGES.of("event.plague").with("place", city));
            for (BattleSide side : List.of(siege.ledBy(investor), siege.defenders())) {
                int roll = context.dice().roll(label, 10);
                TroopMix dead = context.expendable(side.troopMix(), roll, side.losesFirst());
                context.lose(side, dead);
                Message plagueToll = MESSAGES.of("event.plague-toll")
                        .with("player", side.player())
                        .with("roll", roll)
                        .with("troops", context.describe(dead));
                context.log().event(SIEGES, "W26", plagueToll);
            }
        } else {
            Message noPlague =
                    MESSAGES.of("event.no-plague").with("place", city).with("roll", face);
            context.log().detail(SIEGES, "W26", noPlague);
        }
        noteHunger(context, city, investor);
    }

    private static void noteHunger(WarlordContext context, PlaceId city, PlayerId investor) {
        WarlordState state = context.state();
        if (state.holding(city).ep() == 0) {
            state.update(city, holding -> holding.under(new SiegeState(investor, state.turn(), Defence.WALLS)));
            context.log().event(SIEGES, "W26", MESSAGES.of("event.starving").with("place", city));
        }
    }

    static void end(WarlordContext context, PlaceId city) {
        PlaceState holding = context.state().holding(city);
        if (holding.invested()) {
            context.state()
                    .put(holding.under(new SiegeState(null, 0, holding.siege().defence())));
            context.log()
                    .event(SIEGES, "W26", MESSAGES.of("event.investment-ends").with("place", city));
        }
    }

    /** Ends each investment whose besieger has gone, or made peace. */
    public static void endAbandoned(WarlordContext context) {
        for (PlaceState holding : context.state().holdings().all()) {
            PlayerId investor = holding.siege().investor();
            if (investor != null
                    && Siege.at(context.state(), holding.place()).stream()
                            .noneMatch(siege -> siege.enemies().contains(investor))) {
                end(context, holding.place());
            }
        }
    }

    /** Makes each starving city that fought but did not break its siege surrender at the end of the turn. */
    public static void starveOut(WarlordContext context) {
        endAbandoned(context);
        WarlordState state = context.state();
        for (Siege siege : Siege.all(state)) {
            starvingInvestor(state, siege)
                    .ifPresent(investor ->
                            CityFall.surrender(context, siege, investor, "W26", MESSAGES.of("event.starved-out")));
        }
    }

    /**
     * Returns the commanders that {@link #starveOut} will capture: those inside the city, and those who were beaten and
     * cannot retreat.
     */
    public static List<Prisoner> starving(WarlordState state) {
        return Siege.all(state).stream()
                .flatMap(siege -> starvingInvestor(state, siege).stream()
                        .flatMap(investor -> state.armies().ashore(siege.city()).stream()
                                .filter(commander -> state.relations().atWar(investor, commander.player())
                                        && (siege.defenders().commanders().contains(commander)
                                                || WarlordRetreats.isTrapped(state, commander)))
                                .map(commander -> Prisoner.taken(state, commander, investor))))
                .toList();
    }

    private static Optional<PlayerId> starvingInvestor(WarlordState state, Siege siege) {
        SiegeState progress = state.holding(siege.city()).siege();
        return Optional.ofNullable(progress.investor())
                .filter(investor -> !state.isLocked(siege.city())
                        && siege.enemies().contains(investor)
                        && progress.starvedIn() > 0
                        && progress.starvedIn() < state.turn());
    }
}
