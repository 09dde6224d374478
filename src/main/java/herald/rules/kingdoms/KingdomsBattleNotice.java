package herald.rules.kingdoms;

import static herald.rules.kingdoms.Kingdoms.MESSAGES;

import herald.game.battle.BattleSheet;
import herald.game.battle.Role;
import herald.game.report.Battle;
import herald.game.report.Event;
import herald.game.table.Column;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.game.text.Value;
import herald.game.text.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes the notice that gives the players everything they need to fight a battle (K12, K14 to K16). */
record KingdomsBattleNotice(KingdomsState state) {
    Battle of(Engagement battle) {
        return battle.entry(role -> details(battle, role), terms(battle), null);
    }

    private List<Message> details(Engagement battle, Role role) {
        Engagement.Side side = battle.side(role);
        int supportBonus = state.setup().number(KingdomsNumber.SUPPORT_BONUS);
        List<Message> details = new ArrayList<>();
        details.add(MESSAGES.of(side.army().isPresent() ? "battle.army" : "battle.militia-points")
                .with("points", side.points())
                .with("race", state.setup().race(side.player()).name()));
        side.detachments()
                .forEach(detachment -> details.add(MESSAGES.of("battle.detachment")
                        .with("army", detachment.from().id())
                        .with(
                                "race",
                                state.setup().race(detachment.from().player()).name())
                        .with("points", detachment.points())));
        traits(state.setup().race(side.player())).ifPresent(details::add);
        if (side.supported()) {
            details.add(MESSAGES.of("battle.total").with("points", side.total()));
        }
        boolean opposed = battle.side(role.other()).supported();
        boolean defends = role == Role.DEFENDER && !battle.meeting();
        int sides = (side.supported() && !opposed ? supportBonus : 0)
                + (defends ? state.setup().number(KingdomsNumber.DEFENDER_BONUS) : 0);
        int first = opposed && !side.supported() ? supportBonus : 0;
        if (first != 0 || (sides != 0 && !battle.againstMilitia())) {
            details.add(MESSAGES.of(battle.againstMilitia() ? "battle.first-turn" : "battle.modifiers")
                    .with("sides", sides)
                    .with("first", first));
        }
        ProvinceState province = state.province(battle.place());
        province.settlement()
                .in(state.setup().battleRules().homeGround())
                .filter(ground -> province.belongsTo(side.player()))
                .map(ground -> gains(ground, side.player()))
                .filter(gains -> !gains.isEmpty())
                .ifPresent(
                        gains -> details.add(MESSAGES.of("battle.home-ground").with("gains", Listing.and(gains))));
        List<String> armoury = state.kingdom(side.player()).armoury();
        if (side.army().isPresent() && !armoury.isEmpty()) {
            details.add(MESSAGES.of("battle.armoury").with("items", Listing.ofWords(Listing.Joint.AND, armoury)));
        }
        side.army()
                .filter(army -> new RetreatTargets(state).of(army).isEmpty())
                .ifPresent(army -> details.add(MESSAGES.of("battle.no-retreat")));
        return details;
    }

    private static Optional<Message> traits(Race race) {
        List<Message> traits = new ArrayList<>();
        if (!race.borrowedMachines().isEmpty()) {
            traits.add(MESSAGES.of("race.borrowed-machines").with("instead", race.borrowedMachines()));
        }
        if (race.hiddenHolds()) {
            traits.add(MESSAGES.of("race.hidden-holds"));
        }
        return traits.isEmpty()
                ? Optional.empty()
                : Optional.of(MESSAGES.of("battle.race").with("traits", Listing.of(Listing.Joint.SEMICOLON, traits)));
    }

