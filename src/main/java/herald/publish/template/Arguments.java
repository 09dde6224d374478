package herald.publish.template;

import freemarker.ext.util.WrapperTemplateModel;
import freemarker.template.TemplateMethodModelEx;
import freemarker.template.TemplateModel;
import freemarker.template.TemplateModelException;
import freemarker.template.TemplateNumberModel;
import freemarker.template.TemplateScalarModel;
import freemarker.template.TemplateSequenceModel;
import herald.game.text.Amount;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The arguments of a call from a template. A wrong argument throws a FreeMarker exception, which gives the template's line. */
public final class Arguments {
    private final List<?> given;

    public interface Body {
        TemplateModel call(Arguments arguments) throws TemplateModelException;
    }

    private Arguments(List<?> given) {
        this.given = given;
    }

    public static TemplateMethodModelEx function(Body body) {
        return given -> body.call(new Arguments(given));
    }

    public int size() {
        return given.size();
    }

    public Object get(int index) throws TemplateModelException {
        Object argument = index < given.size() ? given.get(index) : null;
        if (argument == null) {
            throw refusal(index, "is missing, or is a name that means nothing here");
        }
        return argument;
    }

    public String text(int index) throws TemplateModelException {
        if (get(index) instanceof TemplateScalarModel scalar) {
            return scalar.getAsString();
        }
        if (get(index) instanceof TemplateNumberModel number) {
            return new Amount(number.getAsNumber().doubleValue()).spelt();
        }
        throw refusal(index, "must be text or a number");
    }

    public List<String> texts() throws TemplateModelException {
        List<String> texts = new ArrayList<>();
        for (int i = 0; i < size(); i++) {
            texts.add(text(i));
        }
        return texts;
    }

    public Arguments list(int index) throws TemplateModelException {
        if (!(get(index) instanceof TemplateSequenceModel sequence)) {
            throw refusal(index, "must be a list");
        }
        List<@Nullable TemplateModel> items = new ArrayList<>();
        for (int i = 0; i < sequence.size(); i++) {
            items.add(sequence.get(i));
        }
        return new Arguments(items);
    }

    public boolean holds(int index, Class<? extends Record> kind) throws TemplateModelException {
        return get(index) instanceof WrapperTemplateModel wrapper && kind.isInstance(wrapper.getWrappedObject());
    }

    public <T extends Record> T record(int index, Class<T> kind) throws TemplateModelException {
        if (!holds(index, kind)) {
            throw refusal(index, "must be a " + kind.getSimpleName().toLowerCase(Locale.ROOT));
        }
        return kind.cast(((WrapperTemplateModel) get(index)).getWrappedObject());
    }

    private static TemplateModelException refusal(int index, String why) {
        return new TemplateModelException("Value " + (index + 1) + " in the brackets " + why);
    }
}
