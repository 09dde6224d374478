package herald.rules.warlord.sieges;

import static herald.kit.IllegalOrder.require;
import static herald.rules.warlord.Warlord.MESSAGES;
import static java.util.Objects.requireNonNull;

import herald.game.Sent;
import herald.game.order.Choice;
import herald.game.text.ForceId;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.kit.IllegalOrder;
import herald.rules.warlord.Decision;
import herald.rules.warlord.WarlordContext;
import herald.rules.warlord.battles.Encounter;
import herald.rules.warlord.sieges.SiegeOrders.Assign;
import herald.rules.warlord.sieges.SiegeOrders.Choose;
import herald.rules.warlord.sieges.SiegeOrders.Lead;
import herald.rules.warlord.sieges.SiegeOrders.Option;
import herald.rules.warlord.sieges.SiegeOrders.SiegeOrder;
import herald.rules.warlord.sieges.SiegeOrders.SiegeRef;
import herald.rules.warlord.state.BattleSide;
import herald.rules.warlord.state.Commander;
import herald.rules.warlord.state.PlaceState.Defence;
import herald.rules.warlord.state.WarlordState;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Gathers the orders for each siege, and applies the one option that counts in this turn (W23). */
public final class WarlordSieges {
    private record SiegeParty(PlaceId city, PlayerId player) {}

    private final WarlordContext context;
    private final WarlordState state;
    private final Map<Sent<?>, SiegeParty> partyOfOrder = new HashMap<>();
    private final Map<SiegeParty, Sent<Choose>> choices = new LinkedHashMap<>();
    private final Map<SiegeParty, List<Sent<Assign>>> assignments = new LinkedHashMap<>();
    private final Map<ForceId, Wall> leads = new HashMap<>();

    public WarlordSieges(WarlordContext context) {
        this.context = context;
        state = context.state();

        for (Sent<Choose> order : context.takeOnePer(this::party, Choose.class, this::checkChoice)) {
            choices.put(party(order), order);
        }
        for (Sent<Assign> order : context.take(Assign.class, this::findSiege)) {
            assignments.computeIfAbsent(party(order), any -> new ArrayList<>()).add(order);
        }
        for (Sent<Lead> order : context.takeOnePer(sent -> sent.command().siegeRef(), Lead.class, this::findSiege)) {
            Lead lead = order.command();
            leads.put(lead.siegeRef().commander().orElseThrow(), lead.wall());
        }
    }

    /** Returns the decisions of besiegers and defenders. A siege has none while a battle there is carried over. */
    public static List<Decision> decisions(WarlordState state) {
        List<Decision> decisions = new ArrayList<>();
        for (Siege siege : Siege.all(state)) {
            PlaceId place = siege.city();
            String city = state.nameOf(place);
            PlayerId holder = siege.defenders().player();
            List<PlayerId> active = siege.enemies().stream()
                    .filter(enemy -> state.absences().mayFight(enemy, holder) && !state.isLocked(place))
                    .toList();
            if (Encounter.at(state, place).isEmpty()) {
                active.forEach(enemy -> decisions.add(besiegersDecision(state, siege, enemy)));
            }
            if (!active.isEmpty() && siege.defenders().size() > 0) {
                List<Choice> offers = List.of(
                        Choice.of(place, Choice.Kind.HOLD, city + " holds out"),
                        Choice.of(place, Choice.Kind.ATTACK, city + " sorties"),
                        Choice.of(place, Choice.Kind.ATTACK, city + " gives battle"),
                        Choice.of(place, Choice.Kind.OTHER, city + " surrenders"));
                decisions.add(Decision.about(place, holder, "wait.besieged", city, offers));
            }
        }
        return decisions;
    }

