package herald.game.order;

import herald.game.prose.CommonWords;
import herald.game.prose.Courtesies;
import herald.game.prose.Tokens;
import herald.game.prose.WordList;
import java.util.stream.IntStream;

/** Judges from its words alone whether a line may be meant as an order or is only chatter. */
final class OrderResemblance {
    private static final WordList SPENDING = new WordList("spend|buy");
    private static final WordList IDIOM =
            new WordList("hold on, wait, stay tuned|safe, take care, give me, go on, keep");

    private final ProseLine line;
    private final Tokens tokens;
    private final Grammar<?> grammar;

    OrderResemblance(ProseLine line, Grammar<?> grammar) {
        this.line = line;
        this.tokens = line.tokens();
        this.grammar = grammar;
    }

    /**
     * Whether the line is obviously chatter, which saves searching most of a forum's text for readings. A line is obviously chatter if it
     * has no name and no verb of the rule set, and does not begin like an order.
     */
    boolean isEvidentChatter() {
        int foreign = 0;
        for (int at = 0; at < tokens.size(); at++) {
            boolean opens = at < 6
                    && foreign < 3
                    && (line.isVerb(at)
                            || tokens.word(at).equals("to")
                            || tokens.is(at, ">")
                            || SPENDING.at(tokens, at));
            if (opens
                    || line.skipName(at) > at
                    || grammar.verbs().at(tokens, at)
                    || (tokens.size() <= 10 && isKeyword(at))) {
                return false;
            }
            foreign += line.isUnknown(at) ? 1 : 0;
        }
        return !line.assets().isEmpty() && foreign > 1;
    }

    /**
     * Whether a line that cannot be read may still be meant as an order. Such a line has an order verb and a name, or one of the sender's
     * names and another name, and few words that occur in no order. The caller rules out questions about the game.
     */
    boolean resemblesOrder() {
        int names = 0;
        int own = 0;
        int actions = 0;
        int others = 0;
        boolean commands = false;
        for (int at = 0; at < tokens.size(); at++) {
            int end = line.skipName(at);
            if (end > at) {
                boolean his = line.assets().belongsTo(tokens.text(at, end), line.player());
                commands |= his
                        && (line.isVerb(CommonWords.AUXILIARY.skip(tokens, end))
                                || line.isVerb(at - 1)
                                || tokens.is(end, ">"));
                names++;
                own += his ? 1 : 0;
                at = end - 1;
            } else if (line.isVerb(at) || tokens.is(at, ">")) {
                actions++;
            } else if (line.isUnknown(at)) {
                others++;
            }
        }
        int first = CommonWords.AUXILIARY.skip(
                tokens, CommonWords.OPENING.skip(tokens, CommonWords.FILLER.skip(tokens, 0)));
        boolean imperative = grammar.verbs().at(tokens, first) || SPENDING.at(tokens, first);
        boolean acts = actions > 0
                && (own > 0 || line.isVerb(first) || grammar.verbs().within(tokens, 0, tokens.size()) || names > 1);
        boolean keyword = IntStream.range(0, tokens.size()).anyMatch(this::isKeyword);
        boolean named = names > 0
                || IntStream.range(1, tokens.size()).anyMatch(at -> line.isUnknown(at) && tokens.isCapitalised(at));
        return commands
                || (keyword
                        && others <= 2
                        && tokens.size() <= 10
                        && tokens.size() > 1
                        && (named || others == 0)
                        && !IDIOM.at(tokens, first))
                || (own > 0 && tokens.size() <= 6 && others <= 1 && !Courtesies.opens(tokens))
                || (names > 0 && acts && others <= 3)
                || (own > 0 && (names > 1 || line.skipName(0) > 0) && others <= 2)
                || (imperative
                        && others <= (names > 0 || tokens.isNumber(first + 1) ? 6 : 2)
                        && tokens.size() > first + 2
                        && !IDIOM.at(tokens, first));
    }

    /** Whether the line has at most 8 tokens. If so short a line has the shape of a phrase, it is taken for an order with unknown names. */
    boolean isTerse() {
        return tokens.size() <= 8;
    }

    private boolean isKeyword(int at) {
        return grammar.keywords().at(tokens, at) && !CommonWords.isCommon(tokens, at);
    }
}
