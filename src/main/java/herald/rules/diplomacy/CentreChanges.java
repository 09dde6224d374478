package herald.rules.diplomacy;

import static herald.rules.diplomacy.Diplomacy.MESSAGES;

import herald.game.report.Event;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;

/** Reports the centres that changed hands at the end of a fall (D8). */
record CentreChanges(DiplomacyContext context, DiplomacyState after) {
    private static final Message SECTION = MESSAGES.of("section.centres");

    /** Writes the headlines, and returns the state with its count of quiet years updated. A year is quiet if no centre changed hands. */
    DiplomacyState report() {
        DiplomacyState before = context.before();
        before.players().forEach(this::reportGains);
        for (PlayerId player : before.players()) {
            if (context.fog().hides()) {
                reportLosses(player);
            }
            if (before.countCentres(player) > 0 && after.countCentres(player) == 0) {
                context.log()
                        .headline(SECTION, "D8", MESSAGES.of("event.eliminated").with("player", player));
            }
        }
        boolean quiet = before.graph().centres().stream()
                .allMatch(centre -> before.holder(centre).equals(after.holder(centre)));
        return after.with(
                new Tallies(after.tallies().missed(), quiet ? after.tallies().quietYears() + 1 : 0));
    }

    /** Writes one headline for all of a player's gains, since a dozen centres may change hands in a year. */
    private void reportGains(PlayerId player) {
        DiplomacyState before = context.before();
        List<Message> gains = after.centresOf(player).stream()
                .filter(centre -> !before.holds(player, centre))
                .collect(Collectors.groupingBy(before::holder, LinkedHashMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .sorted(Comparator.comparing(taken -> taken.getKey().isEmpty()))
                .map(taken -> MESSAGES.of("event.gain")
                        .with("place", after.names().allOf(taken.getValue()))
                        .with("loser", taken.getKey()))
                .toList();
        if (!gains.isEmpty()) {
            tell(player, MESSAGES.of("event.takes").with("gains", Listing.and(gains)));
        }
    }

    private void reportLosses(PlayerId player) {
        List<Integer> lost = context.before().centresOf(player).stream()
                .filter(centre -> !after.holds(player, centre))
                .toList();
        if (!lost.isEmpty()) {
            tell(player, MESSAGES.of("event.loses").with("places", after.names().allOf(lost)));
        }
    }

    private void tell(PlayerId player, Message change) {
        Event event = Event.of("D8", change.with("player", player).with("n", after.countCentres(player)));
        context.log().add(SECTION, event.headline().seenBy(context.fog().of(player)));
    }
}
