package herald.rules.warlord.economy;

import static herald.kit.IllegalOrder.require;
import static herald.rules.warlord.Warlord.MESSAGES;

import herald.game.Sent;
import herald.game.text.ForceId;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.troops.TroopType;
import herald.game.troops.Troops;
import herald.rules.warlord.WarlordAccounts.Item;
import herald.rules.warlord.WarlordContext;
import herald.rules.warlord.economy.EconomyOrders.Hire;
import herald.rules.warlord.economy.EconomyOrders.Raise;
import herald.rules.warlord.setup.WarlordNumber;
import herald.rules.warlord.state.CommandLimits;
import herald.rules.warlord.state.Commander;
import herald.rules.warlord.state.TroopMix;
import herald.rules.warlord.state.WarlordState;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Raising natives and hiring mercenaries (W8, W9). */
public final class Recruiting {
    private record Levy(PlayerId player, WarlordNumber rate) {}

    private final WarlordContext context;
    private final WarlordState state;
    private final Map<Levy, Integer> bought = new HashMap<>();

    Recruiting(WarlordContext context) {
        this.context = context;
        state = context.state();
    }

    void raise(Sent<Raise> order) {
        Raise raise = order.command();
        Optional<Commander> leader = raise.commander()
                .map(name -> named(order, name, raise.place()))
                .or(() -> raise.place().flatMap(place -> senior(state, order.player(), place)));
        Commander commander = require(leader, "W8", MESSAGES.of("void.no-commander-there"));
        PlayerId player = commander.player();
        checkRaising(state, commander, raise.troops());
        TroopMix natives = new TroopMix(raise.troops(), Troops.NONE);
        enlist(order, commander, natives, troops -> buy(order, player, WarlordNumber.NATIVES_AN_EP, troops));
    }

    /**
     * Hires mercenaries. They join the named commander, or else the senior commander there if he has room, or else the
     * garrison.
     */
    void hire(Sent<Hire> order) {
        Hire hire = order.command();
        TroopMix hired = new TroopMix(Troops.NONE, hire.troops());
        Commander leader = hire.commander()
                .map(name -> named(order, name, hire.place()))
                .or(() -> hire.place().flatMap(place -> receiver(state, order.player(), place, hired.size())))
                .orElse(null);
        if (leader != null) {
            enlist(
                    order,
                    leader,
                    hired,
                    troops -> payHire(order, leader.player(), leader.place(), leader.troops(), troops));
        } else {
            PlaceId place = hire.place().orElseThrow();
            payHire(order, order.player(), place, state.armies().troopsOf(order.player()), hire.troops());
            state.update(place, holding -> holding.reinforcedBy(hired));
        }
    }

    /**
     * Adds recruits to a commander. An order for too many is filled up to his limit and not voided, since the next
     * chance to recruit is a year away.
     */
    private void enlist(Sent<?> order, Commander commander, TroopMix wanted, Consumer<Troops> payFor) {
        int room = Math.max(0, CommandLimits.pooledRoom(state, commander));
        TroopMix recruits = wanted.first(room);
        double funds = Treasury.funds(state, commander.player());
        require(room > 0, "W17", MESSAGES.of("void.no-room").with("room", room));
        payFor.accept(recruits.all());
        state.put(commander.plus(recruits));
        if (recruits.size() < wanted.size()) {
            Message filled = MESSAGES.of("done.up-to-limit")
                    .with("troops", recruits.all().describe())
                    .with("price", funds - Treasury.funds(state, commander.player()));
            context.orders().done(order, "W17", filled);
        }
    }

    private void payHire(Sent<Hire> order, PlayerId player, PlaceId place, TroopMix army, Troops troops) {
        checkHiring(state, player, place, army, troops);
        buy(order, player, hiringRate(state), troops);
    }

