package herald.game.prose;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Lists of the common words in orders, grouped by their function in the sentence. */
public final class CommonWords {
    /** Words that may open an order and add nothing to it. */
    public static final WordList OPENING = new WordList("""
            i|we|i'll|we'll|ill|i'm|im|we're, i'd|we'd|id like|love [to], [i|we] would like|love [to], i|we want|wish|choose|elect [to], \
            i've|we've decided to, i|we have decided to, let's|lets, let us, ok|okay|right|so|well|yes, first|firstly|secondly|finally|lastly, \
            [am|are] happy|glad|pleased to, would be happy|glad|pleased to, pay to, time to, it's time to, for this turn, going to, i|we want that, [i|we] agree to, has|have decided to, i'll|we'll be, \
            my|our move|order|build [this turn] is, let it be known that, be it known that, i'll|we'll have""");

    /** Words that take back an earlier message. They may open a line, but not come after one of its orders. */
    public static final WordList REVISING = new WordList(
            "actually, instead, make that, i meant|mean, on reflection, on second thoughts, after all, change of plan");

    /** Auxiliary verbs, which ask a question if they come first. */
    public static final WordList AUXILIARY = new WordList(
            "will|shall|must [be], is|are|am [going to], is|are ordered|to, [is|are] to be, going to, must to, gets, would like to, wish|want to");

    /** Words that may stand anywhere in an order and add nothing to it. */
    public static final WordList FILLER = new WordList("""
            the, a|an, my|our|his|her|its|their [own], please|pls|plz, now, also, too, then, both, each, together, just, simply, hereby, \
            again, back, as well, side by side, as one [army], this turn|season|round|time, for now, at once, right away, straight [away], \
            immediately|directly|quickly|boldly|formally|gladly|happily|bravely|swiftly|promptly|duly, asap, \
            slowly|cautiously|carefully|warily|quietly|steadily|rapidly|hastily|proudly|reluctantly|grimly|wearily|eagerly|humbly|kindly|gallantly|valiantly""");

    public static final WordList DETERMINER = new WordList("the, my|our|his|her|its|their");
    /** Words that may stand before a name and add nothing to it. */
    public static final WordList TITLE = new WordList("""
            prince|lord|count|duke|king|emir|sultan|sir|general|admiral|leader|commander, area|province|region|galley, capital, province|region|city|town|port of, \
            brave|mighty|gallant|glorious|loyal|noble|valiant|beaten|defeated|captured|whole|entire|empty|vacant|unclaimed|neutral|nearby|neighbouring|treacherous|perfidious|vile|evil|cowardly|foul, \
            army, unit of, what's|what [is] left of, remains|remnants|survivors of, point|position|coordinates|coords|location, grid [ref|reference]""");

    /** Words that may stand between a force and its verb, and add nothing. */
    public static final WordList AFTER_SUBJECT = new WordList("""
            he|she|it|they|himself|herself|itself, and his|her|its|their men|army|troops|knights|force|host, # pts|points, force, \
            go|turn|scatter and, go|move|ride over|up and, break camp and, set out|off and, weigh anchor and, spend the|this turn, agree|choose|elect|decide|proceed|attempt|try to""");

    public static final WordList PRONOUN = new WordList("he|she|it|they|him|her|them|he'll|they'll");
    public static final WordList RELATIVE = new WordList("which|who");

    /** Words that introduce the force that is to act, as in "Have Tancred move to Harim". */
    public static final WordList CAUSING = new WordList("have|get|let|order|tell|use|using|send|want, i'd|we'd like");

    public static final WordList CONJUNCTION =
            new WordList("and, then, while|whilst|meanwhile, plus, but, with, after that|which, before, followed by");
    public static final WordList PREPOSITION = new WordList("""
            to|into|onto|at|in|on|upon|for|from|of|with|by|via|through|under|against|beside|towards|as|after|called|named""");

    /** Words that are never a name, although they may be a prefix of one or one typo away from one. */
    private static final WordList NO_NAME = new WordList("""
            me|us|you|your|this|that|these|those|here|there|home|all|any|some|more|many|much|few|most|other|another|else|rest|same, \
            up|down|out|off|over|away|on|near|next|last|one|two|three|four|five|six|seven|eight|nine|ten|twelve|fifteen|twenty|new|extra|be|do|can|has|have|had, \
            army|armies|troops|men|man|unit|force|points|pts|pt|gold|leader|lord|general|mercenary|mercenaries|reinforcements|worth""");

