package herald.rules.warlord;

import static herald.rules.warlord.Warlord.MESSAGES;
import static java.util.Objects.requireNonNull;

import herald.game.table.Cell;
import herald.game.table.Common;
import herald.game.table.Faults;
import herald.game.table.UniqueNames;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.text.Spelling;
import herald.kit.RowReader;
import herald.kit.TableMapping;
import herald.rules.warlord.WarlordColumns.Forces;
import herald.rules.warlord.setup.Rank;
import herald.rules.warlord.setup.TroopTraits;
import herald.rules.warlord.setup.WarlordNumber;
import herald.rules.warlord.setup.WarlordRulebook;
import herald.rules.warlord.state.Arrival;
import herald.rules.warlord.state.Arrival.Manner;
import herald.rules.warlord.state.CommandLimits;
import herald.rules.warlord.state.Commander;
import herald.rules.warlord.state.Commander.Posture;
import herald.rules.warlord.state.Commission;
import herald.rules.warlord.state.Prisoner;
import herald.rules.warlord.state.TroopMix;
import herald.rules.warlord.state.WarlordState;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads the table Forces, which lists the commanders, both free and captive. */
final class ForcesReader {
    private final WarlordState state;
    private final Faults faults;
    private final Map<PlayerId, List<Commander>> officers = new HashMap<>();
    private final Map<Commander, RowReader> rows = new LinkedHashMap<>();

    ForcesReader(WarlordState state, Faults faults) {
        this.state = state;
        this.faults = faults;
    }

    void read(TableMapping tables) {
        UniqueNames names = new UniqueNames(faults);
        for (RowReader row : tables.rows(Forces.TABLE)) {
            if (names.add(row.cell(Common.FORCE))) {
                commander(row).ifPresent(commander -> checkRankAndRelic(commander, row));
            }
        }
        rows.forEach(this::add);
        rows.forEach(
                (typed, row) -> state.commanders().find(typed.id()).ifPresent(commander -> checkLimit(commander, row)));
    }

    private Optional<Commander> commander(RowReader row) {
        Optional<PlayerId> player = row.player(Common.PLAYER);
        Optional<PlaceId> place = row.place(Common.PLACE);
        if (!row.has(Common.PLACE) && row.has(Forces.CAPTOR)) {
            // Where a prisoner is kept has no bearing on play.
            place = state.setup().firstLand();
        } else if (!row.has(Common.PLACE)) {
            row.fault(Common.PLACE, Message.of("common.cell.required").with("name", Common.PLACE.name()));
        }
        TroopTraits troopTraits = state.rules().troopTraits();
        Commission commission = new Commission(
                row.choice(Forces.RANK, Rank.class),
                row.text(Forces.CODE),
                row.player(Forces.LENT_BY)
                        .filter(lender -> !player.equals(Optional.of(lender)))
                        .orElse(null),
                Spelling.same(row.text(Forces.RELIC), "no") ? "" : row.text(Forces.RELIC),
                row.text(Forces.HONOURS));
        TroopMix troops = new TroopMix(
                row.troops(Forces.TROOPS, troopTraits.catalogue()),
                row.troops(Forces.MERCENARIES, troopTraits.catalogue()));
        Arrival arrival = new Arrival(
                row.count(Forces.ARRIVED),
                row.count(Forces.BOUND),
                row.place(Forces.CAME_FROM).orElse(null),
                row.choice(Forces.ENTRY, Manner.class),
                row.yes(Forces.BY_SEA),
                row.count(Forces.LOT));
        return place.flatMap(at -> player.map(owner -> new Commander(
                row.force(Common.FORCE),
                owner,
                at,
                commission,
                troops,
                restNeeded(row.cell(Forces.WOUNDED)),
                troopTraits.types(row.cell(Forces.LOSES_FIRST), faults),
                arrival,
                row.choice(Forces.POSTURE, Posture.class))));
    }

    private int restNeeded(Cell wounded) {
        if (Cell.number(wounded.text()).found().isPresent()) {
            return wounded.count(faults);
        }
        return wounded.yes(faults) ? state.rules().whole(WarlordNumber.HEALING_TURNS) : 0;
    }

    private void checkRankAndRelic(Commander commander, RowReader row) {
        List<Commander> others = officers.computeIfAbsent(commander.sovereign(), any -> new ArrayList<>());
        if (!CommandLimits.hasVacancy(state.rules(), others, commander.rank())) {
            int most = state.rules().rankLimits(commander.rank()).most();
            Message tooMany = MESSAGES.of("fault.too-many-of-rank")
                    .with("player", commander.sovereign())
                    .with("rank", commander.rank().label())
                    .with("most", most);
            faults.doubt(row.cell(Forces.RANK).at(), tooMany);
        }
        boolean secondRelic = others.stream().anyMatch(Commander::hasRelic);
        if (commander.hasRelic() && (secondRelic || !commander.rank().isSenior())) {
            faults.doubt(row.cell(Forces.RELIC).at(), MESSAGES.of("fault.relic"));
        }
        others.add(commander);
        rows.put(commander, row);
    }

    /**
     * Adds a commander, with a free code if his row gives none. This runs after all the rows are read, so that nobody
     * takes a code that a later row asks for.
     */
    private void add(Commander typed, RowReader row) {
        List<Commander> others = requireNonNull(officers.get(typed.sovereign()));
        String code = row.has(Forces.CODE)
                ? row.text(Forces.CODE)
                : CommandLimits.freeCode(state.rules(), others, typed.rank());
        Commander commander = typed.withCommission(typed.commission().promoted(typed.rank(), code));
        others.set(others.indexOf(typed), commander);
        Optional<PlayerId> captor = row.player(Forces.CAPTOR);
        if (captor.isEmpty()) {
            state.put(commander);
            return;
        }
        boolean fatePending = row.yes(Forces.FATE_PENDING);
        Optional<Double> asked = row.has(Forces.RANSOM)
                ? Optional.of(WarlordRulebook.ep(row.cell(Forces.RANSOM), faults))
                : Optional.empty();
        state.prisoners().put(new Prisoner(commander, captor.get(), fatePending, asked));
    }

    private void checkLimit(Commander commander, RowReader row) {
        int limit = CommandLimits.limit(state, commander);
        if (commander.size() > limit && CommandLimits.pooledRoom(state, commander) < 0) {
            faults.doubt(
                    row.cell(Forces.TROOPS).at(),
                    MESSAGES.of("fault.over-limit")
                            .with("commander", commander.id())
                            .with("most", limit));
        }
    }
}
