package herald.rules.warlord;

import static herald.rules.warlord.Warlord.MESSAGES;

import herald.game.report.Audience;
import herald.game.report.Figure.Measure;
import herald.game.text.Amount;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.game.text.Value;
import herald.game.text.Words;
import herald.game.troops.TroopType;
import herald.kit.SurveyBuilder;
import herald.rules.warlord.commanders.CommanderCasualties;
import herald.rules.warlord.economy.Revenue;
import herald.rules.warlord.politics.Absence;
import herald.rules.warlord.politics.WarlordVictory;
import herald.rules.warlord.setup.MapPoint;
import herald.rules.warlord.state.Commander;
import herald.rules.warlord.state.Commission;
import herald.rules.warlord.state.Country;
import herald.rules.warlord.state.PlaceState;
import herald.rules.warlord.state.Prisoner;
import herald.rules.warlord.state.Ship;
import herald.rules.warlord.state.TroopMix;
import herald.rules.warlord.state.WarOrTreaty;
import herald.rules.warlord.state.WarlordHistory;
import herald.rules.warlord.state.WarlordHistory.Fight;
import herald.rules.warlord.state.WarlordHistory.Party;
import herald.rules.warlord.state.WarlordState;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The standings and the Master Log (W3). While {@code Scouting} is on, each troop list goes to its owner alone. */
record WarlordSurvey(WarlordState state, SurveyBuilder survey) {
    void write() {
        players().forEach(this::figures);
        survey.section("log");
        countries();
        commanders();
        players().forEach(this::troops);
        Stream<Ship> ships = players().flatMap(player -> state.ships().of(player).stream());
        table("ships", ships, WarlordSurvey::shipRow, "ship", "player", "kind", "condition", "fleet", "place", "cargo");
        Stream<PlaceState> land = state.holdings().all().stream().filter(holding -> !state.isWater(holding.place()));
        table("points", land, this::pointRow, "place", "held-by", "income", "ep", "board", "notes");
        survey.section("log.chronicles");
        chronicles(state.history());
    }

    private Stream<PlayerId> players() {
        return state.setup().roster().ids().stream();
    }

    private <T> void table(String name, Stream<T> items, Function<T, List<Value>> row, String... headings) {
        survey.table(MESSAGES.table(MESSAGES.of("log." + name), items.map(row).toList(), headings));
    }

    private Audience troopAudience(PlayerId player) {
        return state.rules().options().scouting() ? Audience.only(player) : Audience.PUBLIC;
    }

    /** Adds the player's figures to the standings. Income comes first, because it ranks the players (W35). */
    private void figures(PlayerId player) {
        int cities = state.land().citiesOf(player).size();
        int elements = state.armies().troopsOf(player).size();
        int ships = state.ships().of(player).size();
        survey.decidingFigure(
                player,
                "heading.income",
                state.land().income(player),
                state.rules().options().lastTurn());
        survey.figure(player, "heading.cities", Measure.OTHER, cities);
        survey.figure(player, "heading.elements", Measure.STRENGTH, elements, troopAudience(player));
        survey.figure(player, "heading.ships", Measure.OTHER, ships);
        survey.figure(player, "heading.ep", Measure.MONEY, Revenue.stored(state, player));
        List<PlayerId> left = WarlordVictory.contenders(state);
        int all = state.setup().roster().ids().size();
        if (all > 1 && left.contains(player)) {
            survey.goal(player, "heading.rivals", all - left.size(), all - 1);
        }
    }

    private void countries() {
        table("countries", state.countries().all().stream(), this::countryRow, "player", "state", "at-war", "treaties");
        Stream<WarOrTreaty> treaties = state.relations().all().stream().filter(WarOrTreaty::isTreaty);
        table("treaties", treaties, WarlordSurvey::treatyRow, "parties", "subject", "terms");
    }

