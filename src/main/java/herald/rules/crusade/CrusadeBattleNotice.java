package herald.rules.crusade;

import static herald.rules.crusade.Crusade.MESSAGES;

import herald.game.battle.PendingBattle;
import herald.game.battle.Role;
import herald.game.report.Audience;
import herald.game.report.Battle;
import herald.game.report.Entry;
import herald.game.report.Event;
import herald.game.text.ForceId;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.troops.Troops;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Writes the notice that gives the players of a battle everything that they need to play it. */
record CrusadeBattleNotice(CrusadeState state) {
    /** Returns the battle's public notice. If the deployment is blind, each side also gets a private note of its edge (C21). */
    Stream<Entry> entries(Pairing pairing) {
        PendingBattle fixture = pairing.fixture(state);
        boolean blind = pairing.isBlind(state);

        List<Message> terms = new ArrayList<>();
        if (pairing.carriedOver()) {
            terms.add(MESSAGES.of("notice.late"));
        }
        terms.add(board(pairing.place()));
        terms.add(
                blind
                        ? MESSAGES.of("notice.blind")
                                .with("attacker", fixture.attacker().shown())
                        : MESSAGES.of("notice.deployment")
                                .with("defender", fixture.defender().shown())
                                .with("edge", pairing.edge().describe())
                                .with("attacker", fixture.attacker().shown())
                                .with("opposite", pairing.edge().opposite().describe()));
        city(pairing.place()).ifPresent(terms::add);
        boolean loot = Stream.of(Role.values())
                .anyMatch(role -> pairing.force(role, state).dinars() > 0);
        terms.add(fixture.howToReport(CrusadeColumns.BATTLES, loot ? List.of() : List.of(CrusadeColumns.CAMP)));
        List<Battle.Side> sides = List.of(side(pairing, Role.ATTACKER), side(pairing, Role.DEFENDER));
        Stream<Event> edges = Stream.of(Role.values()).filter(role -> blind).map(role -> {
            BoardEdge edge =
                    role == Role.DEFENDER ? pairing.edge() : pairing.edge().opposite();
            Message note = MESSAGES.of("notice.own-edge")
                    .with("army", fixture.side(role).shown())
                    .with("place", pairing.place())
                    .with("edge", edge.describe());
            return Event.of("C21", note).seenBy(Audience.only(fixture.side(role).player()));
        });
        return Stream.concat(Stream.of(fixture.entry(sides, List.copyOf(terms), null)), edges);
    }

    /** The terms that all the step's battles share. */
    List<Event> commonTerms() {
        CrusadeSetup setup = state.setup();
        Message stakes = MESSAGES.of("notice.common-stakes")
                .with("prisoners", setup.number(CrusadeNumber.PRISONERS))
                .with("withdrawn", setup.number(CrusadeNumber.PRISONERS_ON_WITHDRAWAL))
                .with("charisma", setup.number(CrusadeNumber.CHARISMA_PER_WIN))
                .with("least", setup.number(CrusadeNumber.SMALLEST_ARMY))
                .with("unfinished", setup.number(CrusadeNumber.PRISONERS_IF_UNFINISHED));
        return List.of(Event.of("C24", stakes), Event.of("", MESSAGES.of("notice.common-gaps")));
    }

    Message board(PlaceId place) {
        return MESSAGES.of("notice.board")
                .with("board", state.setup().geography().site(place).battleBoard())
                .with("place", place);
    }

    /** Describes what is at stake, if the fight is for a city. */
    Optional<Message> city(PlaceId place) {
        return state.city(place)
                .map(city -> MESSAGES.of(
                                state.setup().geography().isCapital(place)
                                        ? "notice.capital-at-stake"
                                        : "notice.city-at-stake")
                        .with("city", place)
                        .with("owner", Optional.ofNullable(city.player()))
                        .with("dinars", city.dinars())
                        .with("besieged", new CrusadeSieges(state).isBesieged(place) ? 1 : 0));
    }

    /** Describes the extra cost of a defeat to a leader who has no clear line of retreat. */
    private Optional<Message> hardRetreat(Leader leader, Force enemy) {
        RetreatPaths paths = new RetreatPaths(
                state, PendingRetreat.of(leader, state.front(leader.place()).orElseThrow(), enemy));
        return paths.cheapest(paths.start()).stream()
                .findFirst()
                .map(way -> Optional.of(paths.loss(way))
                        .filter(loss -> loss > 0)
                        .map(loss -> MESSAGES.of("notice.costly-retreat").with("loss", loss)))
                .orElse(Optional.of(MESSAGES.of("notice.no-retreat")));
    }

    private Battle.Side side(Pairing pairing, Role role) {
        Force force = pairing.force(role, state);
        Troops army = pairing.army(role, state);
        List<Message> details = new ArrayList<>();
        details.add(MESSAGES.of(force instanceof City ? "notice.garrison-army" : "notice.army")
                .with("elements", army.size())
                .with("troops", army.toldInFull()));
        if (!pairing.share(role).isEmpty()) {
            details.add(MESSAGES.of("notice.share")
                    .with("troops", pairing.share(role).describe()));
        }
        if (force instanceof Leader leader) {
            List<ForceId> lenders =
                    FrontSide.lenders(leader, state).stream().map(Leader::id).toList();
            details.add(MESSAGES.of("notice.charisma")
                    .with("charisma", leader.charisma())
                    .with("borrowed", FrontSide.charismaInBattle(leader, state) - leader.charisma())
                    .with("lenders", Listing.and(lenders)));
            hardRetreat(leader, pairing.force(role.other(), state)).ifPresent(details::add);
        }
        details.add(MESSAGES.of("notice.camp").with("dinars", force.dinars()));
        return new Battle.Side(
                (pairing.isBlind(state) ? Role.ATTACKER : role).describe(), force.player(), force.name(), details);
    }
}
