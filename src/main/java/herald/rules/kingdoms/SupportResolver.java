package herald.rules.kingdoms;

import static herald.rules.kingdoms.Kingdoms.MESSAGES;
import static java.util.Objects.requireNonNull;

import herald.game.Sent;
import herald.game.scene.Arrow;
import herald.game.text.ForceId;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Determines which support orders succeed, and which of them send a detachment to a battle (K12). */
final class SupportResolver {
    private final KingdomsContext context;
    private final KingdomsState state;
    private final Map<ForceId, PlaceId> starts = new HashMap<>();
    private final Map<ForceId, PlaceId> goals = new HashMap<>();

    /** Notes where each army stands and where it is bound, before any of them marches. */
    SupportResolver(KingdomsContext context, List<Sent<KingdomsOrder.Move>> moves) {
        this.context = context;
        this.state = context.state();
        state.armies().forEach(army -> starts.put(army.id(), army.place()));
        goals.putAll(starts);
        moves.forEach(sent -> goals.put(sent.command().army(), sent.command().to()));
    }

    /** Judges a support once the armies have marched. */
    void judge(Sent<KingdomsOrder.Support> sent, Set<PlaceId> battlefields) {
        PlaceId start = requireNonNull(starts.get(sent.command().other()));
        PlaceId goal = requireNonNull(goals.get(sent.command().other()));
        Army army = state.army(sent.command().army());
        Army other = state.army(sent.command().other());
        if (!sent.command().into().orElse(goal).equals(goal)) {
            Message why = MESSAGES.of("failed.other-orders").with("other", other.id());
            context.orders().fail(sent, "K12", why);
            return;
        }
        context.legality().reaches(army, goal, "K12");
        boolean attacked = battlefields.contains(army.place());
        boolean turnedBack = !other.place().equals(goal);
        List<PlaceId> line = start.equals(goal) ? List.of(army.place(), goal) : List.of(army.place(), start, goal);
        Arrow arrow = Arrow.along(
                Arrow.Kind.SUPPORT, line, army.player(), sent.command().reading());
        context.log().draw(attacked || turnedBack ? arrow.failing() : arrow);
        if (attacked || turnedBack) {
            Message message = MESSAGES.of(attacked ? "failed.attacked" : "failed.never-came")
                    .with("army", army.id())
                    .with("other", other.id());
            context.orders().fail(sent, "K12", message);
        } else if (battlefields.contains(other.place())) {
            state.put(army.supporting(other.id()));
            Message outcome = MESSAGES.of("done.detachment")
                    .with("points", context.setup().detachment(army))
                    .with("place", other.place());
            context.orders().done(sent, "K12", outcome);
        } else {
            context.orders().done(sent, "K12", MESSAGES.of("done.no-battle"));
        }
    }
}
