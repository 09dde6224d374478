package herald.rules.warlord;

import static herald.rules.warlord.Warlord.MESSAGES;

import herald.game.Form;
import herald.game.order.Choice;
import herald.game.text.Amount;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.game.text.Value;
import herald.game.text.Words;
import herald.rules.warlord.economy.Treasury;
import herald.rules.warlord.marches.MarchRates;
import herald.rules.warlord.setup.WarlordNumber;
import herald.rules.warlord.setup.Weather;
import herald.rules.warlord.state.Commander;
import herald.rules.warlord.state.Ship;
import herald.rules.warlord.state.WarlordState;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The form of the step {@code orders}: a line for each commander and fleet, and one for each player's other orders. */
record WarlordOrdersForm(WarlordState state) {
    Form form() {
        List<Form.Line> lines = new ArrayList<>();
        for (PlayerId player : state.inPlay()) {
            WarlordChoices choices = new WarlordChoices(state, player);
            List<Choice> all = choices.all();
            for (PlayerId owner : choices.owners()) {
                state.commanders()
                        .of(owner)
                        .forEach(commander ->
                                lines.add(commanderLine(player, commander, Choice.orders(all, commander.id()))));
                state.navy()
                        .fleetsOf(owner)
                        .forEach(fleet ->
                                lines.add(fleetLine(player, state.navy().fleet(fleet), Choice.orders(all, fleet))));
            }
            lines.add(otherOrdersLine(player, Choice.orders(all, player)));
        }
        return MESSAGES.form(lines.stream(), "force", "place", "movement", "strength");
    }

    private Form.Line commanderLine(PlayerId player, Commander commander, List<String> offers) {
        boolean afloat = state.isWater(commander.place());
        boolean locked = state.isLocked(commander);
        Value points =
                locked ? MESSAGES.of("form.locked") : new Amount(afloat ? 0 : MarchRates.points(state, commander));
        String draft = commander.id().name() + (locked ? " holds" : afloat ? " lands at" : " moves to");
        return Form.Line.order(
                player,
                List.of(
                        commander.id(),
                        commander.place(),
                        points,
                        commander.troops().all().describe()),
                draft,
                offers);
    }

    private Form.Line fleetLine(PlayerId player, List<Ship> fleet, List<String> offers) {
        Ship first = fleet.get(0);
        boolean snowbound = state.weatherAt(first.place()) == Weather.SNOW;
        Amount points = new Amount(snowbound ? 0 : state.rules().whole(WarlordNumber.SHIP_MOVEMENT));
        Value ships = Listing.ofWords(
                Listing.Joint.COMMA, fleet.stream().map(Ship::name).toList());
        return Form.Line.order(
                player,
                List.of(first.fleet(), first.place(), points, ships),
                first.fleet().name() + " sails to",
                offers);
    }

    private Form.Line otherOrdersLine(PlayerId player, List<String> offers) {
        Message funds = MESSAGES.of("form.funds")
                .with("sum", Treasury.funds(state, player))
                .with("income", state.land().income(player));
        return Form.Line.order(
                player,
                List.of(
                        MESSAGES.of(state.absences().isAbsent(player) ? "form.absent" : "form.other"),
                        Words.NONE,
                        Words.NONE,
                        funds),
                "",
                Stream.concat(Stream.of("done"), offers.stream()).toList());
    }
}
