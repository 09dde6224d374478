package herald.variants.webdip;

import herald.game.text.Message;
import herald.io.TextFiles;
import herald.io.UnknownEncodingException;
import herald.variants.php.PhpClass;
import herald.variants.php.PhpCode;
import herald.variants.source.VariantException;
import herald.variants.source.VariantFiles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Finds the PHP of one variant, and of the variants beside it that it builds on. */
final class WebSources {
    static final String SUFFIX = "Variant";
    private static final int LONGEST_LINEAGE = 30;

    /** PHP has a lower limit than other files, because its tokens take many times its size in memory. */
    private static final int MOST_MEGABYTES = 2;

    /** The site's own classes, whose rules are the standard ones or are chosen by flags. */
    private static final Pattern BASE = Pattern.compile("(?i)WDVariant|RuleExtensionsVariant.*");

    private final VariantFiles files;
    private final String mainFile;
    private final PhpClass main;
    private final Map<String, PhpClass> classes = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Set<String> loaded = new HashSet<>();

    private WebSources(VariantFiles files, PhpClass main) {
        this.files = files;
        this.main = main;
        mainFile = main.file();
        classes.put(main.name(), main);
    }

    /** Returns the sources of the variant that a {@code variant.php} declares, unless it is one of the site's own files. */
    static Optional<WebSources> of(VariantFiles files, String file) {
        return PhpClass.allIn(file, parse(file, files.bytes(file))).stream()
                .filter(type -> type.name().endsWith(SUFFIX)
                        && !BASE.matcher(type.name()).matches())
                .findFirst()
                .map(type -> new WebSources(files, type));
    }

    private static PhpCode parse(String file, byte[] bytes) {
        if (bytes.length > MOST_MEGABYTES << 20) {
            throw VariantException.in(
                    file, Message.of("variants.fault.too-large").with("most", MOST_MEGABYTES));
        }
        try {
            PhpCode code = PhpCode.parse(text(bytes));
            if (!code.isBalanced()) {
                throw VariantException.in(file, "cut-short", "");
            }
            return code;
        } catch (UnknownEncodingException e) {
            throw VariantException.in(file, "encoding", "");
        }
    }

    /** Decodes a file without its first {@code <}. Otherwise the encoding detector would take the PHP for an HTML tag and skip it. */
    private static String text(byte[] bytes) {
        return bytes.length > 1 && bytes[0] == '<' && bytes[1] == '?'
                ? "<" + TextFiles.read(Arrays.copyOfRange(bytes, 1, bytes.length))
                : TextFiles.read(bytes);
    }

    static String variantOf(String className) {
        int end = className.indexOf(SUFFIX);
        return end < 0 ? className : className.substring(0, end);
    }

    /** The variant's name in code, such as {@code AncMed}. */
    String name() {
        return variantOf(main.name());
    }

    PhpClass main() {
        return main;
    }

    /** Returns the name of a file in a variant's folder. The moderator's own folder may have been renamed. */
    String file(String variant, String relative) {
        return VariantFiles.beside(
                mainFile, variant.equalsIgnoreCase(name()) ? relative : "../" + variant + "/" + relative);
    }

    Optional<byte[]> bytes(String variant, String relative) {
        return files.find(file(variant, relative));
    }

    PhpCode code(String variant, String relative) {
        String file = file(variant, relative);
        return parse(file, bytes(variant, relative).orElseThrow(() -> missing(variant, file)));
    }

    private VariantException missing(String variant, String file) {
        return variant.equalsIgnoreCase(name())
                ? VariantException.in(file, "missing", "")
                : new VariantException(Message.of("variants.needs-parent")
                        .with("parent", variant)
                        .with("file", file));
    }

    /** Returns the variant's class, followed by those that it extends. */
    List<PhpClass> lineage() {
        return lineage(main.name());
    }

    /** Returns a class, followed by those that it extends, up to one of the site's own. */
    List<PhpClass> lineage(String className) {
        List<PhpClass> lineage = new ArrayList<>();
        String name = className;
        while (!BASE.matcher(name).matches() && (classes.containsKey(name) || name.contains(SUFFIX))) {
            PhpClass type = load(name);
            if (lineage.size() == LONGEST_LINEAGE) {
                throw VariantException.in(type.file(), "circular", className);
            }
            lineage.add(type);
            name = type.parent();
        }
        return lineage;
    }

    boolean has(String className) {
        return classes.containsKey(className)
                || bytes(variantOf(className), fileOf(className)).isPresent();
    }

    /** Loads a class from the file in which the site would look for it. */
    private PhpClass load(String className) {
        String variant = variantOf(className);
        String file = file(variant, fileOf(className));
        if (!classes.containsKey(className) && loaded.add(file)) {
            PhpClass.allIn(file, code(variant, fileOf(className))).forEach(type -> classes.put(type.name(), type));
        }
        return Optional.ofNullable(classes.get(className))
                .orElseThrow(() -> VariantException.in(file, "no-class", className));
    }

    private static String fileOf(String className) {
        int part = className.indexOf(SUFFIX + "_");
        return part < 0 ? "variant.php" : "classes/" + className.substring(part + SUFFIX.length() + 1) + ".php";
    }
}
