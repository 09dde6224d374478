package herald.rules.kingdoms;

import static herald.rules.kingdoms.Kingdoms.MESSAGES;
import static herald.rules.kingdoms.KingdomsSections.EVENTS;

import herald.game.Sent;
import herald.game.battle.Role;
import herald.game.scene.Arrow;
import herald.game.text.ForceId;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.rules.kingdoms.KingdomsOrder.Move;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Moves the armies, and settles passes and concessions (K9 to K11, K13, K16). */
final class KingdomsMarches {
    private final KingdomsContext context;
    private final KingdomsState state;

    KingdomsMarches(KingdomsContext context) {
        this.context = context;
        this.state = context.state();
    }

    void resolve() {
        List<Sent<KingdomsOrder.Duty>> duties = new DutySelection(context).settle();
        List<Sent<Move>> moves = Sent.all(Move.class, duties);
        SupportResolver supports = new SupportResolver(context, moves);

        Map<ForceId, PlaceId> marches = overThePasses(moves);
        MarchResolver resolver = new MarchResolver(state, marches, yields(), context.dice());
        List<Sent<Move>> arrived = new ArrayList<>();
        Set<PlaceId> entered = new HashSet<>();
        List<Sent<Move>> underWay = moves.stream()
                .filter(sent -> marches.containsKey(sent.command().army()))
                .toList();
        for (Sent<Move> sent : underWay) {
            Army army = state.army(sent.command().army());
            Optional<MarchResolver.Halt> halt = resolver.halt(army.id());
            Optional<Army> foe = resolver.metHeadOnBy(army.id());
            draw(sent, halt.isPresent() || foe.isPresent());
            if (halt.isPresent()) {
                context.orders().fail(sent, halt.get().rule(), halt.get().why());
            } else if (foe.isPresent()) {
                state.put(army.advancing());
                Message why = MESSAGES.of("failed.head-on")
                        .with("other", foe.get().id())
                        .with("place", army.place());
                context.orders().fail(sent, "K13", why);
            } else {
                state.put(army.marchedTo(
                        sent.command().to(),
                        /* listedSecond= */ !entered.add(sent.command().to())));
                arrived.add(sent);
            }
        }
        engageStandingInvaders();
        concede();

        Map<PlaceId, Engagement> battles = new HashMap<>();
        Engagement.all(state).forEach(battle -> battles.put(battle.place(), battle));
        arrived.forEach(sent -> judgeArrival(sent, battles.get(sent.command().to())));

        for (Sent<KingdomsOrder.Support> sent : Sent.all(KingdomsOrder.Support.class, duties)) {

            context.orders().attempt(sent, () -> supports.judge(sent, battles.keySet()));
        }
        Engagement.all(state).stream()
                .filter(battle -> !battle.carriedOver())
                .forEach(battle -> context.log().draw(battle.marker()));
    }

    /**
     * Rolls for mountain passes (K11), and returns the marches that may go on. An army that fails needs no roll for
     * that province in the next turn only.
     */
    private Map<ForceId, PlaceId> overThePasses(List<Sent<Move>> moves) {
        Map<ForceId, PlaceId> marches = new LinkedHashMap<>();
        state.armies().forEach(army -> state.put(army.withPasses(army.passes().next(), null)));
        for (Sent<Move> sent : moves) {
            Army army = state.army(sent.command().army());
            PlaceId to = sent.command().to();
            int needs = state.passNeeded(army, to);
            int roll = needs == 0 ? 0 : context.dice().roll("pass " + army.name(), 6);
            if (roll >= needs) {
                marches.put(army.id(), to);
            } else {
                state.put(army.withPasses(army.passes().open(), to));
                draw(sent, true);
                Message why = MESSAGES.of("failed.no-pass").with("roll", roll).with("needs", needs);
                context.orders().fail(sent, "K11", why);
            }
        }

        return marches;
    }

    private Map<ForceId, Set<PlayerId>> yields() {
        Map<ForceId, Set<PlayerId>> yields = new HashMap<>();
        context.orders().take(KingdomsOrder.GiveWay.class, sent -> {
            context.legality().giveWay(sent.player(), sent.command());
            yields.computeIfAbsent(sent.command().army(), any -> new HashSet<>())
                    .add(sent.command().to());
        });
        return yields;
    }

    /**
     * Makes each army that stays alone in an enemy's province attack the militia, regardless of how it got there (K16).
     */
    private void engageStandingInvaders() {
        state.armiesByPlace().forEach((place, present) -> {
            Army army = present.get(0);
            PlayerId host = state.province(place).owner();
            if (host != null
                    && present.size() == 1
                    && !army.moved()
                    && !army.locked()
                    && state.hostile(place, army.player())) {
                state.put(army.advancing());
                context.log()
                        .event(
                                EVENTS,
                                "K16",
                                army.namedIn(MESSAGES.of("event.guest-invades")).with("host", host));
            }
        });
    }

    /**
     * Applies the concessions. A province can be conceded when only enemy armies are in it. If there are two, it goes
     * to the winner of their battle.
     */
    private void concede() {
        Set<PlaceId> invaded = Engagement.all(state).stream()
                .filter(battle -> battle.againstMilitia()
                        || battle.fighting().stream().allMatch(army -> state.hostile(battle.place(), army.player())))
                .map(Engagement::place)
                .collect(Collectors.toSet());
        context.orders().take(KingdomsOrder.Concede.class, sent -> {
            List<PlaceId> named = sent.command().places();
            List<PlaceId> his = named.stream()
                    .filter(place ->
                            KingdomsLegality.passes(() -> context.legality().concession(sent.player(), place)))
                    .toList();
            if (his.isEmpty()) {
                context.legality().concession(sent.player(), named.get(0));
            }
            List<PlaceId> given = his.stream().filter(invaded::contains).toList();
            given.forEach(place -> state.put(state.province(place).conceding(true)));
            context.orders().done(sent, "K16", MESSAGES.of("done.conceded").with("places", Listing.and(given)));
        });
    }

    private void judgeArrival(Sent<Move> sent, @Nullable Engagement battle) {
        if (battle == null) {
            if (state.province(sent.command().to()).conceded()) {
                context.orders().done(sent, "K16", MESSAGES.of("done.unopposed"));
            }
        } else if (battle.againstMilitia()) {
            Message outcome = MESSAGES.of("done.meets-militia")
                    .with("points", battle.defender().points());
            context.orders().done(sent, "K16", outcome);
        } else {
            Role role = battle.attacker().player().equals(sent.player()) ? Role.ATTACKER : Role.DEFENDER;
            Message meets = MESSAGES.of("done.meets")
                    .with("other", battle.side(role.other()).name());
            context.orders().done(sent, "K13", meets);
        }
    }

    private void draw(Sent<Move> sent, boolean failed) {
        Move move = sent.command();
        Arrow arrow = Arrow.along(
                Arrow.Kind.MOVE, List.of(state.army(move.army()).place(), move.to()), sent.player(), move.reading());
        context.log().draw(failed ? arrow.failing() : arrow);
    }
}