    /**
     * Returns a besieger's decision. While troop lists are secret, an investment is offered regardless of the
     * strengths, so that the offer does not reveal them.
     */
    private static Decision besiegersDecision(WarlordState state, Siege siege, PlayerId enemy) {
        PlaceId place = siege.city();
        String city = state.nameOf(place);
        String leader = siege.side(List.of(enemy)).commanders().get(0).id().name();
        Runnable check = state.rules().options().scouting()
                ? () -> Investment.requireFleet(state, siege, enemy)
                : () -> Investment.requireStrength(state, siege, enemy);
        List<Choice> offers =
                new ArrayList<>(List.of(Choice.of(place, Choice.Kind.ATTACK, leader + " assaults " + city)));
        if (IllegalOrder.objection(check).isEmpty()) {
            offers.add(Choice.of(place, Choice.Kind.OTHER, leader + " invests " + city));
        }
        offers.add(Choice.of(place, Choice.Kind.HOLD, leader + " waits outside " + city));
        return Decision.about(place, enemy, "wait.besieger", leader, offers);
    }

    private SiegeParty party(Sent<?> order) {
        return requireNonNull(partyOfOrder.get(order));
    }

    /** Finds the siege that an order is about, and the player on whose behalf it is given. */
    private void findSiege(Sent<? extends SiegeOrder> order) {
        SiegeRef named = order.command().siegeRef();
        if (named.commander().isEmpty()) {
            assignTo(order, onlyParty(order, named.city()));
            return;
        }
        Commander commander = context.commander(order, named.commander().get());
        // An order that names the wrong city is void, but it still answers the decision about the siege at its
        // commander's point.
        assignTo(order, new SiegeParty(commander.place(), commander.player()));
        require(named.city().map(commander.place()::equals).orElse(true), "W23", MESSAGES.of("void.not-there"));
        List<PlayerId> parties =
                Siege.at(state, commander.place()).map(WarlordSieges::parties).orElse(List.of());
        require(parties.contains(commander.player()), "W23", MESSAGES.of("void.no-siege"));
    }

    /**
     * Records which party to a siege the order is for. An order that only places the warlord does not answer the
     * decision about the siege.
     */
    private void assignTo(Sent<?> order, SiegeParty party) {
        partyOfOrder.put(order, party);
        if (!(order.command() instanceof Lead)) {
            context.answer(order, Decision.Subject.of(party.city(), party.player()));
        }
    }

    private SiegeParty onlyParty(Sent<?> order, Optional<PlaceId> city) {
        List<Siege> sieges =
                city.isPresent() ? Siege.at(state, city.get()).stream().toList() : Siege.all(state);
        List<SiegeParty> his = sieges.stream()
                .flatMap(siege -> parties(siege).stream()
                        .filter(player -> context.speaksFor(order, player))
                        .limit(1)
                        .map(player -> new SiegeParty(siege.city(), player)))
                .toList();
        require(his.size() == 1, "W23", MESSAGES.of(his.isEmpty() ? "void.no-siege" : "void.which-siege"));
        return his.get(0);
    }

    private static List<PlayerId> parties(Siege siege) {
        return Stream.concat(siege.defenders().players().stream(), siege.enemies().stream())
                .toList();
    }

    private void checkChoice(Sent<Choose> order) {
        order.command().siegeRef().commander().ifPresent(name -> context.answer(order, Decision.Subject.of(name)));
        findSiege(order);
        SiegeParty party = party(order);
        WarlordContext.requireUnlocked(state, party.city());
        Siege siege = Siege.at(state, party.city()).orElseThrow();
        PlayerId holder = siege.defenders().player();
        List<PlayerId> enemies = siege.enemies();
        Option option = order.command().option();
        Message shielded = MESSAGES.of("void.shielded").with("player", option.isDefenders() ? enemies.get(0) : holder);
        if (option.isDefenders()) {
            WarlordContext.requireHeld(party.player().equals(holder), "W23", party.city());
        } else {
            require(enemies.contains(party.player()), "W23", MESSAGES.of("void.not-besieger"));
            boolean goesOn =
                    option == Option.INVEST && state.holding(party.city()).invested();
            require(
                    option == Option.WAIT || goesOn || state.absences().mayFight(party.player(), holder),
                    "W36",
                    shielded);
        }
        if (option == Option.SORTIE || option == Option.OPEN_BATTLE) {
            require(siege.defenders().size() > 0, "W23", MESSAGES.of("void.no-troops"));
            require(enemies.stream().anyMatch(enemy -> state.absences().mayFight(holder, enemy)), "W36", shielded);
        }
    }

