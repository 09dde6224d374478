package herald.formula.syntax;

import com.ezylang.evalex.parser.ASTNode;
import com.ezylang.evalex.parser.ParseException;
import com.ezylang.evalex.parser.ShuntingYardConverter;
import com.ezylang.evalex.parser.Token;
import com.ezylang.evalex.parser.Token.TokenType;
import com.ezylang.evalex.parser.Tokenizer;
import herald.game.table.Faults;
import herald.game.text.Message;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Parses one formula. */
public final class FormulaParser {
    private static final Set<TokenType> VALUES =
            EnumSet.of(TokenType.NUMBER_LITERAL, TokenType.STRING_LITERAL, TokenType.VARIABLE_OR_CONSTANT);
    private static final Set<TokenType> OPENERS =
            EnumSet.of(TokenType.FUNCTION, TokenType.BRACE_OPEN, TokenType.PREFIX_OPERATOR);

    private final SourceText source;
    private final String plain;

    /** Ends the parse at the first mistake, since the text after a missing bracket cannot be checked reliably. */
    private static final class Unparsable extends Exception {
        private final transient SourceText where;
        private final transient Message why;

        Unparsable(SourceText where, Message why) {
            super(why.key());
            this.where = where;
            this.why = why;
        }
    }

    private FormulaParser(SourceText source) {
        this.source = source;
        this.plain = ExcelNotation.plain(source.text());
    }

    /** Returns the tree, or reports the mistake and returns {@link Syntax.Broken}. */
    public static Syntax parse(SourceText source, Faults faults) {
        try {
            if (source.length() > FormulaLimit.LENGTH.most()) {
                throw new Unparsable(source, FormulaLimit.LENGTH.exceeded());
            }
            return new FormulaParser(source).tree();
        } catch (Unparsable mistake) {
            mistake.where.mistake(mistake.why, faults);
            return new Syntax.Broken(source);
        }
    }

    private Syntax tree() throws Unparsable {
        checkPairs();
        try {
            List<Token> tokens = new Tokenizer(plain, ExcelGrammar.CONFIGURATION).parse();
            checkSequence(tokens);
            return convert(
                    new ShuntingYardConverter(plain, tokens, ExcelGrammar.CONFIGURATION).toAbstractSyntaxTree(), 0);
        } catch (ParseException e) {
            throw unexpected(Math.max(0, e.getStartPosition() - 1), "unexpected");
        }
    }

    /** Builds the error for an unexpected token. Two common mistakes get specific advice: infix "and" or "or", and bare dice like d6. */
    private Unparsable unexpected(int at, String otherwise) {
        String rest = plain.substring(Math.min(at, plain.length()));
        if (rest.matches("(?is)(?:and|or)\\s.*")) {
            return mistake(at, "infix");
        }
        return mistake(at, rest.matches("(?is)d\\d+\\b.*") ? "bare-dice" : otherwise);
    }

    /** Checks that quotes and brackets are paired, because EvalEx gives no position for an unclosed bracket. */
    private void checkPairs() throws Unparsable {
        if (plain.chars().filter(c -> c == '"').count() % 2 == 1) {
            throw mistake(plain.lastIndexOf('"'), "open-quote");
        }
        Deque<Integer> open = new ArrayDeque<>();
        for (int i = 0; i < plain.length(); i++) {
            if (plain.charAt(i) == '(') {
                open.push(i);
            } else if (plain.charAt(i) == ')' && open.poll() == null) {
                throw mistake(i, "extra-bracket");
            }
            if (open.size() > FormulaLimit.NESTING.most()) {
                throw new Unparsable(source.after(i), FormulaLimit.NESTING.exceeded());
            }
        }
        if (!open.isEmpty()) {
            throw mistake(open.peek(), "open-bracket");
        }
    }

    /** Checks that values and operators alternate. EvalEx would read {@code MAX(1 2)} and {@code MAX(1,,2)} as {@code MAX(1, 2)}. */
    private void checkSequence(List<Token> tokens) throws Unparsable {
        boolean afterValue = false;
        TokenType previous = TokenType.COMMA;
        Deque<Boolean> inCall = new ArrayDeque<>(List.of(false));
        for (Token token : tokens) {
            TokenType type = token.getType();
            int start = token.getStartPosition() - 1;
            boolean beginsValue = VALUES.contains(type) || OPENERS.contains(type);
            boolean emptyCall = type == TokenType.BRACE_CLOSE && previous == TokenType.BRACE_OPEN && inCall.element();
            if (beginsValue == afterValue && !emptyCall) {
                throw unexpected(start, afterValue ? "no-operator" : "no-value");
            }
            if ((previous == TokenType.STRUCTURE_SEPARATOR && type != TokenType.VARIABLE_OR_CONSTANT)
                    || (type == TokenType.NUMBER_LITERAL && !token.getValue().matches("[0-9]*\\.?[0-9]*"))) {
                throw mistake(start, "unexpected");
            }
            if (type == TokenType.COMMA && !inCall.element()) {
                throw mistake(start, "stray-comma");
            }
            if (type == TokenType.BRACE_OPEN) {
                inCall.push(previous == TokenType.FUNCTION);
            } else if (type == TokenType.BRACE_CLOSE) {
                inCall.pop();
            }
            afterValue = VALUES.contains(type) || type == TokenType.BRACE_CLOSE || type == TokenType.POSTFIX_OPERATOR;
            previous = type;
        }
        if (!afterValue) {
            throw mistake(tokens.isEmpty() ? 0 : tokens.get(tokens.size() - 1).getStartPosition() - 1, "unfinished");
        }
    }

    private Syntax convert(ASTNode node, int depth) throws Unparsable {
        Token token = node.getToken();
        int start = token.getStartPosition() - 1;
        int quotes = token.getType() == TokenType.STRING_LITERAL ? 2 : 0;
        SourceText at = source.part(start, start + token.getValue().length() + quotes);
        if (depth > FormulaLimit.NESTING.most()) {
            throw new Unparsable(at, FormulaLimit.NESTING.exceeded());
        }
        List<Syntax> parts = new ArrayList<>();
        for (ASTNode part : node.getParameters()) {
            parts.add(convert(part, depth + 1));
        }
        return switch (token.getType()) {
            case NUMBER_LITERAL -> new Syntax.Numeral(at, Double.parseDouble(token.getValue()));
            case STRING_LITERAL ->
                new Syntax.Quoted(at, at.text().substring(1, at.length() - 1).replace("\"\"", "\""));
            case VARIABLE_OR_CONSTANT -> new Syntax.Name(at);
            case STRUCTURE_SEPARATOR ->
                new Syntax.Member(parts.get(0), parts.get(1).source());
            case FUNCTION -> new Syntax.Call(at, parts);
            default ->
                new Syntax.Operation(at, ExcelGrammar.SYNONYMS.getOrDefault(token.getValue(), token.getValue()), parts);
        };
    }

    private Unparsable mistake(int offset, String key) {
        return new Unparsable(source.after(offset), Message.of("formula.syntax." + key));
    }
}