    private static final WordList INDEFINITE = new WordList("""
            someone|somebody|something|somewhere|anyone|anybody|anything|anywhere|everyone|everybody|everything|nobody|nothing|whoever|whatever""");
    private static final WordList QUANTITY =
            new WordList("a|an|some|any|another|more|extra|several|few|many|enough|lots|plenty");
    private static final WordList RESOURCES = new WordList("""
            tax|taxes|taxation|tribute|tithe|toll|tariff|rent|revenue|income|fund|money|cash|coin|silver|crown|dinar|ducat|treasury|loan|credit|wage|pay|price|ransom, \
            food|grain|supply|supplies|morale|spirit|alarm|siege|wall|defence|defense|fortification|flag|help|aid|support""");
    private static final WordList TRADES = new WordList("""
            commander|captain|officer|admiral|hero|heroes|champion|noble|person|people|chap|fellow|replacement|successor|deputy, \
            spy|spies|assassin|scout|guide|engineer|priest|diplomat|envoy|peasant|militia|levy|levies|recruit|conscript|volunteer|merc|crew|ship|fleet|garrison""");
    private static final WordList QUALITIES = new WordList("""
            good|better|best|great|decent|competent|capable|experienced|skilled|reliable|loyal|cheap|cheaper|cheapest|strong|big|large|small|fresh|local|second|higher""");

    private static final WordList TROOPS =
            new WordList("infantry|cavalry|foot|horse|knights|archers|spearmen|soldiers|warriors|artillery");

    private static final WordList ALL = WordList.union(List.of(
            NO_NAME,
            INDEFINITE,
            FILLER,
            PREPOSITION,
            PRONOUN,
            RELATIVE,
            CONJUNCTION,
            AUXILIARY,
            OPENING,
            Hedge.allWords()));

    private CommonWords() {}

    /** Whether the token is a common word or a hedge. */
    public static boolean isCommon(Tokens line, int at) {
        return ALL.at(line, at);
    }

    /** Whether the text consists only of common words in lower case. */
    public static boolean areCommon(String text) {
        Tokens line = new Tokens(text);
        return IntStream.range(0, line.size()).allMatch(at -> !line.isCapitalised(at) && isCommon(line, at));
    }

    /**
     * Whether the text can be a name that the player has made up. It cannot if it holds the common words of a sentence, as "points for
     * First Host" does, since those words would be mistaken for part of the name.
     */
    public static boolean mayBeNewName(String text) {
        Tokens line = new Tokens(text);
        boolean shouted = text.equals(text.toUpperCase(Locale.ROOT));
        return !NO_NAME.has(text)
                && !TROOPS.has(text)
                && !text.matches("an? .*|.* (?:of|the)|\\p{Ll}+ army")
                && !(line.size() > 1 && (PREPOSITION.at(line, 0) || line.word(0).matches("points|pts")))
                && !Hedge.OTHER_TURN.isIn(line, 0, line.size())
                && !INDEFINITE.within(line, 0, line.size())
                && IntStream.range(0, line.size())
                        .noneMatch(at -> line.is(at, "?,;:()>")
                                || ((shouted || !line.isCapitalised(at) || (at > 0 && joinsWords(line, at)))
                                        && !line.word(at).matches("of|the|first|old|.")
                                        && !(at > 0 && line.word(at).equals("army"))
                                        && isCommon(line, at)));
    }

    /**
     * Whether the token is a preposition or a conjunction. A capital on one, as in "Knights In Highgate", shows only
     * that the writer capitalises every word.
     */
    private static boolean joinsWords(Tokens line, int at) {
        return PREPOSITION.at(line, at) || CONJUNCTION.at(line, at);
    }

    /**
     * Whether the text describes what the player wants instead of naming it, as "Taxes" and "Another Good General" do. Some players begin
     * every word with a capital, so where no word such as "called" announces a name, capitals alone do not make one.
     */
    public static boolean isDescription(String text) {
        Tokens line = new Tokens(text);
        return QUANTITY.at(line, 0)
                || IntStream.range(0, line.size())
                        .allMatch(at -> isCommon(line, at)
                                || TROOPS.at(line, at)
                                || RESOURCES.at(line, at)
                                || TRADES.at(line, at)
                                || QUALITIES.at(line, at));
    }
}
