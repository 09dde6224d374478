package herald.rules.warlord.battles;

import static herald.rules.warlord.Warlord.MESSAGES;
import static herald.rules.warlord.WarlordSections.BATTLES;
import static herald.rules.warlord.WarlordSections.SIEGES;

import herald.game.battle.PendingBattle;
import herald.game.battle.Role;
import herald.game.report.Audience;
import herald.game.report.Battle;
import herald.game.scene.Icon;
import herald.game.text.ForceId;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.rules.warlord.WarlordContext;
import herald.rules.warlord.battles.BattleResult.Mishap;
import herald.rules.warlord.commanders.CommanderCasualties;
import herald.rules.warlord.sieges.CityFall;
import herald.rules.warlord.state.BattleSide;
import herald.rules.warlord.state.CommandLimits;
import herald.rules.warlord.state.Commander;
import herald.rules.warlord.state.Commander.Posture;
import herald.rules.warlord.state.TroopMix;
import herald.rules.warlord.state.WarlordHistory.Fight;
import herald.rules.warlord.state.WarlordHistory.Party;
import herald.rules.warlord.state.WarlordState;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Carries out a battle's result: losses, the commanders' fates, and who must leave. */
public record WarlordAftermath(WarlordContext context, PendingBattle battle, Encounter encounter, BattleResult result) {
    public void apply() {
        WarlordState state = context.state();
        Role beaten = result.holdsField().other();
        BattleSide victor = encounter.side(result.holdsField());
        report(victor, encounter.side(beaten));
        Stream.of(Role.values()).forEach(role -> context.lose(encounter.side(role), result.lostBy(role)));
        for (Role role : result.relicsLost()) {
            encounter.side(role).commanderIds().forEach(name -> CommanderCasualties.loseRelic(context, name));
        }
        Stream.of(Role.values()).forEach(this::applyMishaps);
        int lostInDefeat = applyDefeat(victor, encounter.side(beaten));
        Function<Role, Party> party = role -> new Party(
                encounter.side(role).player(), result.lostBy(role).size() + (role == beaten ? lostInDefeat : 0));
        List<ForceId> prisoners = state.armies().captives(encounter.commanders().map(Commander::id));
        PlayerId winner = result.decided() ? victor.player() : null;
        state.recordFight(
                encounter.place(),
                encounter.kind(),
                party.apply(Role.ATTACKER),
                party.apply(Role.DEFENDER),
                winner,
                prisoners);
    }

    private void report(BattleSide victor, BattleSide loser) {
        Message verdict = MESSAGES.of(result.decided() ? "result.won" : "result.undecided")
                .with("force", victor.name())
                .with("other", loser.name())
                .with("place", encounter.place());
        List<Battle.Side> sides = Stream.of(Role.values()).map(this::side).toList();
        context.log().headline(BATTLES, "W22", verdict);
        Message brief =
                MESSAGES.of(result.decided() ? "result.won-by" : "result.draw").with("force", victor.name());
        Battle fought = new Battle(
                battle.id(), battle.title(), encounter.place(), sides, result.account(), brief, Audience.PUBLIC);
        context.log().add(BATTLES, fought);
        context.drawMarker(encounter.place(), Icon.BATTLE, verdict);
    }

    private Battle.Side side(Role role) {
        BattleSide side = encounter.side(role);
        Message losses = MESSAGES.of("result.losses").with("troops", context.describe(result.lostBy(role)));
        return new Battle.Side(role.describe(), side.player(), side.name(), List.of(losses));
    }

    private void applyMishaps(Role role) {
        PlayerId enemy = encounter.side(role.other()).player();
        for (ForceId commander : encounter.side(role).commanderIds()) {
            Mishap mishap = result.mishaps().get(commander);
            if (mishap == Mishap.KILLED) {
                CommanderCasualties.kill(context, commander);
            } else if (mishap == Mishap.WOUNDED) {
                CommanderCasualties.wound(context, commander);
            } else if (mishap == Mishap.CAPTURED) {
                CommanderCasualties.capture(context, commander, enemy);
            }
        }
    }

    /**
     * Applies the consequences of defeat, and returns how many elements the loser loses in addition to his battle
     * casualties.
     */
    private int applyDefeat(BattleSide victor, BattleSide loser) {
        WarlordState state = context.state();
        PlaceId place = encounter.place();
        boolean attackerWon = result.decided() && result.holdsField() == Role.ATTACKER;
        int before = state.armies().troopsOf(loser.player()).size();
        if (encounter.kind() == Fight.Kind.SORTIE && attackerWon) {
            Message sortieFails =
                    MESSAGES.of("event.sortie-fails").with("place", place).with("player", victor.player());
            context.log().headline(SIEGES, "W24", sortieFails);
            CityFall.capture(context, place, victor.player());
        } else if (encounter.kind() == Fight.Kind.LANDING && result.decided() && !attackerWon) {
            List<Commander> invaders = survivors(loser).stream()
                    .filter(commander -> commander.arrival().bySea())
                    .toList();
            Message landingFails =
                    MESSAGES.of("event.landing-fails").with("place", place).with("player", loser.player());
            context.log().headline(BATTLES, "W29", landingFails);
            CommanderCasualties.surrender(context, invaders, victor.player());
        } else if (!state.isCity(place) && state.relations().friends(loser.player(), state.holder(place))) {
            evacuate(loser);
        }
        survivors(loser).forEach(commander -> state.put(commander.in(Posture.RETREATING)));
        if (!result.decided() && encounter.kind() != Fight.Kind.SORTIE) {
            survivors(victor).forEach(commander -> state.put(commander.in(Posture.FREE_TO_GO)));
        } else if (encounter.kind() == Fight.Kind.LANDING && attackerWon) {
            survivors(victor).forEach(commander -> state.put(commander.in(Posture.BEACHHEAD)));
        }
        return before - state.armies().troopsOf(loser.player()).size();
    }

    /**
     * Evacuates a beaten garrison outside a city. Its troops can leave only with a commander who has room for them
     * (W11), and the rest are lost.
     */
    private void evacuate(BattleSide loser) {
        WarlordState state = context.state();
        PlaceId place = encounter.place();
        for (Commander commander : survivors(loser)) {
            TroopMix garrison = state.holding(place).garrison();
            TroopMix saved = garrison.first(CommandLimits.spare(state, commander));
            if (state.holding(place).heldBy(commander.player())) {
                state.put(commander.plus(saved));
                state.update(place, holding -> holding.garrisonedBy(garrison.minus(saved)));
            }
        }
        TroopMix stranded = state.holding(place).garrison();
        if (!stranded.isEmpty()) {
            context.lose(place, stranded);
            Message garrisonYields = MESSAGES.of("event.garrison-yields")
                    .with("place", place)
                    .with("troops", context.describe(stranded));
            context.log().event(BATTLES, "W22", garrisonYields);
        }
    }

    private List<Commander> survivors(BattleSide side) {
        return side.commanders().stream()
                .flatMap(commander -> context.state().commanders().find(commander.id()).stream())
                .toList();
    }
}
