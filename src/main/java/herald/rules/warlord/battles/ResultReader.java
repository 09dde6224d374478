package herald.rules.warlord.battles;

import static herald.rules.warlord.Warlord.MESSAGES;
import static java.util.Objects.requireNonNull;

import herald.game.battle.BattleEnding;
import herald.game.battle.BattleSheet;
import herald.game.battle.Odds;
import herald.game.battle.ResultRow;
import herald.game.battle.Role;
import herald.game.table.Cell;
import herald.game.table.Faults;
import herald.game.text.ForceId;
import herald.game.text.Message;
import herald.game.text.Names;
import herald.game.troops.TroopCatalogue;
import herald.game.troops.Troops;
import herald.rules.warlord.WarlordColumns.Results;
import herald.rules.warlord.WarlordContext;
import herald.rules.warlord.battles.BattleResult.Mishap;
import herald.rules.warlord.setup.TroopTraits;
import herald.rules.warlord.state.BattleSide;
import herald.rules.warlord.state.Commander;
import herald.rules.warlord.state.TroopMix;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads one row of the {@code battles} sheet. */
public record ResultReader(WarlordContext context, Encounter encounter, ResultRow result, Faults faults) {
    /** Reads the result. If the row does not say how the battle ended, it reports a fault and returns empty. */
    public Optional<BattleResult> read() {
        BattleEnding ending = result.row().cell(Results.ENDING).choice(BattleEnding.class, faults);
        if (result.decision() == ResultRow.Decision.BLANK && ending != BattleEnding.UNFINISHED) {
            faults.add(result.row().cell(BattleSheet.WINNER).at(), MESSAGES.of("fault.no-winner"));
            return Optional.empty();
        }
        TroopCatalogue catalogue = context.rules().troopTraits().catalogue();
        Map<Role, TroopMix> losses = new EnumMap<>(Role.class);
        for (Role role : Role.values()) {
            BattleSide side = encounter.side(role);
            Troops lost = result.losses(role, side.troops(), catalogue, faults);
            losses.put(role, side.troopMix().pick(lost));
        }
        List<Message> account = new ArrayList<>();
        Optional<Role> winner =
                result.decision() == ResultRow.Decision.DICE ? Optional.of(byDice(losses, account)) : result.winner();
        if (ending == BattleEnding.WITHDREW) {
            winner.ifPresent(role -> account.add(MESSAGES.of("result.withdrew")
                    .with("force", encounter.side(role.other()).name())));
        }
        Role stays = winner.orElseGet(() -> undecided(losses, account));
        result.report().ifPresent(account::add);
        return Optional.of(new BattleResult(stays, winner.isPresent(), losses, mishaps(), relicsLost(), account));
    }

    /**
     * Decides the battle by dice and returns the winner. Losses that the moderator has entered are kept, and the dice
     * supply the rest.
     */
    private Role byDice(Map<Role, TroopMix> losses, List<Message> account) {
        TroopTraits troopTraits = context.rules().troopTraits();
        int attacking = troopTraits.points(encounter.attacker().troops());
        int defending = troopTraits.points(encounter.defender().troops());
        Odds.Throw thrown = context.rules().odds().settle(result.fixture(), attacking, defending, context.dice());
        for (Role role : Role.values()) {
            BattleSide side = encounter.side(role);
            if (result.losses(role).isBlank()) {
                losses.put(
                        role, context.expendable(side.troopMix(), thrown.losses(role, side.size()), side.losesFirst()));
            }
        }
        account.add(context.troopsAreSecret() ? MESSAGES.of("result.by-dice") : thrown.account());
        return thrown.winner();
    }

    /**
     * Decides who stays after an undecided game (W22). It is the holder of a city or outpost there, or else the side
     * with more points in good order, or else the defender.
     */
    private Role undecided(Map<Role, TroopMix> losses, List<Message> account) {
        Optional<Role> holder = encounter.holderOfWalls(context.state());
        if (holder.isPresent()) {
            account.add(MESSAGES.of("result.holder-stays")
                    .with("force", encounter.side(holder.get()).name()));
            return holder.get();
        }
        double attacker = goodOrder(Role.ATTACKER, losses);
        double defender = goodOrder(Role.DEFENDER, losses);
        Role stays = attacker > defender ? Role.ATTACKER : Role.DEFENDER;
        Message why = MESSAGES.of(attacker == defender ? "result.defender-stays" : "result.steadier-stays")
                .with("force", encounter.side(stays).name());
        account.add(
                context.troopsAreSecret()
                        ? why
                        : why.with("more", Math.max(attacker, defender)).with("fewer", Math.min(attacker, defender)));
        return stays;
    }

    /** Returns the side's points in good order. If the cell is blank, all the side's survivors count. */
    private double goodOrder(Role role, Map<Role, TroopMix> losses) {
        Cell cell = result.cell(role, Results.ATTACKER_ORDER, Results.DEFENDER_ORDER);
        TroopMix survivors = encounter.side(role).troopMix().minus(requireNonNull(losses.get(role)));
        return cell.isBlank() ? context.rules().troopTraits().points(survivors.all()) : cell.count(faults);
    }

    private Map<ForceId, Mishap> mishaps() {
        Names<ForceId> present = Names.ofForces(
                MESSAGES.of("kind.combatant"),
                encounter.commanders().map(Commander::id).toList());
        Map<ForceId, Mishap> mishaps = new LinkedHashMap<>();
        for (Mishap mishap : Mishap.values()) {
            Cell cell = result.row().cell(mishap.column());
            List<Cell> named = cell.list(present).stream()
                    .filter(item -> !item.saysNobody())
                    .toList();
            if (mishap == Mishap.WOUNDED && !context.rules().options().wounds() && !named.isEmpty()) {
                faults.add(cell.at(), MESSAGES.of("fault.no-wounds"));
                continue;
            }
            for (Cell item : named) {
                faults.take(item.at(), present.find(item.text())).ifPresent(name -> {
                    if (mishaps.put(name, mishap) == Mishap.KILLED && mishap != Mishap.KILLED) {
                        faults.add(
                                item.at(), MESSAGES.of("fault.already-killed").with("commander", name));
                    }
                });
            }
        }
        return mishaps;
    }

    private List<Role> relicsLost() {
        Cell cell = result.row().cell(Results.RELIC_TAKEN_BY);
        List<Role> losers = result.sides(cell, faults).stream().map(Role::other).toList();
        for (Role loser : losers) {
            BattleSide side = encounter.side(loser);
            if (side.commanders().stream().noneMatch(Commander::hasRelic)) {
                faults.add(cell.at(), MESSAGES.of("fault.no-relic").with("force", side.name()));
            }
        }
        return losers;
    }
}
