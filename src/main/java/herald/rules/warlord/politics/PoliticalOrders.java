package herald.rules.warlord.politics;

import static herald.rules.warlord.Warlord.MESSAGES;
import static herald.rules.warlord.WarlordSlots.COMMANDER;
import static herald.rules.warlord.WarlordSlots.COUNT;
import static herald.rules.warlord.WarlordSlots.PLACE;
import static herald.rules.warlord.WarlordSlots.PLAYER;
import static herald.rules.warlord.WarlordSlots.SUBJECT;
import static herald.rules.warlord.WarlordSlots.SUM;
import static herald.rules.warlord.WarlordSlots.TEXT;

import herald.game.order.Match;
import herald.game.text.Amount;
import herald.game.text.ForceId;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.kit.OrderKinds;
import herald.kit.PhrasebookBuilder;
import herald.rules.warlord.Warlord;
import herald.rules.warlord.WarlordOrder;
import herald.rules.warlord.WarlordVocabulary;
import herald.rules.warlord.state.WarOrTreaty.Subject;
import herald.rules.warlord.state.WarlordState;
import java.util.Optional;

/** The orders of diplomacy, and the moderator's mark of absence. */
public final class PoliticalOrders {
    record DeclareWar(PlayerId enemy) implements WarlordOrder {
        @Override
        public Message reading() {
            return MESSAGES.of("order.declare-war").with("player", enemy);
        }
    }

    /** A proposal of a treaty or, if the subject is {@code WAR}, of peace. */
    record Propose(PlayerId partner, Subject subject, String terms) implements WarlordOrder {
        @Override
        public Message reading() {
            return MESSAGES.of(subject == Subject.WAR ? "order.peace" : "order.treaty")
                    .with("player", partner)
                    .with("subject", subject.label())
                    .with("terms", terms);
        }
    }

    record Renounce(PlayerId partner) implements WarlordOrder {
        @Override
        public Message reading() {
            return MESSAGES.of("order.renounce").with("player", partner);
        }
    }

    record Proclaim(String text) implements WarlordOrder {
        @Override
        public Message reading() {
            return MESSAGES.of("order.proclaim");
        }
    }

    /** An order to withdraw a proclamation. With no number, it withdraws the player's latest one. */
    record Withdraw(Optional<Integer> number) implements WarlordOrder {
        @Override
        public Message reading() {
            return MESSAGES.of("order.withdraw").with("number", number.map(Amount::new));
        }
    }

    record SendEp(double sum, PlayerId receiver) implements WarlordOrder {
        @Override
        public Message reading() {
            return MESSAGES.of("order.send-ep").with("sum", sum).with("player", receiver);
        }
    }

    record Cede(PlaceId place, PlayerId receiver) implements WarlordOrder {
        @Override
        public Message reading() {
            return MESSAGES.of("order.cede").with("place", place).with("player", receiver);
        }
    }

    record Lend(ForceId commander, PlayerId ally) implements WarlordOrder.ForCommander {
        @Override
        public Message reading() {
            return MESSAGES.of("order.lend").with("commander", commander).with("player", ally);
        }
    }

    record Recall(ForceId commander) implements WarlordOrder {
        @Override
        public Message reading() {
            return MESSAGES.of("order.recall").with("commander", commander);
        }
    }

    record Submit(PlayerId conqueror) implements WarlordOrder {
        @Override
        public Message reading() {
            return MESSAGES.of("order.submit").with("player", conqueror);
        }
    }

    record Sponsor(ForceId exile) implements WarlordOrder {
        @Override
        public Message reading() {
            return MESSAGES.of("order.sponsor").with("commander", exile);
        }
    }

    record Annex(PlaceId place) implements WarlordOrder {
        @Override
        public Message reading() {
            return MESSAGES.of("order.annex").with("place", place);
        }
    }

    /**
     * A line on the sheet of orders with which the moderator marks a player absent or present. It is never read from a
     * player's message (W36).
     */
    public record Mark(boolean absent) implements WarlordOrder {
        @Override
        public Message reading() {
            return MESSAGES.of(absent ? "order.absent" : "order.present");
        }
    }

    private PoliticalOrders() {}