    private List<Value> countryRow(Country country) {
        PlayerId player = country.player();
        List<PlayerId> enemies = state.relations().others(player, WarOrTreaty.Subject.WAR);
        return List.of(
                player,
                status(country),
                Listing.and(enemies),
                Listing.and(state.relations().treatyPartners(player)));
    }

    private Message status(Country country) {
        if (state.hasLeft(country.player())
                && (!country.conquered()
                        || state.setup().roster().heirOf(country.player()).isPresent())) {
            return MESSAGES.of("state.left")
                    .with("player", state.setup().roster().heirOf(country.player()));
        }
        if (!country.absent()) {
            return MESSAGES.of("state", country.status()).with("player", Optional.ofNullable(country.conqueror()));
        }
        if (Absence.inCivilWar(state, country.player())) {
            return MESSAGES.of("state.civil-war");
        }
        return MESSAGES.of(state.absences().inDisorder(country.player()) ? "state.disorder" : "state.regency");
    }

    private static List<Value> treatyRow(WarOrTreaty treaty) {
        return List.of(
                Listing.and(List.of(treaty.player(), treaty.with())),
                treaty.subject().label(),
                new Words(treaty.terms()));
    }

    private void commanders() {
        List<List<Value>> rows = new ArrayList<>();
        players()
                .flatMap(player -> state.commanders().of(player).stream())
                .forEach(commander -> rows.add(commanderRow(commander, commander.place())));
        for (Prisoner prisoner : state.prisoners().all()) {
            rows.add(commanderRow(
                    prisoner.commander(), MESSAGES.of("note.prisoner").with("captor", prisoner.captor())));
        }
        table("commanders", rows.stream(), row -> row, "commander", "player", "code", "rank", "place", "notes");
    }

    private List<Value> commanderRow(Commander commander, Value where) {
        Commission commission = commander.commission();
        List<Value> notes = new ArrayList<>();
        if (commission.lender() != null) {
            notes.add(MESSAGES.of("note.lent").with("player", commander.sovereign()));
        }
        if (state.prisoners().find(commander.id()).isEmpty() && state.isLocked(commander)) {
            notes.add(MESSAGES.of("note.locked"));
        }
        if (commander.wounded() > 0) {
            notes.add(MESSAGES.of("note.wounded").with("n", commander.wounded()));
        }
        if (!commission.relic().isEmpty()) {
            notes.add(MESSAGES.of("note.relic").with("relic", CommanderCasualties.relicOf(commander)));
        }
        if (!commission.honours().isEmpty()) {
            notes.add(new Words(commission.honours()));
        }
        Words code = new Words(commission.code());
        return List.of(
                commander.id(), commander.player(), code, commander.rank().label(), where, notes(notes));
    }

    private void troops(PlayerId player) {
        List<List<Value>> rows = new ArrayList<>();
        for (Commander commander : state.commanders().of(player)) {
            rows.add(troopRow(
                    commander.id(), commander.troops(), commander.commission().lender() != null));
        }
        for (PlaceState holding : state.holdings().of(player)) {
            if (!holding.garrison().isEmpty()) {
                rows.add(troopRow(
                        MESSAGES.of("log.garrison").with("place", holding.place()), holding.garrison(), false));
            }
        }
        for (Ship ship : state.ships().of(player)) {
            TroopMix unled = ship.cargo().unled();
            if (!unled.isEmpty()) {
                rows.add(troopRow(MESSAGES.of("log.aboard").with("ship", ship.name()), unled, false));
            }
        }
        Message title = MESSAGES.of("log.troops").with("player", player);
        survey.table(MESSAGES.table(title, rows, "force", "native", "allied", "mercenary", "elements", "points")
                .seenBy(troopAudience(player)));
    }

    private List<Value> troopRow(Value force, TroopMix troops, boolean allied) {
        Words natives = new Words(troops.natives().spelt());
        return List.of(
                force,
                allied ? Words.NONE : natives,
                allied ? natives : Words.NONE,
                new Words(troops.hired().spelt()),
                new Amount(troops.size()),
                new Amount(state.rules().troopTraits().points(troops.all())));
    }

