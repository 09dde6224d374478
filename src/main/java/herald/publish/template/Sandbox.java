package herald.publish.template;

import freemarker.ext.util.WrapperTemplateModel;
import freemarker.template.ObjectWrapper;
import freemarker.template.SimpleHash;
import freemarker.template.SimpleNumber;
import freemarker.template.SimpleScalar;
import freemarker.template.SimpleSequence;
import freemarker.template.TemplateBooleanModel;
import freemarker.template.TemplateHashModel;
import freemarker.template.TemplateModel;
import freemarker.template.TemplateModelException;
import freemarker.template.TemplateScalarModel;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Exposes only data to templates: text, numbers, lists, maps, and the parts of Herald's own records. None of these gives access to a Java
 * class or method, so a template copied from a stranger cannot run code.
 */
final class Sandbox implements ObjectWrapper {
    private static final ClassValue<Map<String, Method>> PARTS = new ClassValue<>() {
        @Override
        protected Map<String, Method> computeValue(Class<?> type) {
            Map<String, Method> parts = new HashMap<>();
            Stream.of(type.getDeclaredMethods())
                    .filter(method -> Modifier.isPublic(method.getModifiers())
                            && !Modifier.isStatic(method.getModifiers())
                            && method.getParameterCount() == 0)
                    .forEach(method -> parts.put(method.getName(), method));
            parts.values().forEach(method -> method.setAccessible(true));
            return parts;
        }
    };

    /** Exposes a record's components and the results of its public methods that take no parameters. */
    private class Parts implements TemplateHashModel, WrapperTemplateModel {
        private final Object record;
        private final Map<String, Method> parts;

        Parts(Object record) {
            this.record = record;
            parts = PARTS.get(record.getClass());
        }

        @Override
        public @Nullable TemplateModel get(String name) throws TemplateModelException {
            Method part = parts.get(name);
            try {
                return part == null ? null : wrap(part.invoke(record));
            } catch (ReflectiveOperationException e) {
                throw new TemplateModelException("Herald could not work out " + name, e);
            }
        }

        @Override
        public Object getWrappedObject() {
            return record;
        }

        @Override
        public boolean isEmpty() {
            return record instanceof Printable printable && printable.plain().isEmpty();
        }
    }

    private final class PrintableParts extends Parts implements TemplateScalarModel {
        private final Printable printable;

        PrintableParts(Printable printable) {
            super(printable);
            this.printable = printable;
        }

        @Override
        public String getAsString() {
            return printable.plain();
        }
    }

    @Override
    public @Nullable TemplateModel wrap(@Nullable Object value) throws TemplateModelException {
        if (value == null || value instanceof TemplateModel) {
            return (TemplateModel) value;
        }
        if (value instanceof String || value instanceof Instant) {
            return new SimpleScalar(value.toString());
        }
        if (value instanceof Number number) {
            return new SimpleNumber(number);
        }
        if (value instanceof Boolean yes) {
            return yes ? TemplateBooleanModel.TRUE : TemplateBooleanModel.FALSE;
        }
        if (value instanceof Enum<?> constant) {
            return new SimpleScalar(constant.name().toLowerCase(Locale.ROOT).replace('_', '-'));
        }
        if (value instanceof Optional<?> optional) {
            return wrap(optional.orElse(null));
        }
        if (value instanceof Collection<?> items) {
            return new SimpleSequence(items, this);
        }
        if (value instanceof Map<?, ?> map) {
            return new SimpleHash(new LinkedHashMap<>(map), this);
        }
        if (value instanceof Record && value.getClass().getName().startsWith("herald.")) {
            return value instanceof Printable printable ? new PrintableParts(printable) : new Parts(value);
        }
        throw new TemplateModelException(
                "Templates are not shown a " + value.getClass().getSimpleName());
    }
}