    /** Applies the defenders' choices, which take precedence over the besiegers'. */
    public void resolveDefenders() {
        choices.forEach((party, order) -> Siege.at(state, party.city()).ifPresent(siege -> {
            Option option = order.command().option();
            if (option == Option.YIELD) {
                CityFall.surrender(context, siege, siege.enemies().get(0), "W23", MESSAGES.of("event.yields"));
            } else if (option == Option.SORTIE || option == Option.OPEN_BATTLE) {
                Defence defence = option == Option.SORTIE ? Defence.SORTIE : Defence.OPEN_BATTLE;
                state.update(party.city(), holding -> holding.defendedBy(defence));
            }
        }));
    }

    /**
     * Applies the besiegers' choices. They come after the defenders', and count only where no battle is to be fought.
     */
    public void resolveBesiegers() {
        Set<PlaceId> pressed = new HashSet<>();
        for (Siege siege : Siege.all(state)) {
            if (Encounter.at(state, siege.city()).isEmpty()) {
                pressed.add(siege.city());
                besiege(siege);
            }
        }
        choices.forEach((party, order) -> {
            Option option = order.command().option();
            if (!pressed.contains(party.city()) && (option == Option.ASSAULT || option == Option.INVEST)) {
                context.orders().fail(order, "W23", MESSAGES.of("failed.forestalled"));
            }
        });
        Investment.endAbandoned(context);
    }

    private void besiege(Siege siege) {
        PlayerId investor = state.holding(siege.city()).siege().investor();
        List<PlayerId> stormers = siege.enemies().stream()
                .filter(enemy -> option(siege, enemy) == Option.ASSAULT)
                .toList();
        Optional<PlayerId> investing = siege.enemies().stream()
                .filter(enemy -> option(siege, enemy) == Option.INVEST)
                .min(Comparator.comparing(enemy -> !enemy.equals(investor)));
        if (stormers.isEmpty() && investing.isPresent()) {
            Optional<Message> shortfall =
                    IllegalOrder.objection(() -> Investment.requireStrength(state, siege, investing.get()));
            if (shortfall.isEmpty()) {
                Investment.playTurn(context, siege, investing.get());
                return;
            }
            ordersTo(siege, Option.INVEST).forEach(order -> context.orders().refuse(order, "W26", shortfall.get()));
        }
        Investment.end(context, siege.city());
        if (!stormers.isEmpty()) {
            ordersTo(siege, Option.INVEST)
                    .forEach(order -> context.orders().fail(order, "W23", MESSAGES.of("failed.assault-first")));
            new Assault(context, siege, plan(siege.side(stormers), false), plan(siege.defenders(), true)).fight();
        }
    }

    /**
     * Returns the besieger's option for this turn. If he gave no order, he assaults if he assigned troops to the walls,
     * and otherwise continues his investment or waits.
     */
    private Option option(Siege siege, PlayerId enemy) {
        SiegeParty party = new SiegeParty(siege.city(), enemy);
        Sent<Choose> order = choices.get(party);
        if (order != null) {
            return order.command().option();
        }
        if (assignments.containsKey(party)
                && state.absences().mayFight(enemy, siege.defenders().player())) {
            return Option.ASSAULT;
        }
        return enemy.equals(state.holding(siege.city()).siege().investor()) ? Option.INVEST : Option.WAIT;
    }

    private Stream<Sent<Choose>> ordersTo(Siege siege, Option option) {
        return siege.enemies().stream()
                .flatMap(enemy -> Stream.ofNullable(choices.get(new SiegeParty(siege.city(), enemy))))
                .filter(order -> order.command().option() == option);
    }

    private WallPlan plan(BattleSide side, boolean defends) {
        List<Sent<Assign>> orders = side.players().stream()
                .flatMap(player -> assignments.getOrDefault(new SiegeParty(side.place(), player), List.of()).stream())
                .toList();
        return WallPlan.of(context, side, orders, defends, side.warlord().map(warlord -> leads.get(warlord.id())));
    }
}
