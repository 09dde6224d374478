package herald.formula.rulebook;

import herald.formula.effects.NameTaken;
import herald.formula.effects.StepRun;
import herald.formula.language.Evaluation;
import herald.formula.language.Formula;
import herald.formula.language.FormulaCompiler;
import herald.formula.language.Scope;
import herald.formula.language.TextTemplate;
import herald.formula.state.ValueType;
import herald.formula.state.Visibility;
import herald.formula.syntax.SourceText;
import herald.game.report.Audience;
import herald.game.report.Viewer;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import java.util.List;
import java.util.Optional;

/** A line of {@code Only if}, with the reason to give if it fails. */
public record OrderCondition(Formula test, Optional<TextTemplate> reason) {
    /**
     * Why an order is void.
     *
     * @param audience who may learn that the condition failed, besides the sender
     */
    public record Failure(Message why, Audience audience) {
        /** Builds the failure for a name clash. A sender who cannot see the holder of the name is not told that the name is the cause. */
        static Failure of(NameTaken taken, PlayerId sender, StepRun run) {
            if (Viewer.of(sender).sees(taken.audience())) {
                return new Failure(taken.why(), taken.audience());
            }
            explainToModerator(taken.why(), sender, run);
            return new Failure(HIDDEN, Audience.MODERATOR);
        }
    }

    private static final Message HIDDEN = Message.of("formula.void.hidden");

    public static List<OrderCondition> compile(SourceText cell, Scope scope, FormulaCompiler compiler) {
        return cell.lines().stream()
                .map(line -> {
                    Optional<SourceText.Halves> halves = line.splitAtWord("else");
                    return new OrderCondition(
                            compiler.compile(halves.map(SourceText.Halves::left).orElse(line), scope, ValueType.YES_NO),
                            halves.map(both -> TextTemplate.compile(both.right(), scope, compiler)));
                })
                .toList();
    }

    /** Tests the condition, and returns the failure if there is one. The reason never shows the sender anything hidden from him. */
    public Optional<Failure> judge(StepRun run, PlayerId sender) {
        run.log().forgetValues();
        Evaluation.Observed result = run.evaluation().observeThroughFog(test::on);
        if (result.value().isTrue()) {
            return Optional.empty();
        }
        Message plain = Message.of("formula.void.condition")
                .with("test", test.source().withoutEqualsSign().text().strip())
                .with("values", run.log().values());
        Optional<TextTemplate.Worded> worded = reason.map(text -> text.on(run.evaluation()));
        Message why = worded.map(text -> Message.of("formula.words").with("text", text.text()))
                .orElse(plain);
        Audience shown = worded.map(TextTemplate.Worded::audience).orElse(result.audience());
        boolean hidden = !Viewer.of(sender).sees(shown);
        if (hidden || worded.isPresent()) {
            explainToModerator(plain, sender, run);
        }
        return Optional.of(new Failure(hidden ? HIDDEN : why, Visibility.both(result.audience(), shown)));
    }

    private static void explainToModerator(Message why, PlayerId sender, StepRun run) {
        run.log()
                .explain(Message.of("formula.explanation.void")
                        .with("player", sender)
                        .with("why", why));
    }
}