    /** Names these orders and their parts for house rules. */
    public static void addKinds(OrderKinds<WarlordState> kinds) {
        kinds.add(DeclareWar.class, "war", "declare war").player("Other", DeclareWar::enemy);
        kinds.add(Propose.class, "treaty", "propose")
                .player("Other", Propose::partner)
                .text("Kind", Propose::subject);
        kinds.add(Renounce.class, "renounce").player("Other", Renounce::partner);
        kinds.add(Proclaim.class, "proclaim").text("Text", Proclaim::text);
        kinds.add(Withdraw.class, "withdraw");
        kinds.add(SendEp.class, "send", "send EP").number("EP", SendEp::sum).player("Other", SendEp::receiver);
        kinds.add(Cede.class, "cede").place("Where", Cede::place).player("Other", Cede::receiver);
        kinds.add(Lend.class, "lend").force("Commander", Lend::commander).player("Other", Lend::ally);
        kinds.add(Recall.class, "recall").force("Commander", Recall::commander);
        kinds.add(Submit.class, "submit").player("Other", Submit::conqueror);
        kinds.add(Sponsor.class, "sponsor").force("Commander", Sponsor::exile);
        kinds.add(Annex.class, "annex").place("Where", Annex::place);
    }

    public static void addPhrases(PhrasebookBuilder<WarlordVocabulary, WarlordOrder> book) {
        book.during(Warlord.ORDERS)
                .example("proclaim", "proclaim: Sicily is under our protection")
                .phrase("proclaim {text}", match -> new Proclaim(match.get(TEXT)))
                .example("withdraw", "withdraw proclamation 2")
                .phrase("withdraw proclamation [{count}]", match -> new Withdraw(match.find(COUNT)))
                .example("peace", "make peace with Red, terms: Red keeps Sule")
                .phrase(
                        "[make|sign|offer|propose [a]] peace [treaty] with|to {player} [terms {text}]",
                        match -> propose(match, Subject.WAR))
                .reword(
                        "accept|offer {player} [offer of] peace [offer|treaty|proposal|terms]",
                        "make peace with {player}")
                .reword("accept [offer of] peace [offer] from {player}", "make peace with {player}")
                .reword("end war with {player}", "make peace with {player}")
                .example("treaty", "sign defence treaty with Green, terms: against Red")
                .phrase(
                        "[make|sign|offer|propose [a]] {subject} treaty with|to {player} [terms {text}]",
                        match -> propose(match, match.get(SUBJECT)))
                .or("[make|sign|offer|propose [a]] treaty of|on|for {subject} with {player} [terms {text}]")
                .or("[make|sign|offer|propose [a]] treaty with {player} [of|on|for] {subject} [terms {text}]")
                .reword(
                        "accept|offer {player} [offer of] {subject} treaty [offer]",
                        "sign {subject} treaty with {player}")
                .reword("accept {player} {subject} offer|proposal", "sign {subject} treaty with {player}")
                .reword("accept [offer of] {subject} treaty from {player}", "sign {subject} treaty with {player}")
                .reword("accept [offer of] {subject} with|from {player}", "sign {subject} treaty with {player}")
                .example("declare-war", "declare war on Red")
                .phrase("[declare] war on|against|with {player}", match -> new DeclareWar(match.get(PLAYER)))
                .example("renounce", "renounce treaty with Green")
                .phrase(
                        "renounce|break [the] [{subject}] treaty|treaties with {player}",
                        match -> new Renounce(match.get(PLAYER)))
                .example("send-ep", "give 5 EP to Green")
                .phrase("give|send|pay {sum} EP to {player}", match -> new SendEp(match.get(SUM), match.get(PLAYER)))
                .reword("{player} gets|receives {sum} EP from me|us", "give {sum} EP to {player}")
                .example("cede", "cede Sule to Red")
                .phrase("cede {place} to {player}", match -> new Cede(match.get(PLACE), match.get(PLAYER)))
                .example("lend", "lend Mago to Green")
                .phrase("lend {commander} to {player}", match -> new Lend(match.get(COMMANDER), match.get(PLAYER)))
                .example("recall", "recall Mago")
                .phrase("recall {commander}", match -> new Recall(match.get(COMMANDER)))
                .example("submit", "surrender to Red")
                .phrase("surrender to {player}", match -> new Submit(match.get(PLAYER)))
                .example("sponsor", "sponsor Juba")
                .phrase("sponsor {commander}", match -> new Sponsor(match.get(COMMANDER)))
                .example("annex", "annex Highfield")
                .phrase("annex {place}", match -> new Annex(match.get(PLACE)))
                .phrase("[marked] absent", match -> new Mark(true))
                .phrase("marked present", match -> new Mark(false));
    }

    private static WarlordOrder propose(Match match, Subject subject) {
        return new Propose(match.get(PLAYER), subject, match.find(TEXT).orElse(""));
    }
}
