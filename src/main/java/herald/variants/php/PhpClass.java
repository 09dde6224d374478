package herald.variants.php;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * A class, with the initial values of its properties and the bodies of its methods.
 *
 * @param parent blank if it extends nothing
 */
public record PhpClass(
        String file, String name, String parent, Map<String, PhpCode> properties, Map<String, PhpCode> methods) {
    public static List<PhpClass> allIn(String file, PhpCode code) {
        return code.statements().stream()
                .flatMap(statement -> statement.wordAfter("class").map(name -> read(file, name, statement)).stream())
                .toList();
    }

    private static PhpClass read(String file, String name, PhpCode declaration) {
        Map<String, PhpCode> properties = new LinkedHashMap<>();
        Map<String, PhpCode> methods = new LinkedHashMap<>();
        for (PhpCode member : declaration.within("{").statements()) {
            // A trait adds methods that cannot be seen here, so its "use" statement is recorded as a method.
            Optional<String> method = member.wordAfter("function").or(() -> member.wordAfter("use"));
            if (method.isPresent()) {
                methods.put(method.get(), member.within("{"));
            } else if (!member.assignedVariable().isEmpty()) {
                properties.put(member.assignedVariable(), member.assignedValue());
            }
        }
        return new PhpClass(file, name, declaration.wordAfter("extends").orElse(""), properties, methods);
    }

    /** Returns a property's value from the first class in the inheritance chain that sets it. */
    public static Optional<PhpCode> property(List<PhpClass> lineage, String name) {
        return lineage.stream()
                .map(type -> type.properties().get(name))
                .filter(Objects::nonNull)
                .findFirst();
    }

    /** Returns a method's body from the first class in the inheritance chain that defines it. */
    public static Optional<PhpCode> method(List<PhpClass> lineage, String name) {
        return lineage.stream()
                .map(type -> type.methods().get(name))
                .filter(Objects::nonNull)
                .findFirst();
    }
}
