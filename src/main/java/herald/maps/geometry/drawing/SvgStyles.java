package herald.maps.geometry.drawing;

import herald.game.board.Colour;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.apache.batik.css.engine.value.Value;
import org.apache.batik.css.engine.value.svg.SVGValueConstants;
import org.apache.commons.lang3.function.Failable;
import org.w3c.dom.Element;

/**
 * Works out how an element is painted, from its attributes, the style sheet and its own style. Only properties and
 * values on the allow-list come through, and those in a form that browsers and Batik agree on.
 */
public final class SvgStyles {
    private static final SortedMap<String, Colour> NAMED = namedColours();
    private static final String SIZE = "(?:\\d{1,6}(?:\\.\\d+)?|\\.\\d+)(?:e-\\d)?(?:px|pt|mm|cm|in|em|%)?";
    private static final String SHARE = "[01](?:\\.\\d+)?|\\.\\d+";
    private static final String COLOUR =
            "#\\p{XDigit}{3}|#\\p{XDigit}{6}|rgb\\((?:\\s*\\d{1,3}(?:\\.\\d+)?%?\\s*,){2}\\s*\\d{1,3}(?:\\.\\d+)?%?\\s*\\)|"
                    + String.join("|", NAMED.keySet());
    private static final Pattern REFERENCE = Pattern.compile("url\\(\\s*['\"]?#([^'\")]+)['\"]?\\s*\\).*");
    private static final Pattern SEE_THROUGH = Pattern.compile("rgba\\(([^,]+,[^,]+,[^,]+),\\s*([\\d.]+)\\s*\\)");
    private static final Pattern SIMPLE_SELECTOR = Pattern.compile("[.#]?[\\w-]+|\\w+\\.[\\w-]+");
    private static final SortedMap<String, Pattern> ALLOWED = new TreeMap<>();

    static {
        allow("none|" + COLOUR, "fill", "stroke");
        allow(COLOUR, "stop-color");
        allow(SHARE, "opacity", "fill-opacity", "stroke-opacity", "stop-opacity");
        allow(SIZE, "stroke-width", "font-size", "letter-spacing");
        allow("none|[1-9]\\d{0,3}(?:\\.\\d+)?(?:[ ,]+\\d{1,4}(?:\\.\\d+)?){0,9}", "stroke-dasharray");
        allow("nonzero|evenodd", "fill-rule", "clip-rule");
        allow("butt|round|square", "stroke-linecap");
        allow("miter|round|bevel", "stroke-linejoin");
        allow("normal|italic|oblique", "font-style");
        allow("normal|bold|[1-9]00", "font-weight");
        allow("start|middle|end", "text-anchor");
        allow("none|inline", "display");
        allow("none", "clip-path");
        allow("visible|hidden", "visibility");
    }

    private record Rule(int order, String declarations) {}

    private final Map<String, List<Rule>> bySelector = new HashMap<>();

    SvgStyles(String sheet) {
        int order = 0;
        for (String rule : sheet.replaceAll("(?s)/\\*.*?(?:\\*/|$)", "").split("}", -1)) {
            String[] halves = rule.split("\\{", -1);
            String selectors = halves.length == 2 ? halves[0].substring(halves[0].lastIndexOf(';') + 1) : "";
            for (String selector : selectors.split(",", -1)) {
                if (SIMPLE_SELECTOR.matcher(selector.strip()).matches()) {
                    bySelector
                            .computeIfAbsent(selector.strip(), key -> new ArrayList<>())
                            .add(new Rule(order++, halves[1]));
                }
            }
        }
    }

    /** Reads the id in a value such as {@code url(#sea)}. */
    static Optional<String> reference(String value) {
        Matcher reference = REFERENCE.matcher(value);
        return reference.matches() ? Optional.of(reference.group(1)) : Optional.empty();
    }