    /** Returns the terms that apply to all the given battles. */
    List<Event> commonTerms(List<Engagement> battles) {
        List<Message> fates = new ArrayList<>();
        state.setup().battleRules().margins().stream()
                .collect(Collectors.groupingBy(
                        margin -> MESSAGES.of("fate", margin.loser()).with("least", margin.destroyedUnder()),
                        LinkedHashMap::new,
                        Collectors.mapping(BattleRules.Margin::name, Collectors.toList())))
                .forEach(
                        (fate, margins) -> fates.add(fate.with("margins", Listing.ofWords(Listing.Joint.OR, margins))));
        List<Event> terms = new ArrayList<>();
        terms.add(Event.of(
                "K17", MESSAGES.of("battle.fates").with("fates", Listing.of(Listing.Joint.SEMICOLON, fates))));
        if (battles.stream().anyMatch(battle -> !battle.detachments().isEmpty())) {
            terms.add(Event.of("", MESSAGES.of("battle.detachment-limits")));
        }
        return terms;
    }

    /**
     * Describes the battle's stakes: who can win the province, and any ruins or treasury that go with it (K2, K9, K16).
     */
    private Message stake(Engagement battle) {
        ProvinceState province = state.province(battle.place());
        PlayerId owner = province.owner();
        if (owner == null) {
            boolean ruins = state.setup().geography().ruins().contains(battle.place()) && !province.explored();
            return MESSAGES.of("stake.unowned").with("place", battle.place()).with("ruins", ruins ? 1 : 0);
        }
        List<PlayerId> invaders = Stream.of(Role.values())
                .map(role -> battle.side(role).player())
                .filter(player -> state.hostile(battle.place(), player))
                .toList();
        if (invaders.size() != 1) {
            return MESSAGES.of("stake.none").with("place", battle.place()).with("owner", owner);
        }
        Message stake = MESSAGES.of(province.settlement() == Settlement.CAPITAL ? "stake.capital" : "stake.province")
                .with("place", battle.place())
                .with("owner", owner)
                .with("invader", invaders.get(0));
        return province.settlement() == Settlement.CAPITAL
                ? stake.with("gold", state.kingdom(owner).gold()).with("last", state.settlements(owner) == 1 ? 1 : 0)
                : stake;
    }

    /**
     * Lists the result columns that do not apply to this battle. Militia are raised anew for each battle, so their
     * losses do not count.
     */
    private List<Column> needless(Engagement battle) {
        List<Column> needless = new ArrayList<>();
        if (battle.detachments().isEmpty()) {
            needless.add(KingdomsColumns.DETACHMENT_LOSSES);
        }
        if (battle.againstMilitia()) {
            needless.add(BattleSheet.DEFENDER_LOSSES);
        }
        if (state.setup().battleRules().margins().size() < 2) {
            needless.add(KingdomsColumns.MARGIN);
        }
        return needless;
    }

    private List<Value> gains(BattleRules.HomeGround ground, PlayerId defender) {
        List<Value> gains = new ArrayList<>();
        if (!ground.conditions().isEmpty()) {
            gains.add(new Words(ground.conditions()));
        }
        if (ground.warMachines() > 0) {
            String instead = state.setup().race(defender).borrowedMachines();
            gains.add(MESSAGES.of("battle.machines")
                    .with("n", ground.warMachines())
                    .with("instead", instead));
        }
        return gains;
    }

    private List<Message> terms(Engagement battle) {
        ProvinceState province = state.province(battle.place());
        List<Message> terms = new ArrayList<>();
        Message ground = MESSAGES.of("battle.ground")
                .with("kind", state.setup().geography().land(battle.place()).kind());
        terms.add(
                province.settled()
                        ? ground.with("settlement", province.settlement().describe())
                        : ground);
        if (battle.carriedOver()) {
            terms.add(MESSAGES.of("battle.carried"));
        }
        if (battle.meeting()) {
            terms.add(MESSAGES.of("battle.meeting"));
        }
        if (battle.againstMilitia()) {
            terms.add(MESSAGES.of("battle.militia-choose")
                    .with("player", battle.defender().player()));
        }
        terms.add(stake(battle));
        terms.add(battle.fixture().howToReport(KingdomsColumns.BATTLES, needless(battle)));
        return terms;
    }
}
