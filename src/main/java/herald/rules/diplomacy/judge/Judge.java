package herald.rules.diplomacy.judge;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Resolves movement steps as the Diplomacy Adjudicator Test Cases, version 3, prefer (D1). */
public record Judge(ConvoyToNeighbour custom) {
    /** Why the order is impossible, if it is. */
    public Optional<Refusal> refusal(Deployment units, Command command) {
        return Optional.ofNullable(new Legality(units, custom).refusal(command));
    }

    /** Impossible orders are ignored, and of two for one unit the later counts. A unit with none holds. */
    public Judgement resolve(Deployment units, List<Command> commands) {
        Legality legality = new Legality(units, custom);
        @Nullable Command[] legal = new Command[units.chart().size()];
        for (Command command : commands) {
            if (legality.refusal(command) == null) {
                legal[command.at()] = command;
            }
        }
        Plans plans = new Plans(units, legal, custom);
        Resolver resolver = new Resolver(plans);
        resolver.resolve();
        return new Judgement(plans, resolver);
    }
}
