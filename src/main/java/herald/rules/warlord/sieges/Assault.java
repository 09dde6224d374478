package herald.rules.warlord.sieges;

import static herald.rules.warlord.Warlord.MESSAGES;
import static herald.rules.warlord.WarlordSections.SIEGES;

import herald.game.scene.Icon;
import herald.game.table.Column;
import herald.game.text.Amount;
import herald.game.text.Message;
import herald.game.text.Value;
import herald.game.text.Words;
import herald.rules.warlord.Modifiers;
import herald.rules.warlord.WarlordContext;
import herald.rules.warlord.setup.CombatCharts.AssaultResult;
import herald.rules.warlord.setup.CombatCharts.WallResult;
import herald.rules.warlord.setup.MapPoint;
import herald.rules.warlord.setup.WarlordNumber;
import herald.rules.warlord.setup.WarlordRulebook;
import herald.rules.warlord.state.BattleSide;
import herald.rules.warlord.state.Commander.Posture;
import herald.rules.warlord.state.TroopMix;
import herald.rules.warlord.state.WarlordHistory.Fight;
import herald.rules.warlord.state.WarlordHistory.Party;
import herald.rules.warlord.state.WarlordState;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** An assault on a city's walls (W25). */
record Assault(WarlordContext context, Siege siege, WallPlan attack, WallPlan defence) {
    private enum WallOutcome {
        BROKEN,
        FAILS,
        SUCCEEDS,
        NO_SURVIVOR,
        UNDEFENDED
    }

    /** The result of the assault at one wall. An undefended wall has no roll. */
    private record Attempt(
            Wall wall,
            Value roll,
            Modifiers modifiers,
            Value score,
            WallOutcome outcome,
            TroopMix attackersLost,
            TroopMix defendersLost) {}

    void fight() {
        List<Attempt> attempts = Stream.of(Wall.values())
                .filter(wall -> !attack.at(wall).isEmpty())
                .map(this::attempt)
                .toList();
        TroopMix attackersLost = attempts.stream().map(Attempt::attackersLost).reduce(TroopMix.NONE, TroopMix::plus);
        TroopMix defendersLost = attempts.stream().map(Attempt::defendersLost).reduce(TroopMix.NONE, TroopMix::plus);
        boolean taken = attempts.stream()
                .anyMatch(one -> one.outcome() == WallOutcome.SUCCEEDS || one.outcome() == WallOutcome.UNDEFENDED);
        boolean broken = !taken && attempts.stream().anyMatch(one -> one.outcome() == WallOutcome.BROKEN);
        BattleSide attackers = attack.side();
        BattleSide defenders = defence.side();
        Message event = MESSAGES.of(taken ? "event.stormed" : broken ? "event.siege-broken" : "event.repulsed")
                .with("commander", attackers.name())
                .with("place", siege.city())
                .with("player", attackers.player())
                .with("other", defenders.player());
        context.log().headline(SIEGES, "W25", event);
        tabulate(attempts);
        context.drawMarker(siege.city(), Icon.BATTLE, title());
        context.lose(attackers, attackersLost);
        context.lose(defenders, defendersLost);
        WarlordState state = context.state();
        state.recordFight(
                siege.city(),
                Fight.Kind.ASSAULT,
                new Party(attackers.player(), attackersLost.size()),
                new Party(defenders.player(), taken ? defenders.size() : defendersLost.size()),
                taken ? attackers.player() : defenders.player(),
                taken ? defenders.commanderIds() : List.of());
        if (taken) {
            CityFall.capture(context, siege.city(), attackers.player());
        } else if (broken) {
            attackers.commanderIds().forEach(name -> state.update(name, now -> now.in(Posture.RETREATING)));
        }
    }

    private Attempt attempt(Wall wall) {
        if (defence.at(wall).isEmpty()) {
            return new Attempt(
                    wall, Words.NONE, Modifiers.NONE, Words.NONE, WallOutcome.UNDEFENDED, TroopMix.NONE, TroopMix.NONE);
        }
        WarlordRulebook rules = context.rules();
        MapPoint city = context.state().point(siege.city());
        Modifiers waterside = Modifiers.NONE.and(
                city.isPort() || context.state().setup().onRiver(city.id()),
                city.isPort() ? "modifier.port" : "modifier.river",
                rules.whole(WarlordNumber.WATERSIDE_MODIFIER));
        boolean desert = city.zone().equals("desert");
        boolean engines = rules.troopTraits().hasEngines(attack.side().troops());
        Modifiers modifiers = waterside
                .and(desert, "modifier.desert", rules.whole(WarlordNumber.DESERT_MODIFIER))
                .and(engines, "modifier.engines", rules.whole(WarlordNumber.ENGINES_MODIFIER))
                .and(attack.isLedAt(wall), "modifier.attacking-warlord", rules.whole(WarlordNumber.WARLORD_MODIFIER))
                .and(defence.isLedAt(wall), "modifier.defending-warlord", -rules.whole(WarlordNumber.WARLORD_MODIFIER));
        int roll = context.dice().roll("assault " + city.id().code() + " " + Column.spell(wall), 10);
        int score = roll + modifiers.sum();
        // The waterside modifier alone cannot break a siege. Where it would, the roll is read without it.
        if (modifiers.equals(waterside)
                && rules.charts().assault(score).result() == AssaultResult.BROKEN
                && rules.charts().assault(score - waterside.sum()).result() != AssaultResult.BROKEN) {
            modifiers = modifiers.and(true, "modifier.water-alone", -waterside.sum());
            score -= waterside.sum();
        }
        WallResult result = rules.charts().assault(score);
        TroopMix attackersLost = attack.losses(context, wall, result.attackerLoses());
        TroopMix defendersLost = defence.losses(context, wall, result.defenderLoses());
        WallOutcome outcome = switch (result.result()) {
            case BROKEN -> WallOutcome.BROKEN;
            case FAILS -> WallOutcome.FAILS;
            case SUCCEEDS ->
                attackersLost.size() < attack.at(wall).size() ? WallOutcome.SUCCEEDS : WallOutcome.NO_SURVIVOR;
        };
        return new Attempt(wall, new Amount(roll), modifiers, new Amount(score), outcome, attackersLost, defendersLost);
    }

    private Message title() {
        return MESSAGES.of("assault").with("place", siege.city());
    }

    /**
     * Reports the assault as a table with a row for each wall attacked. While troop lists are secret, the strength at
     * each wall is left out.
     */
    private void tabulate(List<Attempt> attempts) {
        boolean open = !context.troopsAreSecret();
        List<String> headings = new ArrayList<>(
                List.of("wall", "roll", "modifiers", "score", "result", "attacker-lost", "defender-lost"));
        if (open) {
            headings.addAll(1, List.of("attackers", "defenders"));
        }
        List<List<Value>> rows = new ArrayList<>();
        for (Attempt one : attempts) {
            List<Value> row = new ArrayList<>(List.of(one.wall().label()));
            if (open) {
                row.addAll(List.of(context.describe(attack.at(one.wall())), context.describe(defence.at(one.wall()))));
            }
            row.addAll(List.of(
                    one.roll(),
                    one.modifiers().label(),
                    one.score(),
                    MESSAGES.of("upshot", one.outcome()),
                    context.describe(one.attackersLost()),
                    context.describe(one.defendersLost())));
            rows.add(row);
        }
        context.log().add(SIEGES, MESSAGES.table(title(), rows, headings.toArray(String[]::new)));
    }
}
