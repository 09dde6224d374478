package herald.rules.warlord;

import static herald.rules.warlord.Warlord.MESSAGES;
import static herald.rules.warlord.WarlordSections.DECISIONS;

import herald.game.Step;
import herald.game.StepSpec;
import herald.kit.StepLog;
import herald.rules.warlord.battles.FallingBack;
import herald.rules.warlord.marches.Forage;
import herald.rules.warlord.sieges.WarlordSieges;
import herald.rules.warlord.state.WarlordState;
import java.util.stream.Stream;

/**
 * The step {@code encounters}, in which forces that have met stand or fall back (W13), and each siege is played for one
 * turn (W23).
 */
final class WarlordEncountersStep extends DecisionStep {
    @Override
    public StepSpec spec() {
        return StepSpec.orders(Warlord.ENCOUNTERS, "2 days");
    }

    @Override
    Stream<Decision> ownersDecisions(WarlordState state) {
        return Stream.concat(FallingBack.decisions(state).stream(), WarlordSieges.decisions(state).stream());
    }

    @Override
    public void announce(WarlordState state, Step step, StepLog notices) {
        super.announce(state, step, notices);
        if (!WarlordSieges.decisions(state).isEmpty()) {
            notices.event(DECISIONS, "W25", MESSAGES.of("notice.walls"));
        }
    }

    @Override
    void play(WarlordContext context) {
        WarlordWarnings warnings = new WarlordWarnings(context.state());
        warnings.warn(context.waits(), warnings::starving);
        WarlordSieges sieges = new WarlordSieges(context);
        FallingBack.resolve(context);
        Forage.starve(context);
        sieges.resolveDefenders();
        FallingBack.dislodgeLoneCommanders(context);
        sieges.resolveBesiegers();
    }
}
