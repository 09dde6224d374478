package herald.publish.template;

import freemarker.template.SimpleScalar;
import freemarker.template.TemplateModel;
import freemarker.template.TemplateModelException;
import freemarker.template.TemplateNumberModel;
import freemarker.template.TemplateSequenceModel;
import herald.game.text.Amount;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.Narrator;
import herald.game.text.Value;
import herald.game.text.Words;

/** The template function {@code say("key", "part", value, ...)}, which renders a message. The result is escaped like any text. */
record SayFunction(Narrator narrator) implements Arguments.Body {
    @Override
    public TemplateModel call(Arguments given) throws TemplateModelException {
        if (given.size() == 1) {
            return new SimpleScalar(narrator.say(given.text(0)));
        }
        Message message = Message.of(given.text(0));
        for (int i = 1; i < given.size(); i += 2) {
            message = message.with(given.text(i), value(given, i + 1));
        }
        return new SimpleScalar(narrator.text(message));
    }

    private static Value value(Arguments given, int index) throws TemplateModelException {
        if (given.get(index) instanceof TemplateNumberModel number) {
            return new Amount(number.getAsNumber().doubleValue());
        }
        if (given.get(index) instanceof TemplateSequenceModel) {
            return Listing.ofWords(Listing.Joint.AND, given.list(index).texts());
        }
        return new Words(given.text(index));
    }
}
