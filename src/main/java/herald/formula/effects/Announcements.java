package herald.formula.effects;

import herald.formula.language.Formula;
import herald.formula.language.FormulaCompiler;
import herald.formula.language.TextTemplate;
import herald.formula.state.Datum;
import herald.formula.state.GameColumn;
import herald.formula.state.GameTable;
import herald.formula.state.Secrecy;
import herald.formula.state.ValueType;
import herald.formula.syntax.SourceText;
import herald.game.report.Audience;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import java.util.List;
import java.util.regex.Pattern;

/** Compiles {@code say}, {@code tell} and {@code win}. */
record Announcements(EffectCompiler compiler, EffectLine line) {
    /** The gap between the player of a {@code tell} and its text. */
    private static final Pattern BEFORE_TEXT = Pattern.compile("[\\p{L}\\d_)\"](:?\\s+)(?=\")");

    Effect compile() {
        SourceText rest = line.afterVerb();
        if (rest.isEmpty()) {
            return compiler.malformed(line);
        }
        return switch (line.verb()) {
            case "say" -> say(rest);
            case "tell" -> rest.splitAt(BEFORE_TEXT).map(this::tell).orElseGet(() -> compiler.malformed(line));
            default -> win(rest);
        };
    }

    private Formula players(SourceText source) {
        FormulaCompiler formulas = compiler.formulas();
        return formulas.rows(source, compiler.scope(), List.of(formulas.model().players()));
    }

    private static List<PlayerId> ids(Datum players) {
        return players.items().stream()
                .map(player -> new PlayerId(player.text()))
                .toList();
    }

    private Effect say(SourceText source) {
        TextTemplate text = TextTemplate.compile(source, compiler.scope(), compiler.formulas());
        for (Formula part : text.parts()) {
            part.secret()
                    .or(() -> part.type().item().tables().stream()
                            .map(GameTable::key)
                            .filter(key -> key.seenBy() != Secrecy.ALL)
                            .map(GameColumn::name)
                            .findFirst())
                    .ifPresent(column -> compiler.mistake(
                            part.source(),
                            Message.of("formula.effect.says-secret").with("column", column)));
        }
        return run -> {
            TextTemplate.Worded said = text.on(run.evaluation());
            run.log().say(said.text(), said.audience());
        };
    }

    /** Compiles {@code tell}. Its purpose is to pass on secrets, so the named players get the text whatever secrets it contains. */
    private Effect tell(SourceText.Halves halves) {
        Formula players = players(halves.left());
        TextTemplate text = TextTemplate.compile(halves.right(), compiler.scope(), compiler.formulas());
        if (text.parts().stream().anyMatch(Announcements::isConfidential)) {
            compiler.summary().add(EffectSummary.Action.CONFIDES);
        }
        return run -> {
            List<PlayerId> told = ids(players.on(run.evaluation()));
            if (!told.isEmpty()) {
                run.log().say(text.on(run.evaluation()).text(), Audience.only(told));
            }
        };
    }

    /** Whether the part is secret, or is text that comes from a variable instead of the sheet and so may be a player's own words. */
    private static boolean isConfidential(Formula part) {
        return part.secret().isPresent()
                || (part.type().is(ValueType.Kind.TEXT) && !part.uses().slots().isEmpty());
    }

    private Effect win(SourceText source) {
        Formula players = players(source);
        return run -> ids(players.on(run.evaluation())).forEach(run::win);
    }
}
