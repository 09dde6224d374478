package herald.rules.diplomacy;

import static herald.rules.diplomacy.Diplomacy.MESSAGES;

import herald.game.Ending;
import herald.game.Sent;
import herald.game.report.Verdict;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.game.text.Value;
import herald.rules.diplomacy.orders.Instruction.Concession;
import herald.rules.diplomacy.orders.Instruction.DrawVote;
import herald.rules.diplomacy.orders.Instruction.Vote;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Ends the game after a step by a win, a concession or a draw, or with the last year (D9). */
record DiplomacyVictory(DiplomacyContext context, DiplomacyState after, Season season) {
    static final Message SECTION = MESSAGES.of("section.end");

    void judge() {
        List<Sent<DrawVote>> votes = context.orders().take(DrawVote.class);
        List<Sent<Concession>> concessions = context.orders().take(Concession.class);
        Optional<Ending> won = outrightWin();
        Optional<Ending> conceded = won.isPresent() ? Optional.empty() : concession(concessions);
        Optional<Ending> drawn = won.isPresent() || conceded.isPresent() ? Optional.empty() : draw(votes);
        votes.forEach(vote -> acknowledge(vote, "draw", drawn.isPresent()));
        concessions.forEach(vote -> acknowledge(vote, "concede", conceded.isPresent()));
        if (conceded.isPresent() || drawn.isPresent()) {
            // The game is over, so the step need not wait for any missing orders.
            context.waits().clear();
        }
        won.or(() -> conceded)
                .or(() -> drawn)
                .or(this::stalemate)
                .or(this::lastYear)
                .ifPresent(this::end);
    }

    private Optional<Ending> outrightWin() {
        if (season != Season.FALL_RETREATS) {
            return Optional.empty();
        }
        VictoryConditions victory = after.setup().options().victory();
        List<PlayerId> leaders = leaders(after.playing().stream()
                .filter(player -> victory.areMet(after, player))
                .toList());
        String how = victory.named().anyMatch(goal -> leaders.stream().anyMatch(goal::binds)) ? "end.named" : "end.win";
        return leaders.size() == 1 ? Optional.of(byCentres(leaders, MESSAGES.of(how))) : Optional.empty();
    }

    private Optional<Ending> concession(List<Sent<Concession>> concessions) {
        if (concessions.isEmpty()) {
            return Optional.empty();
        }
        List<PlayerId> survivors = survivors();
        List<PlayerId> left = notInFavour(survivors, concessions);
        return left.size() == 1 && survivors.size() > 1
                ? Optional.of(ending(left, MESSAGES.of("end.conceded")))
                : Optional.empty();
    }

    private Optional<Ending> draw(List<Sent<DrawVote>> votes) {
        List<PlayerId> survivors = votes.isEmpty() ? List.of() : survivors();
        return !survivors.isEmpty() && notInFavour(survivors, votes).isEmpty()
                ? Optional.of(ending(survivors, MESSAGES.of("end.draw")))
                : Optional.empty();
    }

    private Optional<Ending> stalemate() {
        int years = after.setup().options().victory().quietYears();
        return season == Season.FALL_RETREATS && years > 0 && after.tallies().quietYears() >= years
                ? Optional.of(ending(survivors(), MESSAGES.of("end.quiet").with("n", years)))
                : Optional.empty();
    }

    private Optional<Ending> lastYear() {
        DiplomacyOptions options = after.setup().options();
        if (season != Season.WINTER || !options.years().isLast(context.step())) {
            return Optional.empty();
        }
        Value year = options.years().name(context.step());
        return Optional.of(
                options.victory().afterLastYear() == VictoryConditions.AfterLastYear.DRAW
                        ? ending(survivors(), MESSAGES.of("end.last-year-draw").with("year", year))
                        : byCentres(
                                leaders(after.playing()),
                                MESSAGES.of("end.last-year").with("year", year)));
    }

    private List<PlayerId> leaders(List<PlayerId> among) {
        int most = among.stream().mapToInt(after::countCentres).max().orElse(0);
        return among.stream()
                .filter(player -> after.countCentres(player) == most)
                .toList();
    }

    /** Returns the voters who are not in favour. A vote lasts only for its step, and a player's last vote counts. */
    private static <V extends Vote> List<PlayerId> notInFavour(List<PlayerId> voters, List<Sent<V>> votes) {
        Map<PlayerId, Boolean> inFavour = new HashMap<>();
        votes.forEach(vote -> inFavour.put(vote.player(), vote.command().inFavour()));
        return voters.stream()
                .filter(player -> !inFavour.getOrDefault(player, false))
                .toList();
    }

    private List<PlayerId> survivors() {
        return after.playing().stream()
                .filter(player -> !after.isInDisorder(player))
                .filter(player ->
                        season == Season.FALL_RETREATS ? after.countCentres(player) > 0 : after.inGame(player))
                .toList();
    }

    /** Gives the verdict on a vote. Only the votes that end the game are published. */
    private void acknowledge(Sent<? extends Vote> vote, String motion, boolean passed) {
        boolean inFavour = vote.command().inFavour();
        Message reading = MESSAGES.of((inFavour ? "order." : "order.no-") + motion);
        Verdict kept = Verdict.done(vote.order(), reading, "D9", MESSAGES.of("draw.private"));
        context.orders().judge(vote, passed && inFavour ? Verdict.done(vote.order(), reading) : kept.secret());
    }

    private Ending byCentres(List<PlayerId> winners, Message how) {
        return ending(winners, how.with("n", winners.isEmpty() ? 0 : after.countCentres(winners.get(0))));
    }

    private static Ending ending(List<PlayerId> winners, Message how) {
        return new Ending(winners, how.with("players", Listing.and(winners)));
    }

    /** Ends the game and lifts any fog, so that everyone sees the last position. */
    private void end(Ending ending) {
        context.log().headline(SECTION, "D9", ending.how());
        context.endCampaign(ending);
        context.replaceState(after.withoutFog());
    }
}
