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
 * Lists a player's legal orders in the step {@code orders}. Each topic's package supplies its own choices, using its
 * own checks.
 */
record WarlordChoices(WarlordState state, PlayerId player) {
    /**
     * Returns all the player's choices. They are private while troop lists are secret, because a force's options reveal
     * its strength.
     */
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

    /** Returns the countries whose forces the player commands: his own, and those of absent partners (W36). */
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
     * Returns whether the player could make a treaty, a purchase, a sponsorship or an annexation in this turn. If so,
     * he must say {@code done}. Otherwise the step could close after his last move order, before he has used that
     * chance.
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
