package herald.rules.warlord.log;

import herald.game.report.Audience;
import herald.game.report.Reporter;
import herald.game.text.Amount;
import herald.game.text.Message;
import herald.game.text.Value;
import herald.game.text.Words;
import herald.rules.warlord.state.Annals;
import herald.rules.warlord.state.Annals.Fight;
import herald.rules.warlord.state.Annals.Party;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The Master Log's record of the past: wars, battles, the fallen and proclamations (W3). */
record Chronicles(Annals annals, Reporter log) {
    void write() {
        add(
                "warlord.log.wars",
                List.of("parties", "began", "ended", "terms"),
                annals.wars().stream()
                        .map(war -> List.of(
                                Message.of("warlord.log.against")
                                        .with("player", war.player())
                                        .with("other", war.with()),
                                Message.of("warlord.log.began").with("turn", war.began()),
                                Message.of("warlord.log.ended").with("turn", war.ended()),
                                new Words(war.terms()))));
        add(
                "warlord.log.battles",
                List.of("battle", "turn", "attacker", "defender", "winner", "prisoners"),
                annals.fights().stream()
                        .map(fight -> List.of(
                                Message.of("warlord.fight", fight.kind()).with("place", fight.place()),
                                new Amount(fight.turn()),
                                party(fight, fight.attacker()),
                                party(fight, fight.defender()),
                                Objects.<Value>requireNonNullElse(fight.winner(), Message.of("warlord.log.undecided")),
                                MasterLog.notes(fight.prisoners()))));
        add(
                "warlord.log.fallen",
                List.of("commander", "player", "rank", "turn"),
                annals.fallen().stream()
                        .map(dead ->
                                List.of(dead.id(), dead.player(), dead.rank().told(), new Amount(dead.turn()))));
        add(
                "warlord.log.proclamations",
                List.of("number", "player", "turn", "text"),
                annals.proclamations().stream()
                        .map(one -> List.of(
                                new Amount(one.number()),
                                one.player(),
                                new Amount(one.turn()),
                                new Words(one.text()))));
    }

    private static Message party(Fight fight, Party party) {
        return Message.of(fight.kind() == Fight.Kind.NAVAL ? "warlord.log.ships-lost" : "warlord.log.elements-lost")
                .with("player", party.player())
                .with("n", party.losses());
    }

    private void add(String titleKey, List<String> headings, Stream<List<Value>> rows) {
        MasterLog.add(log, "warlord.log.chronicles", Message.of(titleKey), headings, rows, Audience.PUBLIC);
    }
}
