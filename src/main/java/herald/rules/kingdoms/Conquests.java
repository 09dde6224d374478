package herald.rules.kingdoms;

import static herald.rules.kingdoms.Kingdoms.MESSAGES;
import static herald.rules.kingdoms.KingdomsSections.EVENTS;

import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.text.Value;
import herald.game.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Awards provinces, capitals and ruins to the armies that end the turn in them (K2, K9, K18). */
record Conquests(KingdomsContext context) {
    /** A captured capital, with the loser's treasury as it was at the time of the capture. */
    private record Sack(Kingdom loser, PlayerId taker, PlaceId capital) {}

    void resolve() {
        KingdomsState state = context.state();
        List<Sack> sacks = new ArrayList<>();
        for (Army army : state.armies()) {
            Army rested = army.withPasses(null, army.passes().next());
            state.put(army.locked() ? rested : rested.halted());
            if (!army.locked()) {
                occupy(army).ifPresent(sacks::add);
            }
        }
        Set<PlaceId> closed = new CarriedBattles(state).closedProvinces();
        state.provinces().stream()
                .filter(province -> province.conceded() && !closed.contains(province.place()))
                .forEach(province -> state.put(province.conceding(false)));
        // Every treasury is emptied before any is filled, since two players may take each other's capitals.
        sacks.forEach(sack ->
                state.put(Kingdom.empty(sack.loser().player(), sack.loser().out())));
        sacks.forEach(sack -> state.put(state.kingdom(sack.taker())
                .gaining(sack.loser().gold(), sack.loser().armoury())));
        sacks.forEach(sack -> moveCapital(sack, closed));
        for (PlayerId player : state.inPlay()) {
            if (state.provincesOf(player).isEmpty() && state.armiesOf(player).isEmpty()) {
                putOut(player, "K2", MESSAGES.of("event.out"));
            }
        }
        for (Army army : state.armies()) {
            if (!army.locked()) {
                // The land of a kingdom that has just fallen is unowned, and so goes to any army that stands in it.
                if (state.province(army.place()).owner() == null) {
                    take(army);
                }
                search(army);
            }
        }
    }

    /**
     * Captures the army's province, and returns a {@link Sack} if it held a capital. An enemy's province is captured
     * only if it was conceded or the army's attack on it succeeded (K16).
     */
    private Optional<Sack> occupy(Army army) {
        ProvinceState province = context.state().province(army.place());
        PlayerId owner = province.owner();
        if (context.state().friendly(army.place(), army.player())) {
            return Optional.empty();
        }
        if (owner == null || army.moved() || province.conceded()) {
            return take(army);
        }
        context.log()
                .event(
                        EVENTS,
                        "K16",
                        army.namedIn(MESSAGES.of("event.not-taken")).with("owner", owner));
        return Optional.empty();
    }

    private Optional<Sack> take(Army army) {
        ProvinceState before = context.state().province(army.place());
        ProvinceState after = before.takenBy(army.player());
        context.state().put(after);
        Optional<PlayerId> loser = Optional.ofNullable(before.owner());
        Message told = army.namedIn(MESSAGES.of("event.takes")).with("loser", loser);
        if (before.settlement() == Settlement.CAPITAL && loser.isPresent()) {
            Kingdom sacked = context.state().kingdom(loser.get());
            Message sack = MESSAGES.of("event.sack")
                    .with("player", army.player())
                    .with("place", army.place())
                    .with("loser", loser)
                    .with("gold", sacked.gold())
                    .with("items", Listing.ofWords(Listing.Joint.AND, sacked.armoury()));
            context.log().headline(EVENTS, "K2", sack);
            return Optional.of(new Sack(sacked, army.player(), army.place()));
        }
        if (before.settled()) {
            Message settlement = after.settlement().describe();
            context.log().headline(EVENTS, "K9", told.with("settlement", settlement));
        } else {
            context.log().event(EVENTS, "K9", told);
        }
        return Optional.empty();
    }

    /**
     * Moves a captured capital to another settlement (K2). A converted settlement is preferred, then a city to a town,
     * and then the nearest. A province with a locked army is avoided, because a capital would change the terms of a
     * battle there.
     */
    private void moveCapital(Sack sack, Set<PlaceId> closed) {
        KingdomsState state = context.state();
        PlayerId player = sack.loser().player();
        List<PlaceId> seats = state.provincesOf(player).stream()
                .filter(ProvinceState::settled)
                .map(ProvinceState::place)
                .toList();
        if (seats.isEmpty()) {
            putOut(player, "K2", MESSAGES.of("event.out"));
            return;
        }
        Map<PlaceId, Integer> distances = context.setup().board().distances(List.of(sack.capital()));
        Comparator<ProvinceState> fitness = Comparator.comparing(ProvinceState::unconverted)
                .thenComparing(province -> closed.contains(province.place()))
                .thenComparing(ProvinceState::settlement, Comparator.reverseOrder())
                .thenComparing(province -> distances.getOrDefault(province.place(), Integer.MAX_VALUE));
        PlaceId seat = context.lots()
                .firstPlace("capital " + player.name(), seats, Comparator.comparing(state::province, fitness));
        state.put(state.province(seat).asCapital());
        context.log()
                .event(
                        EVENTS,
                        "K2",
                        MESSAGES.of("event.capital-moves")
                                .with("player", player)
                                .with("place", seat));
    }

    /** Eliminates a player from the campaign, and cancels his carried-over battles. */
    void putOut(PlayerId player, String rule, Message why) {
        context.log().headline(EVENTS, rule, why.with("player", player));
        CarriedBattles carried = new CarriedBattles(context.state());
        for (Engagement battle : carried.all()) {
            if (battle.attacker().player().equals(player)
                    || battle.defender().player().equals(player)) {
                carried.callOff(battle);
                context.log()
                        .event(EVENTS, rule, MESSAGES.of("event.called-off").with("place", battle.place()));
            }
        }
        context.state().putOut(player);
    }

    private void search(Army army) {
        ProvinceState province = context.state().province(army.place());
        if (context.setup().geography().ruins().contains(army.place())
                && !province.explored()
                && province.belongsTo(army.player())) {
            int roll = context.dice().roll("ruins " + army.place().code(), 6);
            Map.Entry<Integer, KingdomsSetup.Find> row = context.setup().finds().floorEntry(roll);
            KingdomsSetup.Find find = row == null ? new KingdomsSetup.Find(0, List.of()) : row.getValue();
            context.state().put(province.searched());
            context.state().put(context.state().kingdom(army.player()).gaining(find.gold(), find.items()));
            List<Value> found =
                    new ArrayList<>(find.items().stream().map(Words::new).toList());
            if (find.gold() > 0) {
                found.add(0, MESSAGES.of("gold").with("gold", find.gold()));
            }
            Message ruins = MESSAGES.of("event.ruins")
                    .with("army", army.id())
                    .with("place", army.place())
                    .with("roll", roll)
                    .with("found", Listing.and(found));
            context.log().event(EVENTS, "K18", ruins);
        }
    }
}