    private static List<Value> shipRow(Ship ship) {
        List<Value> cargo = new ArrayList<>(ship.cargo().passengers());
        if (ship.cargo().ep() > 0) {
            cargo.add(MESSAGES.of("ep").with("sum", ship.cargo().ep()));
        }
        Words name = new Words(ship.name());
        Message condition = MESSAGES.of("repair", ship.repair());
        return List.of(name, ship.player(), ship.hull().label(), condition, ship.fleet(), ship.place(), notes(cargo));
    }

    private List<Value> pointRow(PlaceState holding) {
        MapPoint point = state.point(holding.place());
        List<Value> notes = new ArrayList<>();
        if (point.isCity() && holding.holder() == null) {
            notes.add(MESSAGES.of("note.neutral"));
        }
        if (holding.outpost()) {
            notes.add(MESSAGES.of("note.outpost"));
        }
        if (holding.razedUntil() >= state.turn()) {
            notes.add(MESSAGES.of("note.razed").with("turn", holding.razedUntil()));
        }
        PlayerId investor = holding.siege().investor();
        if (investor != null) {
            notes.add(MESSAGES.of("note.invested")
                    .with("player", investor)
                    .with("starving", holding.siege().starvedIn()));
        }
        if (!point.recruits().isEmpty()) {
            List<String> types = point.recruits().stream().map(TroopType::name).toList();
            notes.add(MESSAGES.of("note.recruits").with("types", Listing.ofWords(Listing.Joint.AND, types)));
        }
        return List.of(
                holding.place(),
                Objects.<Value>requireNonNullElse(holding.holder(), Words.NONE),
                new Amount(state.land().income(holding)),
                holding.ep() == 0 ? Words.NONE : new Amount(holding.ep()),
                new Words(point.board()),
                notes(notes));
    }

    private void chronicles(WarlordHistory history) {
        Function<WarlordHistory.War, List<Value>> wars = war -> List.of(
                MESSAGES.of("log.against").with("player", war.player()).with("other", war.with()),
                MESSAGES.of("log.began").with("turn", war.began()),
                MESSAGES.of("log.ended").with("turn", war.ended()),
                new Words(war.terms()));
        table("wars", history.wars().stream(), wars, "parties", "began", "ended", "terms");

        Function<Fight, List<Value>> fights = fight -> List.of(
                MESSAGES.of("fight", fight.kind()).with("place", fight.place()),
                new Amount(fight.turn()),
                losses(fight, fight.attacker()),
                losses(fight, fight.defender()),
                Objects.<Value>requireNonNullElse(fight.winner(), MESSAGES.of("log.undecided")),
                notes(fight.prisoners()));
        Stream<Fight> fought = history.fights().stream();
        table("battles", fought, fights, "battle", "turn", "attacker", "defender", "winner", "prisoners");

        Function<WarlordHistory.Fallen, List<Value>> fallen =
                dead -> List.of(dead.id(), dead.player(), dead.rank().label(), new Amount(dead.turn()));
        table("fallen", history.fallen().stream(), fallen, "commander", "player", "rank", "turn");

        Function<WarlordHistory.Proclamation, List<Value>> proclamations =
                one -> List.of(new Amount(one.number()), one.player(), new Amount(one.turn()), new Words(one.text()));
        table("proclamations", history.proclamations().stream(), proclamations, "number", "player", "turn", "text");
    }

    private static Message losses(Fight fight, Party party) {
        return MESSAGES.of(fight.kind() == Fight.Kind.NAVAL ? "log.ships-lost" : "log.elements-lost")
                .with("player", party.player())
                .with("n", party.losses());
    }

    /**
     * Formats a cell of notes. An empty list is left blank, because the word "none" would crowd a column that is mostly
     * empty.
     */
    private static Value notes(List<? extends Value> notes) {
        return notes.isEmpty() ? Words.NONE : Listing.of(Listing.Joint.SEMICOLON, notes);
    }
}
