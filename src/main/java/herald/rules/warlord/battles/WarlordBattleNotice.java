package herald.rules.warlord.battles;

import static herald.rules.warlord.Warlord.MESSAGES;
import static herald.rules.warlord.WarlordSections.BATTLES;

import herald.game.battle.PendingBattle;
import herald.game.battle.Role;
import herald.game.dice.Dice;
import herald.game.report.Audience;
import herald.game.report.Battle;
import herald.game.report.Event;
import herald.game.table.Column;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.kit.StepLog;
import herald.rules.warlord.WarlordColumns.Results;
import herald.rules.warlord.commanders.CommanderCasualties;
import herald.rules.warlord.setup.WarlordOptions;
import herald.rules.warlord.setup.Weather;
import herald.rules.warlord.state.BattleSide;
import herald.rules.warlord.state.Commander;
import herald.rules.warlord.state.LateBattle;
import herald.rules.warlord.state.TroopMix;
import herald.rules.warlord.state.WarlordHistory.Fight;
import herald.rules.warlord.state.WarlordState;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The notice of a battle, with all that two players need in order to set it up. */
public record WarlordBattleNotice(WarlordState state, PendingBattle battle, Encounter encounter) {
    public void post(Dice dice, StepLog log) {
        boolean secret = state.rules().options().scouting();
        List<Battle.Side> sides = new ArrayList<>();
        for (Role role : Role.values()) {
            BattleSide side = encounter.side(role);
            Stream<Message> details = Stream.of(army(side, player -> !secret), privileges(side), cornered(side))
                    .flatMap(lines -> lines);
            sides.add(new Battle.Side(role.describe(), side.player(), side.name(), details.toList()));
        }
        Battle notice =
                new Battle(battle.id(), battle.title(), battle.place(), sides, terms(dice), null, Audience.PUBLIC);
        log.add(BATTLES, notice);
        if (secret) {
            Stream.of(encounter.attacker(), encounter.defender()).forEach(side -> tellOwners(side, log));
        }
    }

    private void tellOwners(BattleSide side, StepLog log) {
        for (PlayerId player : side.players()) {
            Audience owner = Audience.only(player);
            army(side, player::equals)
                    .forEach(line -> log.add(BATTLES, Event.of("W3", line).seenBy(owner)));
        }
    }

    private Stream<Message> army(BattleSide side, Predicate<PlayerId> shown) {
        Stream<Message> commands = side.commanders().stream()
                .filter(commander -> shown.test(commander.player()))
                .map(commander -> troops("notice.command", commander.troops())
                        .with("commander", commander.id())
                        .with("rank", commander.rank().label()));
        boolean garrison = !side.garrison().isEmpty() && shown.test(side.player());
        return Stream.concat(
                commands, garrison ? Stream.of(troops("notice.garrison", side.garrison())) : Stream.empty());
    }

    private Message troops(String key, TroopMix troops) {
        return MESSAGES.of(key)
                .with("place", battle.place())
                .with("troops", troops.all().toldInFull())
                .with("points", state.rules().troopTraits().points(troops.all()));
    }

    private Stream<Message> privileges(BattleSide side) {
        List<Message> lines = new ArrayList<>();
        side.warlord().ifPresent(warlord -> {
            lines.add(MESSAGES.of("notice.bonus")
                    .with("commander", warlord.id())
                    .with("bonus", state.rules().options().warlordBonus()));
            if (side.commanders().size() == 1) {
                lines.add(MESSAGES.of("notice.sub-general").with("commander", warlord.id()));
            }
        });
        int contact = Math.max(firstBound(encounter.attacker()), firstBound(encounter.defender()));
        for (Commander commander : side.commanders()) {
            if (commander.hasRelic()) {
                lines.add(MESSAGES.of("notice.relic")
                        .with("commander", commander.id())
                        .with("relic", CommanderCasualties.relicOf(commander)));
            }
            if (state.rules().options().flankMarches() && bound(commander) > contact) {
                lines.add(MESSAGES.of("notice.flank-march")
                        .with("commander", commander.id())
                        .with("n", bound(commander) - contact)
                        .with("from", Optional.ofNullable(commander.arrival().from())));
            }
        }
        return lines.stream();
    }

    /**
     * Returns the bound on which the side first reached the point. A garrison was there from the start, which is bound
     * 0.
     */
    private int firstBound(BattleSide side) {
        IntStream bounds = side.commanders().stream().mapToInt(this::bound);
        return side.garrison().isEmpty() ? bounds.min().orElse(0) : 0;
    }

    private int bound(Commander commander) {
        LateBattle late = state.lateBattles().get(battle.place());
        return commander.arrival().turn() == (late == null ? state.turn() : late.turn())
                ? commander.arrival().bound()
                : 0;
    }

    private List<Message> terms(Dice dice) {
        PlaceId place = battle.place();
        Weather weather = state.weatherAt(place);
        int roll = dice.roll("sky " + place.code(), 100);
        List<Message> terms = new ArrayList<>();
        Optional.ofNullable(state.lateBattles().get(place))
                .ifPresent(late -> terms.add(MESSAGES.of("notice.late").with("turn", late.turn())));
        terms.add(MESSAGES.of("notice.board").with("board", state.point(place).board()));
        terms.add(MESSAGES.of("notice.sky")
                .with("sky", state.rules().calendar().tableWeather(weather, roll))
                .with("weather", weather.label())
                .with("roll", roll));
        if (encounter.kind() != Fight.Kind.BATTLE) {
            terms.add(MESSAGES.of(encounter.kind() == Fight.Kind.SORTIE ? "notice.sortie" : "notice.landing"));
        }
        if (state.holding(place).outpost()) {
            terms.add(MESSAGES.of("notice.outpost"));
        }
        terms.addAll(new BattleStakes(state, encounter).terms());
        terms.add(battle.howToReport(Results.SHEET, needless()));
        return terms;
    }

    /** Posts the terms that apply to all the step's battles. */
    public static void postCommonTerms(WarlordState state, StepLog log) {
        WarlordOptions options = state.rules().options();
        log.event(BATTLES, "W22", MESSAGES.of("notice.common").with("length", options.gameLength()));
        if (options.scouting()) {
            log.event(BATTLES, "W3", MESSAGES.of("notice.secret-lists"));
        }
    }

    private Stream<Message> cornered(BattleSide side) {
        return side.commanders().stream()
                .filter(commander -> WarlordRetreats.wouldSurrender(state, commander))
                .map(commander -> MESSAGES.of("notice.no-retreat").with("commander", commander.id()));
    }

    private List<Column> needless() {
        List<Column> needless = new ArrayList<>();
        if (encounter.holderOfWalls(state).isPresent()) {
            needless.addAll(List.of(Results.ATTACKER_ORDER, Results.DEFENDER_ORDER));
        }
        if (!state.rules().options().wounds()) {
            needless.add(Results.WOUNDED);
        }
        if (encounter.commanders().noneMatch(Commander::hasRelic)) {
            needless.add(Results.RELIC_TAKEN_BY);
        }
        return needless;
    }
}
