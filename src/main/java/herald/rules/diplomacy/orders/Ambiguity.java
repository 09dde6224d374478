package herald.rules.diplomacy.orders;

import herald.game.text.Message;
import herald.rules.diplomacy.judge.UnitCommand.Support;
import herald.rules.diplomacy.orders.Instruction.Direct;
import herald.rules.diplomacy.orders.Instruction.DrawVote;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** The reasons why a line has more than one meaning. Such a line is refused, so that no guess is played. */
enum Ambiguity {
    /** An arrow does not point one way, as in "A Par <-> Bur". */
    ODD_ARROW,
    /** The S of "F Spa (S) Mar" may be the south coast or a support. */
    COAST_OR_SUPPORT,
    TWO_COASTS,
    /** "Munich is in Silesia" names two provinces, but no action. */
    NO_VERB,
    /** In "Retreats: A Par - Gas, A Bur - Mar" the heading may cover one order or both. */
    RETREAT_OR_MOVE,
    /** "A Par covers Bur" usually means a move, but may mean a support. */
    COVER,
    /** "A Par S Bur against Mun" may help Burgundy to hold, or to attack Munich. */
    SUPPORT_AGAINST,
    /** A vote such as "France/England draw" may be meant to leave the other survivors out. */
    PART_DRAW;

    private static final Pattern ARROW = Pattern.compile("<[-=]*>|[↔⇔⇄↛]|-/-");
    private static final Pattern COVERS = Pattern.compile("(?i)\\bcover(?:s|ing)?\\b");

    Message about(String text) {
        return Message.of("diplomacy.doubt", this).with("text", text);
    }

    /** Finds odd arrows, which are lost when the line is split into words. */
    static Optional<Ambiguity> ofSigns(String line) {
        return (OrderNormaliser.holdsAny(line, "<↔⇔⇄↛") || line.contains("-/-"))
                        && ARROW.matcher(line).find()
                ? Optional.of(ODD_ARROW)
                : Optional.empty();
    }

    static Optional<Ambiguity> ofReading(String line, List<Instruction> read, int powersNamed) {
        for (Instruction instruction : read) {
            if (instruction instanceof DrawVote vote && vote.inFavour() && powersNamed > 1) {
                return Optional.of(PART_DRAW);
            }
            if (instruction instanceof Direct direct
                    && direct.command() instanceof Support support
                    && support.ofHold()
                    && line.toLowerCase(Locale.ROOT).contains("cover")
                    && COVERS.matcher(line).find()) {
                return Optional.of(COVER);
            }
        }
        return Optional.empty();
    }

    /** Finds a heading that turns one move into a retreat, and that may be meant for a later move too. */
    static Optional<Ambiguity> ofHeading(List<Token> tokens) {
        boolean headed = false;
        for (int at = 1; at < tokens.size(); at++) {
            Token before = tokens.get(at - 1);
            Token token = tokens.get(at);
            boolean heads =
                    before.kind() == TokenKind.DISLODGED || (before.kind() == TokenKind.RETREAT && token.separated());
            if ((heads || (headed && token.separated())) && !token.part().aside() && opensMove(tokens, at)) {
                if (!heads) {
                    return Optional.of(RETREAT_OR_MOVE);
                }
                headed = true;
            }
        }
        return Optional.empty();
    }

    /** Finds "against" and a province after a support that has named no move. */
    static Optional<Ambiguity> ofSupport(List<Token> tokens) {
        boolean supporting = false;
        for (int at = 1; at + 1 < tokens.size(); at++) {
            TokenKind before = tokens.get(at - 1).kind();
            TokenKind kind = tokens.get(at).kind();
            TokenKind after = tokens.get(at + 1).kind();
            supporting |= before == TokenKind.SUPPORT || before == TokenKind.BACKED;
            if (supporting && kind == TokenKind.AGAINST && (after == TokenKind.PLACE || after.isUnitKind())) {
                return Optional.of(SUPPORT_AGAINST);
            }
            supporting &= kind != TokenKind.MOVE;
        }
        return Optional.empty();
    }

    private static boolean opensMove(List<Token> tokens, int at) {
        TokenCursor in = new TokenCursor(tokens.subList(at, tokens.size()));
        return in.unit() != null && !in.separated() && in.takeTo() && in.is(TokenKind.PLACE);
    }
}