    /** Returns the element's own style. A paint or clip may be a {@linkplain #reference reference}, still unchecked. */
    SortedMap<String, String> of(Element element) {
        SortedMap<String, String> style = new TreeMap<>();
        ALLOWED.keySet().stream()
                .filter(element::hasAttribute)
                .forEach(property -> set(style, property, element.getAttribute(property)));
        String tag = element.getLocalName();
        List<String> classes = Arrays.stream(element.getAttribute("class").split(" ", -1))
                .flatMap(name -> Stream.of("." + name, tag + "." + name))
                .toList();
        for (List<String> selectors : List.of(List.of(tag), classes, List.of("#" + element.getAttribute("id")))) {
            selectors.stream()
                    .flatMap(selector -> bySelector.getOrDefault(selector, List.of()).stream())
                    .sorted(Comparator.comparingInt(Rule::order))
                    .forEachOrdered(rule -> declare(style, rule.declarations()));
        }
        declare(style, element.getAttribute("style"));
        return style;
    }

    private static void declare(Map<String, String> style, String declarations) {
        for (String declaration : declarations.split(";", -1)) {
            String[] halves = declaration.split(":", 2);
            if (halves.length == 2) {
                set(style, halves[0].strip(), halves[1].replace("!important", ""));
            }
        }
    }

    private static void set(Map<String, String> style, String property, String typed) {
        Pattern allowed = ALLOWED.get(property);
        if (allowed == null) {
            return;
        }
        String value = typed.strip().toLowerCase(Locale.ROOT);
        boolean paint = property.equals("fill") || property.equals("stroke");
        Matcher seeThrough = SEE_THROUGH.matcher(value);
        if (allowed.matcher(value).matches()) {
            style.put(property, value);
        } else if ((paint || property.equals("clip-path"))
                && reference(typed.strip()).isPresent()) {
            style.put(property, typed.strip());
        } else if (paint && seeThrough.matches()) {
            set(style, property, "rgb(" + seeThrough.group(1) + ")");
            set(style, property + "-opacity", seeThrough.group(2));
        } else if (paint && !value.equals("inherit") && !value.equals("currentcolor")) {
            // An unreadable paint is set to none, since it would default to black if left unset.
            style.put(property, "none");
        }
    }

    private static void allow(String values, String... properties) {
        Pattern pattern = Pattern.compile(values);
        Arrays.stream(properties).forEach(property -> ALLOWED.put(property, pattern));
    }

    /** Parses a colour given as hex digits, {@code rgb(...)} or an SVG colour name. */
    public static Optional<Colour> readColour(String text) {
        return Optional.of(text.toLowerCase(Locale.ROOT))
                .filter(paint -> paint.matches("#(\\p{XDigit}{3}){1,2}|rgb\\((\\s*\\d{1,3}%?\\s*[,)]){3}|[a-z]+"))
                .flatMap(SvgStyles::colour);
    }

    /** Parses a paint that {@link #of} has accepted. The result is empty if the paint is not a plain colour. */
    static Optional<Colour> colour(String paint) {
        if (paint.startsWith("#")) {
            String digits =
                    paint.length() == 4 ? paint.substring(1).replaceAll("\\p{XDigit}", "$0$0") : paint.substring(1);
            return Optional.of(new Colour(Integer.parseInt(digits, 16)));
        }
        return paint.startsWith("rgb(")
                ? Optional.of(rgb(Arrays.stream(SvgGeometry.numbers(paint))
                        .map(channel -> paint.contains("%") ? channel * 2.55 : channel)))
                : Optional.ofNullable(NAMED.get(paint));
    }

    private static Colour rgb(DoubleStream channels) {
        return new Colour(channels.mapToInt(channel -> (int) Math.min(255, Math.round(channel)))
                .reduce(0, (rgb, channel) -> rgb << 8 | channel));
    }

    /** Lists the colours that SVG names, from Batik's constants. Batik fails on any other word. */
    private static SortedMap<String, Colour> namedColours() {
        SortedMap<String, Colour> named = new TreeMap<>();
        for (Field field : SVGValueConstants.class.getFields()) {
            String name = field.getName();
            if (name.matches("[A-Z]+_RGB_VALUE")) {
                Value value = (Value) Failable.call(() -> field.get(null));
                named.put(
                        name.substring(0, name.indexOf('_')).toLowerCase(Locale.ROOT),
                        rgb(Stream.of(value.getRed(), value.getGreen(), value.getBlue())
                                .mapToDouble(Value::getFloatValue)));
            }
        }
        return named;
    }
}
