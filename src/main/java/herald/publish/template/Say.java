package herald.publish.template;

import freemarker.template.SimpleScalar;
import freemarker.template.TemplateMethodModelEx;
import freemarker.template.TemplateModelException;
import freemarker.template.TemplateNumberModel;
import freemarker.template.TemplateScalarModel;
import freemarker.template.TemplateSequenceModel;
import herald.game.text.Amount;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.Narrator;
import herald.game.text.Value;
import herald.game.text.Words;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code say("key", "part", value, ...)}: a template's way to the wording. The result is escaped like any text. */
record Say(Narrator narrator) implements TemplateMethodModelEx {
    @Override
    @SuppressWarnings("rawtypes") // FreeMarker's interface is older than generics.
    public Object exec(List arguments) throws TemplateModelException {
        if (arguments.size() % 2 == 0) {
            throw new TemplateModelException("say takes a key, then a name and a value for each part");
        }
        Message message = Message.of(text(arguments.get(0)));
        for (int i = 1; i < arguments.size(); i += 2) {
            message = message.with(text(arguments.get(i)), value(arguments.get(i + 1)));
        }
        return new SimpleScalar(narrator.text(message));
    }

    private static Value value(@Nullable Object argument) throws TemplateModelException {
        if (argument instanceof TemplateNumberModel number) {
            return new Amount(number.getAsNumber().doubleValue());
        }
        if (argument instanceof TemplateSequenceModel sequence) {
            List<Value> items = new ArrayList<>();
            for (int i = 0; i < sequence.size(); i++) {
                items.add(value(sequence.get(i)));
            }
            return Listing.and(items);
        }
        return new Words(text(argument));
    }

    private static String text(@Nullable Object argument) throws TemplateModelException {
        if (argument instanceof TemplateScalarModel scalar) {
            return scalar.getAsString();
        }
        throw new TemplateModelException("say was given something that is not text, a number or a list");
    }
}