    static WarlordNumber hiringRate(WarlordState state) {
        return state.rules().options().renaissance()
                ? WarlordNumber.RENAISSANCE_MERCENARIES_AN_EP
                : WarlordNumber.MERCENARIES_AN_EP;
    }

    static void checkHiring(WarlordState state, PlayerId player, PlaceId place, TroopMix army, Troops troops) {
        List<PlaceId> ports = state.land().homePorts(player);
        List<PlaceId> markets = ports.isEmpty() ? state.land().homeCityIds(player) : ports;
        require(markets.contains(place), "W8", MESSAGES.of("void.no-market").with("places", Listing.or(markets)));
        requireOpen(state, place);
        troops.types().forEach(type -> requireListed(state, player, type));
        requireShare(state, army.plus(new TroopMix(Troops.NONE, troops)));
    }

    /** Voids the order if, in the renaissance era, mercenaries exceed their allowed share of the army (W9). */
    public static void requireShare(WarlordState state, TroopMix army) {
        double share = state.rules().number(WarlordNumber.MERCENARY_SHARE);
        boolean fits = !state.rules().options().renaissance() || army.hired().size() * 100.0 <= share * army.size();
        require(fits, "W9", MESSAGES.of("void.mercenary-share").with("share", share));
    }

    static void checkRaising(WarlordState state, Commander commander, Troops troops) {
        PlayerId player = commander.player();
        require(state.isHomeOf(commander.place(), player), "W8", MESSAGES.of("void.not-at-home"));
        requireOpen(state, commander.place());
        for (TroopType type : troops.types()) {
            requireListed(state, player, type);
            boolean found = !state.rules().isSpecial(type, state.turn())
                    || state.holdings().of(player).stream()
                            .anyMatch(holding ->
                                    state.point(holding.place()).recruits().contains(type));
            require(found, "W9", MESSAGES.of("void.special").with("type", type.code()));
        }
    }

    private Commander named(Sent<?> order, ForceId name, Optional<PlaceId> place) {
        Commander commander = context.commander(order, name);
        require(place.map(commander.place()::equals).orElse(true), "W8", MESSAGES.of("void.not-there"));
        require(!state.isExile(commander), "W35", MESSAGES.of("void.bodyguard"));
        return commander;
    }

    static Optional<Commander> receiver(WarlordState state, PlayerId player, PlaceId place, int mercenaries) {
        return senior(state, player, place).filter(senior -> CommandLimits.pooledRoom(state, senior) >= mercenaries);
    }

    private static Optional<Commander> senior(WarlordState state, PlayerId player, PlaceId place) {
        return state.armies().commandersOf(player, place).stream()
                .filter(commander -> !state.isExile(commander))
                .findFirst();
    }

    private static void requireOpen(WarlordState state, PlaceId place) {
        WarlordContext.requireUnlocked(state, place);
        require(!state.holding(place).invested(), "W26", MESSAGES.of("void.invested"));
    }

    private static void requireListed(WarlordState state, PlayerId player, TroopType type) {
        List<TroopType> list = state.setup().listOf(player);
        Message unlisted = MESSAGES.of("void.not-in-list").with("type", type.code());
        require(list.isEmpty() || list.contains(type), "W9", unlisted);
    }

    /**
     * Pays for recruits. A player's orders are priced together and rounded up to half an EP, so that splitting an order
     * costs no more.
     */
    private void buy(Sent<?> order, PlayerId player, WarlordNumber rate, Troops troops) {
        Levy levy = new Levy(player, rate);
        int before = bought.getOrDefault(levy, 0);
        new Treasury(context, player)
                .buy(order, price(state, before + troops.size(), rate) - price(state, before, rate), "W8");
        bought.put(levy, before + troops.size());
        context.accounts().enter(player, Item.RECRUITS, troops.size());
    }

    static double price(WarlordState state, int elements, WarlordNumber rate) {
        return Math.ceil(2.0 * elements / state.rules().number(rate)) / 2;
    }
}
