package herald.rules.crusade;

import static herald.kit.IllegalOrder.require;
import static herald.rules.crusade.Crusade.MESSAGES;
import static herald.rules.crusade.CrusadeSections.EVENTS;

import herald.game.Sent;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.kit.IllegalOrder;
import java.util.List;

/** Carries out alliances, declarations of war, and the ceding and awarding of cities (C2, C11, C30). */
record CrusadeTreaties(CrusadeContext context) {
    void ally(Sent<CrusadeOrder.Ally> sent) {
        CrusadeState state = context.state();
        PlayerId player = sent.player();
        PlayerId other = sent.command().with();
        requireMayAlly(state, player, other);
        state.put(state.relations().offering(player, other));
        boolean agreed = state.relations().allied(player, other);
        context.orders().done(sent, "C2", MESSAGES.of(agreed ? "done.allied" : "done.offered"));
        if (agreed) {
            new Fronts(state).afterDeclarationBy(player);
            Message alliance = MESSAGES.of("event.alliance").with("player", other);
            context.log().headline(EVENTS, "C2", alliance.with("other", player));
        }
    }

    void declareWar(Sent<CrusadeOrder.DeclareWar> sent) {
        CrusadeState state = context.state();
        PlayerId player = sent.player();
        PlayerId other = sent.command().on();
        boolean allied = state.relations().allied(player, other);
        requireMayDeclareWar(state, player, other);
        state.put(state.relations().declaring(player, other));
        if (allied) {
            new Fronts(state).afterDeclarationBy(player);
            Message war = MESSAGES.of("event.war").with("player", player).with("other", other);
            context.log().headline(EVENTS, "C2", war);
        } else {
            context.orders().done(sent, "C2", MESSAGES.of("done.offer-withdrawn"));
        }
    }

    static void requireMayAlly(CrusadeState state, PlayerId player, PlayerId other) {
        require(!other.equals(player), "C2", MESSAGES.of("void.himself"));
        require(state.relations().hostile(player, other), "C2", MESSAGES.of("void.allied-already"));
        requirePlaying(state, other, "C2");
        requireNoLateGame(state, player, other);
    }

    static void requireMayDeclareWar(CrusadeState state, PlayerId player, PlayerId other) {
        boolean allied = state.relations().allied(player, other);
        require(!other.equals(player), "C2", MESSAGES.of("void.himself"));
        require(allied || state.relations().offered(player, other), "C2", MESSAGES.of("void.at-war-already"));
        if (allied) {
            requireNoLateGame(state, player, other);
        }
    }

    /**
     * Voids a change of relations between two players who are both at the front in a locked place, since the sides of the carried-over
     * battle must not change.
     */
    private static void requireNoLateGame(CrusadeState state, PlayerId player, PlayerId other) {
        state.fronts().stream()
                .filter(front ->
                        front.sideOf(player).isPresent() && front.sideOf(other).isPresent())
                .map(Front::place)
                .forEach(state::requireUnlocked);
    }

    private static void requirePlaying(CrusadeState state, PlayerId player, String rule) {
        require(
                !state.setup().roster().hasLeft(player),
                rule,
                MESSAGES.of("void.has-left").with("player", player));
    }

    void cede(Sent<CrusadeOrder.Cede> sent) {
        CrusadeOrder.Cede cession = sent.command();
        City city = (City) context.ownUnlocked(sent, ForceRef.of(cession.city()), "C11");
        require(!cession.to().equals(sent.player()), "C11", MESSAGES.of("void.himself"));
        Message garrisoned = MESSAGES.of("void.garrisoned").with("city", city.place());
        require(city.troops().isEmpty() || cession.withGarrison(), "C11", garrisoned);
        requirePlaying(context.state(), cession.to(), "C11");
        new CrusadeSieges(context.state()).holdThroughCession(city.place());
        handOver(city, cession.to());
        Message ceded = MESSAGES.of("event.ceded")
                .with("player", sent.player())
                .with("city", city.place())
                .with("other", cession.to())
                .with("goods", city.goods().describe());
        context.log().headline(EVENTS, "C11", ceded);
    }

    void award(Sent<CrusadeOrder.Award> sent) {
        CrusadeState state = context.state();
        PlaceId place = sent.command().city();
        PlayerId to = sent.command().to();
        requireMayAward(state, place, to);
        City.Claim award = new City.Claim(sent.player(), to);
        if (state.isEnemyCity(place, sent.player())) {
            state.put(state.city(place).orElseThrow().with(award));
            context.orders().done(sent, "C30", MESSAGES.of("done.award-in-advance"));
            return;
        }
        Message noClaim = MESSAGES.of("void.no-claim").with("player", sent.player());
        City city = state.city(place)
                .filter(one -> one.player() == null)
                .map(this::withClaimants)
                .filter(one -> one.claimants().contains(sent.player()))
                .orElseThrow(() -> new IllegalOrder("C30", noClaim.with("city", place)))
                .with(award);
        state.put(city);
        List<PlayerId> others = city.claims().stream()
                .filter(claim ->
                        !to.equals(claim.awardsTo()) && !state.setup().roster().hasLeft(claim.player()))
                .map(City.Claim::player)
                .toList();
        if (others.isEmpty()) {
            handOver(city, to);
            Message awarded = MESSAGES.of("event.awarded").with("city", place).with("player", to);
            context.log().headline(EVENTS, "C30", awarded);
        } else {
            context.orders().done(sent, "C30", MESSAGES.of("done.award-stands").with("players", Listing.and(others)));
        }
    }

    static void requireMayAward(CrusadeState state, PlaceId city, PlayerId to) {
        requirePlaying(state, to, "C30");
        if (state.owner(city).isEmpty()) {
            state.requireUnlocked(city);
        }
    }

    /**
     * Returns the city with its claimants filled in. If a set-up leaves a city unowned and names no claimants, they are the players whose
     * armies began the turn in it.
     */
    private City withClaimants(City city) {
        List<PlayerId> present = context.state().leadersAt(city.place()).stream()
                .filter(leader -> leader.hasArmy() && leader.cameFrom().isEmpty())
                .map(Leader::player)
                .distinct()
                .toList();
        return city.claims().isEmpty() ? city.claimedBy(present) : city;
    }

    private void handOver(City city, PlayerId to) {
        context.accounts().handOver(city.heldBy(to));
        new Fronts(context.state()).review(city.place());
    }
}
