package herald.rules.crusade;

import static herald.rules.crusade.Crusade.MESSAGES;
import static herald.rules.crusade.CrusadeSections.PREPARATION;

import herald.game.Sent;
import herald.game.battle.Role;
import herald.game.table.Settings;
import herald.game.text.ForceId;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.kit.IllegalOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Settles who fights (C16, C17). */
record FighterSelection(CrusadeContext context) {
    private record Naming(Sent<CrusadeOrder.Fight> sent, Leader leader) {}

    /** Marks the leaders who fight at every front, and judges the orders that name them. */
    void choose() {
        CrusadeState state = context.state();
        Map<PlaceId, List<Naming>> namings = new HashMap<>();
        // Clear any marks that remain on the fighters of a carried-over battle that was called off.
        state.freeLeaders().stream()
                .filter(leader -> leader.fought() && !state.isLocked(leader.place()))
                .forEach(leader -> state.put(leader.fighting(false)));
        context.orders().take(CrusadeOrder.Fight.class, sent -> {
            for (Leader leader : sent.command().leaders().stream()
                    .map(id -> onOwnSide(sent.player(), id))
                    .toList()) {
                namings.computeIfAbsent(leader.place(), place -> new ArrayList<>())
                        .add(new Naming(sent, leader));
            }
        });
        for (Front front : state.unlockedFronts()) {
            int battles = FrontSide.battles(front, state);
            for (Role side : Role.values()) {
                List<Leader> leaders = FrontSide.of(front, side, state).able();
                List<Naming> named = namings.getOrDefault(front.place(), List.of()).stream()
                        .filter(naming -> leaders.contains(naming.leader()))
                        .toList();
                (leaders.size() <= battles ? leaders : chosen(front, leaders, battles, named))
                        .forEach(leader -> state.put(leader.fighting(true)));
            }
        }
    }

    private Leader onOwnSide(PlayerId player, ForceId id) {
        CrusadeState state = context.state();
        Message why = MESSAGES.of("void.not-on-his-side").with("leader", id).with("player", player);
        Leader named = state.find(id)
                .filter(Leader::isFree)
                .filter(leader -> state.front(leader.place())
                        .flatMap(front -> front.sideOf(player).map(front::side))
                        .orElse(List.of())
                        .contains(leader.player()))
                .orElseThrow(() -> new IllegalOrder("C17", why));
        state.requireUnlocked(named.place());
        Front front = state.front(named.place()).orElseThrow();
        boolean able = FrontSide.of(front, front.sideOf(player).orElseThrow(), state)
                .able()
                .contains(named);
        IllegalOrder.require(able, "C36", MESSAGES.of("void.no-army").with("leader", id));
        return named;
    }

    private List<Leader> chosen(Front front, List<Leader> leaders, int battles, List<Naming> namings) {
        List<Naming> standing = new ArrayList<>();
        namings.stream()
                .collect(Collectors.groupingBy(
                        naming -> naming.sent().player(), LinkedHashMap::new, Collectors.toList()))
                .forEach((player, own) -> standing.addAll(withinCount(own, battles)));
        List<Leader> named = standing.stream().map(Naming::leader).distinct().toList();
        boolean agreed = named.size() <= battles;
        List<Leader> chosen = new ArrayList<>(agreed ? named : List.of());
        List<Leader> byRule = LeaderPrecedence.first(
                battles - chosen.size(),
                leaders.stream().filter(leader -> !chosen.contains(leader)).toList(),
                context.dice(),
                "fighters");
        chosen.addAll(byRule);
        if (!agreed) {
            standing.stream()
                    .filter(naming -> !chosen.contains(naming.leader()))
                    .forEach(naming ->
                            context.orders().fail(naming.sent(), "C17", MESSAGES.of("failed.side-disagrees")));
        }
        if (!byRule.isEmpty()) {
            Message event = MESSAGES.of(agreed ? "event.unnamed-fight" : "event.disputed-fight")
                    .with("place", front.place())
                    .with("leaders", Listing.and(byRule.stream().map(Leader::id).toList()));
            context.log().event(PREPARATION, "C17", event);
        }
        return chosen;
    }

    /** Applies the setting {@code Second order} to a player who names more leaders than there are battles. */
    private List<Naming> withinCount(List<Naming> own, int battles) {
        List<Leader> named = own.stream().map(Naming::leader).distinct().toList();
        if (named.size() <= battles) {
            return own;
        }
        Settings.SecondOrder policy = context.answers().secondOrder();
        List<Leader> kept = switch (policy) {
            case FIRST_COUNTS -> named.subList(0, battles);
            case LAST_COUNTS ->
                IntStream.range(0, own.size())
                        .mapToObj(back -> own.get(own.size() - 1 - back).leader())
                        .distinct()
                        .limit(battles)
                        .toList();
            case BOTH_VOID -> List.of();
        };
        for (Naming naming : own) {
            if (!kept.contains(naming.leader())) {
                Message why = MESSAGES.of("void.too-many-named")
                        .with("leader", naming.leader().id());
                context.orders().refuse(naming.sent(), "C16", why.with("battles", battles));
            }
        }
        return own.stream().filter(naming -> kept.contains(naming.leader())).toList();
    }
}
