package herald.publish.markup;

import herald.game.table.Cell;
import herald.game.table.Column;
import herald.game.table.Faults;
import herald.game.table.Location;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.Spelling;
import herald.game.text.Words;
import herald.publish.template.Templates;
import herald.wording.TemplateFolders;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/**
 * Parses a profile file. A moderator's copy needs only the lines that he changes, and a new profile may inherit from another with {@code
 * like = phpbb}. The file is not read with {@link Properties}, because a fault must give its line number.
 */
final class ProfileFile {
    private static final String LIKE = "like";

    private final TemplateFolders folders;
    private final Faults faults;
    private final Location whole;
    private final Map<String, Line> lines = new LinkedHashMap<>();
    private final Set<String> known = new TreeSet<>(List.of(LIKE));

    private record Line(Location file, int number, String key, String value) {}

    ProfileFile(String name, TemplateFolders folders, Faults faults) {
        this.folders = folders;
        this.faults = faults;
        whole = Templates.locate(folders, name);
        load(name, new HashSet<>());
    }

    <E extends Enum<E>> E choice(String key, Class<E> kind) {
        List<E> all = List.of(kind.getEnumConstants());
        Optional<Line> line = required(key);
        for (E constant : all) {
            if (line.isEmpty() || Spelling.same(constant.name(), line.get().value())) {
                return constant;
            }
        }
        Listing choices = Listing.ofWords(
                Listing.Joint.OR, all.stream().map(Column::spell).toList());
        refuse(line.orElseThrow(), Message.of("publish.fault.profile-choice").with("choices", choices));
        return all.get(0);
    }

    String word(String key) {
        Optional<Line> line = required(key);
        if (line.isPresent() && !line.get().value().matches("(?!png|svg|xlsx|html|xml)[a-z]{1,10}")) {
            refuse(line.get(), Message.of("publish.fault.profile-ending"));
            return "txt";
        }
        return line.map(Line::value).orElse("txt");
    }

    /** Reads a limit. A blank means that there is no limit, and gives {@code most}. */
    int number(String key, int least, int most) {
        Optional<Line> line = given(key);
        if (line.isEmpty()) {
            return most;
        }
        Optional<Double> number =
                Cell.number(line.get().value()).found().filter(read -> read >= least && read == Math.rint(read));
        if (number.isEmpty()) {
            refuse(line.get(), Message.of("publish.fault.profile-number").with("least", least));
        }
        return number.map(read -> (int) Math.min(most, read)).orElse(most);
    }

    Optional<MarkupTag> tag(MarkupTag.Use use) {
        Optional<Line> line = given(use.key());
        if (line.isPresent() && use.needsText() && !line.get().value().contains(MarkupTag.SLOT)) {
            refuse(line.get(), Message.of("publish.fault.profile-slot").with("slot", MarkupTag.SLOT));
        }
        return line.map(
                pattern -> MarkupTag.parse(pattern.value().replace("\\n", "\n").replace("\\s", " ")));
    }

    void refuseUnknownKeys() {
        for (Line line : lines.values()) {
            if (!known.contains(line.key())) {
                Optional<Words> guess = Spelling.nearest(line.key(), known).map(Words::new);
                refuse(line, Message.of("publish.fault.profile-key").with("guess", guess));
            }
        }
    }

    private void load(String name, Set<String> loading) {
        loading.add(name);
        List<Line> own = new ArrayList<>();
        TemplateFolders.PACKED
                .text(name)
                .ifPresent(text -> own.addAll(parse(text, Location.ofFile("templates/" + name))));
        for (int i = folders.folders().size() - 1; i >= 0; i--) {
            TemplateFolders one = new TemplateFolders(List.of(folders.folders().get(i)));
            if (!one.overrides(name).isEmpty()) {
                own.addAll(parse(one.text(name).orElse(""), Templates.locate(one, name)));
            }
        }
        for (Line like : own.stream().filter(line -> line.key().equals(LIKE)).toList()) {
            String other = name.substring(0, name.indexOf('/') + 1) + Spelling.slug(like.value()) + ".properties";
            if (folders.text(other).isEmpty()) {
                refuse(like, Message.of("publish.fault.profile-like"));
            } else if (!loading.contains(other)) {
                load(other, loading);
            }
        }
        own.forEach(line -> lines.put(line.key(), line));
    }

    private static List<Line> parse(String text, Location file) {
        List<String> typed = text.lines()
                .map(line -> line.replaceAll("\\p{Cntrl}", " ").strip())
                .toList();
        List<Line> lines = new ArrayList<>();
        for (int i = 0; i < typed.size(); i++) {
            if (!typed.get(i).isEmpty() && !typed.get(i).startsWith("#")) {
                String[] halves = typed.get(i).split("=", 2);
                String key = halves[0].strip().toLowerCase(Locale.ROOT);
                lines.add(new Line(file, i + 1, key, halves.length < 2 ? "" : halves[1].strip()));
            }
        }
        return lines;
    }

    private Optional<Line> given(String key) {
        known.add(key);
        return Optional.ofNullable(lines.get(key)).filter(line -> !line.value().isEmpty());
    }

    private Optional<Line> required(String key) {
        Optional<Line> line = given(key);
        if (line.isEmpty()) {
            faults.add(whole, Message.of("publish.fault.profile-lacks").with("key", key));
        }
        return line;
    }

    private void refuse(Line line, Message why) {
        faults.add(
                line.file(),
                why.with("line", line.number()).with("key", line.key()).with("value", line.value()));
    }
}
