package herald.build;

import static net.bytebuddy.matcher.ElementMatchers.isEquals;
import static net.bytebuddy.matcher.ElementMatchers.isFinal;
import static net.bytebuddy.matcher.ElementMatchers.isHashCode;
import static net.bytebuddy.matcher.ElementMatchers.isToString;

import net.bytebuddy.build.Plugin;
import net.bytebuddy.description.type.TypeDescription;
import net.bytebuddy.dynamic.ClassFileLocator;
import net.bytebuddy.dynamic.DynamicType;
import net.bytebuddy.implementation.EqualsMethod;
import net.bytebuddy.implementation.HashCodeMethod;
import net.bytebuddy.implementation.ToStringMethod;

/**
 * Compiles the {@code equals}, {@code hashCode} and {@code toString} of records to ordinary code. Otherwise Java
 * generates each of them when it is first called, in every run, which takes a tenth of a short run.
 *
 * <p>Only final methods are replaced, since the compiler's own are final. A method that is written by hand must
 * therefore not be final.
 */
public final class RecordMethods implements Plugin {
    /** Skips records with an array component, because a record compares arrays by identity and Byte Buddy would compare their contents. */
    @Override
    public boolean matches(TypeDescription type) {
        return type.isRecord()
                && type.getRecordComponents().stream()
                        .noneMatch(component -> component.getType().isArray());
    }

    @Override
    public DynamicType.Builder<?> apply(DynamicType.Builder<?> record, TypeDescription type, ClassFileLocator classes) {
        return record.method(isEquals().and(isFinal()))
                .intercept(EqualsMethod.isolated())
                .method(isHashCode().and(isFinal()))
                .intercept(HashCodeMethod.usingOffset(0))
                .method(isToString().and(isFinal()))
                .intercept(ToStringMethod.prefixedBySimpleClassName().withTokens("[", "]", ", ", "="));
    }

    @Override
    public void close() {}
}
