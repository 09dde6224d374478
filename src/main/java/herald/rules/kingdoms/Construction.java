package herald.rules.kingdoms;

import static herald.kit.IllegalOrder.require;
import static herald.rules.kingdoms.Kingdoms.MESSAGES;
import static herald.rules.kingdoms.KingdomsSections.EVENTS;

import herald.game.Sent;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.kit.IllegalOrder;
import herald.kit.StepOrders;
import herald.rules.kingdoms.KingdomsOrder.StartWork;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Resolves orders to build, convert and raze settlements. They are sent with the marches and completed when the turn
 * ends (K7, K8).
 */
record Construction(KingdomsContext context) {
    /**
     * Judges the orders after the marches, and records the works to attempt when the turn ends.
     *
     * @param beforeMarching the armies as they stood earlier in the turn, including any that have since been
     *     disbanded
     */
    void plan(List<Army> beforeMarching) {
        StepOrders<KingdomsOrder> orders = context.orders();
        KingdomsState state = context.state();
        Map<PlaceId, List<Army>> visitors = Stream.concat(beforeMarching.stream(), state.armies().stream())
                .collect(Collectors.groupingBy(Army::place));
        List<Sent<StartWork>> all = orders.take(StartWork.class);
        List<Sent<StartWork>> changes =
                orders.onePer(StartWork::place, legal(all, /* builds= */ false, List.of()), "K8");
        List<Work> changed = changes.stream().map(Work::of).toList();
        List<Sent<StartWork>> builds =
                orders.unrivalled(legal(all, /* builds= */ true, changed), "K7", sent -> Optional.of(sent.player()));
        // Gold is spent in the order given, except that a build comes after a conversion or razing in the same
        // province.
        List<Sent<StartWork>> sequence = new ArrayList<>(changes);
        sequence.addAll(builds);
        Function<Sent<StartWork>, Boolean> waits =
                sent -> change(Work.of(sent), changed).isPresent();
        sequence.sort(Comparator.comparing(waits).thenComparingInt(Sent::number));
        List<Work> planned = new ArrayList<>();
        for (Sent<StartWork> sent : sequence) {
            Work work = Work.of(sent);
            Optional<Army> enemy = visitors.getOrDefault(work.place(), List.of()).stream()
                    .filter(army -> work.kind().builds() && state.relations().hostile(army.player(), work.player()))
                    .findFirst();
            if (enemy.isPresent()) {
                Message why = MESSAGES.of("failed.enemy-there")
                        .with("army", enemy.get().id());
                orders.fail(sent, "K7", why.with("place", work.place()));
            } else {
                planned.add(work);
                int cost = context.setup().prices().gold(work.kind(), state.province(work.place()));
                String key = cost > state.kingdom(work.player()).gold() ? "done.planned-short" : "done.planned";
                orders.done(sent, work.kind().rule(), MESSAGES.of(key).with("gold", cost));
            }
        }
        state.plan(planned);
    }

    /**
     * Returns the orders that are legal once the given changes are made. It selects builds if {@code builds} is true,
     * and conversions and razings otherwise.
     */
    private List<Sent<StartWork>> legal(List<Sent<StartWork>> all, boolean builds, List<Work> changes) {
        return all.stream()
                .filter(sent -> sent.command().work().builds() == builds)
                .filter(sent -> context.orders().attempt(sent, () -> checkPlan(Work.of(sent), changes)))
                .toList();
    }

    /** Checks a planned work. A player may order work in a province that his army is about to take. */
    private void checkPlan(Work work, List<Work> changes) {
        KingdomsState state = context.state();
        ProvinceState province = state.province(work.place());
        boolean taking = !state.friendly(work.place(), work.player())
                && state.armiesOf(work.player()).stream()
                        .anyMatch(army -> !army.retreating() && army.place().equals(work.place()));
        context.legality()
                .work(
                        work,
                        taking || province.belongsTo(work.player()),
                        work.kind().builds() ? foreseen(work, changes) : province);
    }

    void complete() {
        KingdomsState state = context.state();
        KingdomsLegality legality = new KingdomsLegality(state);
        for (Work work : state.works()) {
            ProvinceState province = state.province(work.place());
            Kingdom kingdom = state.kingdom(work.player());
            int cost = context.setup().prices().gold(work.kind(), province);
            Optional<Message> objection = IllegalOrder.objection(() -> {
                legality.work(work, province.belongsTo(work.player()), province);
                Message why = MESSAGES.of("failed.no-gold").with("gold", cost).with("has", kingdom.gold());
                require(cost <= kingdom.gold(), work.kind().rule(), why);
            });
            if (objection.isPresent()) {
                Message workFails = MESSAGES.of("event.work-fails")
                        .with("player", work.player())
                        .with("order", work.kind().at(work.place()))
                        .with("why", objection.get());
                context.log().event(EVENTS, work.kind().rule(), workFails);
            } else {
                state.put(kingdom.gaining(-cost));
                state.put(after(work.kind(), province));
                Message event = MESSAGES.of("event", work.kind())
                        .with("player", work.player())
                        .with("place", work.place())
                        .with("gold", cost);
                context.log().event(EVENTS, work.kind().rule(), event);
            }
        }
        state.plan(List.of());
    }

    /** Returns the conversion or razing, if any, that must be completed before the build. */
    private static Optional<Work> change(Work build, List<Work> changes) {
        return changes.stream()
                .filter(one ->
                        one.player().equals(build.player()) && one.place().equals(build.place()))
                .findFirst()
                .filter(one -> build.kind().builds());
    }

    /**
     * Returns the province as it will be at the time of the build, assuming that it is taken and converted or razed as
     * ordered.
     */
    private ProvinceState foreseen(Work build, List<Work> changes) {
        ProvinceState province = context.state().province(build.place());
        ProvinceState held = province.belongsTo(build.player()) ? province : province.takenBy(build.player());
        return change(build, changes).map(work -> after(work.kind(), held)).orElse(held);
    }

    private static ProvinceState after(Work.Kind work, ProvinceState province) {
        return province.with(
                switch (work) {
                    case BUILD_TOWN -> Settlement.TOWN;
                    case BUILD_CITY -> Settlement.CITY;
                    case CONVERT -> province.settlement();
                    case RAZE -> Settlement.NONE;
                });
    }
}
