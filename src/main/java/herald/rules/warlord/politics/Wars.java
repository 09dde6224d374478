package herald.rules.warlord.politics;

import static herald.kit.IllegalOrder.require;
import static herald.rules.warlord.Warlord.MESSAGES;
import static herald.rules.warlord.WarlordSections.POLITICS;

import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.rules.warlord.WarlordAccounts.Item;
import herald.rules.warlord.WarlordContext;
import herald.rules.warlord.economy.Treasury;
import herald.rules.warlord.setup.WarlordNumber;
import herald.rules.warlord.state.WarOrTreaty;
import herald.rules.warlord.state.WarOrTreaty.Subject;
import herald.rules.warlord.state.WarlordHistory.War;
import herald.rules.warlord.state.WarlordState;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Collects the treaty breaches and declarations of war that happen simultaneously (W34). Each player pays any penalty
 * when his order is applied, but relations change only when all are {@linkplain #settle settled} together, so that
 * nobody gains by being second (W38).
 */
public final class Wars {
    private record Breach(PlayerId by, PlayerId against) {}

    private final WarlordContext context;
    private final WarlordState state;
    private final Set<Breach> broken = new LinkedHashSet<>();
    private final Set<Breach> declared = new LinkedHashSet<>();

    public Wars(WarlordContext context) {
        this.context = context;
        state = context.state();
    }

    static double penalty(WarlordState state, PlayerId breaker, PlayerId partner) {
        return state.relations().treaties(breaker, partner).size()
                * state.rules().number(WarlordNumber.TREATY_PENALTY);
    }

    static void checkVictim(WarlordState state, PlayerId aggressor, PlayerId victim) {
        require(!state.isConquered(victim) && !aggressor.equals(victim), "W34", MESSAGES.of("void.no-such-power"));
        require(
                !state.absences().inDisorder(victim),
                "W36",
                MESSAGES.of("void.shielded").with("player", victim));
    }

    void breakTreaties(PlayerId breaker, PlayerId partner) {
        List<Message> subjects = state.relations().treaties(breaker, partner).stream()
                .map(treaty -> treaty.subject().label())
                .toList();
        if (subjects.isEmpty() || broken.contains(new Breach(breaker, partner))) {
            return;
        }
        Treasury treasury = new Treasury(context, breaker);
        double penalty = penalty(state, breaker, partner);
        Message tooDear = MESSAGES.of("void.cannot-break")
                .with("player", partner)
                .with("price", penalty)
                .with("funds", treasury.funds());
        require(treasury.pay(penalty, Item.DIPLOMACY), "W34", tooDear);
        broken.add(new Breach(breaker, partner));
        Message treatyBroken = MESSAGES.of("event.treaty-broken")
                .with("player", breaker)
                .with("other", partner)
                .with("price", penalty)
                .with("subjects", Listing.and(subjects));
        context.log().headline(POLITICS, "W34", treatyBroken);
    }

    public void declare(PlayerId aggressor, PlayerId victim) {
        checkVictim(state, aggressor, victim);
        breakTreaties(aggressor, victim);
        if (declared.add(new Breach(aggressor, victim))) {
            context.log()
                    .headline(
                            POLITICS,
                            "W34",
                            MESSAGES.of("event.war").with("player", aggressor).with("other", victim));
        }
    }

    /**
     * Ends the broken treaties and begins the wars. Each victim's defence partners join the war, but the aggressor's
     * partners do not.
     */
    public void settle() {
        broken.forEach(breach -> endTreaties(breach.by(), breach.against()));
        declared.forEach(war -> open(war.by(), war.against()));
        Map<Breach, PlayerId> bound = new LinkedHashMap<>();
        for (Breach war : declared) {
            boolean mutual = declared.contains(new Breach(war.against(), war.by()));
            for (PlayerId partner : state.relations().others(war.against(), Subject.DEFENCE)) {
                // The partner of two players who attack each other stays out of their war.
                boolean torn = mutual && state.relations().has(partner, war.by(), Subject.DEFENCE);
                if (!torn
                        && !state.relations().atWar(partner, war.by())
                        && !state.absences().inDisorder(partner)) {
                    bound.putIfAbsent(new Breach(partner, war.by()), war.against());
                }
            }
        }
        bound.forEach((war, victim) -> {
            endTreaties(war.by(), war.against());
            open(war.by(), war.against());
            context.log()
                    .headline(
                            POLITICS,
                            "W34",
                            MESSAGES.of("event.bound")
                                    .with("player", war.by())
                                    .with("partner", victim)
                                    .with("other", war.against()));
        });
    }

    private void endTreaties(PlayerId one, PlayerId other) {
        state.relations().treaties(one, other).forEach(state.relations()::remove);
    }

    private void open(PlayerId one, PlayerId other) {
        if (!state.relations().atWar(one, other)) {
            state.relations().add(new WarOrTreaty(one, other, Subject.WAR, ""));
            state.history().wars().add(new War(one, other, state.turn(), 0, ""));
        }
    }
}
