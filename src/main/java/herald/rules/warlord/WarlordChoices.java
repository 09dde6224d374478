package herald.rules.warlord;

import herald.game.order.Choice;
import herald.game.text.PlayerId;
import herald.rules.warlord.economy.Purchases;
import herald.rules.warlord.fleets.FleetChoices;
import herald.rules.warlord.marches.MarchPlans;
import herald.rules.warlord.politics.Absence;
import herald.rules.warlord.politics.Exiles;
import herald.rules.warlord.politics.WarlordDiplomacy;
import herald.rules.warlord.state.WarlordState;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a player may order in the step {@code orders}. The package of each topic of the rules lists its own choices,
 * using its own checks.
 */
record WarlordChoices(WarlordState state, PlayerId player) {
    /** The choices are private while troop lists are secret, since what a force can do shows how strong it is. */
    List<Choice> all() {
        Stream<Choice> forces = owners().stream()
                .flatMap(owner -> Stream.concat(
                        state.commanders().of(owner).stream()
                                .flatMap(commander -> Stream.concat(
                                        MarchPlans.choices(state, commander).stream(),
                                        FleetChoices.forCommander(state, commander))),
                        state.navy().fleetsOf(owner).stream().flatMap(fleet -> FleetChoices.forFleet(state, fleet))));
        return Stream.concat(forces, forCountry())
                .map(choice -> state.rules().options().scouting() ? choice.seenOnlyBy(player) : choice)
                .toList();
    }

    /** The countries whose forces he commands: his own, and those of absent partners (W36). */
    List<PlayerId> owners() {
        return state.inPlay().stream()
                .filter(owner -> state.absences().commandedBy(owner).equals(Optional.of(player)))
                .toList();
    }

    private Stream<Choice> forCountry() {
        return state.absences().isAbsent(player) || state.isConquered(player)
                ? Stream.empty()
                : Stream.concat(choicesOfThisTurn(), WarlordDiplomacy.choices(state, player).stream());
    }

    /**
     * Whether the player could make a treaty, a purchase, a sponsorship or an annexation in this turn. He must then say
     * {@code done}, or the step could close on his last move and cost him the chance.
     */
    boolean mustSayDone() {
        return WarlordDiplomacy.isTreatyTurn(state)
                || choicesOfThisTurn().findAny().isPresent();
    }

    private Stream<Choice> choicesOfThisTurn() {
        return Stream.of(
                        Purchases.of(state, player).stream(),
                        Exiles.sponsorships(state, player),
                        Absence.annexations(state, player))
                .flatMap(choices -> choices);
    }
}
