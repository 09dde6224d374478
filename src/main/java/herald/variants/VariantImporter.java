package herald.variants;

import herald.game.table.Cell;
import herald.game.table.Common;
import herald.game.table.Row;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.Narrator;
import herald.game.text.Reading;
import herald.game.text.Spelling;
import herald.game.text.Words;
import herald.maps.geometry.drawing.SvgFile;
import herald.maps.geometry.shapes.UnusableFileException;
import herald.variants.jdip.JdipVariant;
import herald.variants.source.DraftProvince;
import herald.variants.source.DraftTables;
import herald.variants.source.VariantDraft;
import herald.variants.source.VariantEntry;
import herald.variants.source.VariantException;
import herald.variants.source.VariantFiles;
import herald.variants.source.VariantSetting;
import herald.variants.webdip.WebVariant;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads a moderator's own copy of a Diplomacy variant. It writes no file. */
public final class VariantImporter {
    /** The rule set whose tables an import fills in. */
    public static final String RULES = "diplomacy";

    private static final int MOST_LISTED = 40;

    private VariantImporter() {}

    /**
     * Returns the variant, or the reason why it cannot be played.
     *
     * @param standardPlaces the places of the standard board, whose abbreviations are also given to a similar board
     */
    public static Reading<ImportedVariant> read(VariantRequest request, List<Row> standardPlaces, Narrator narrator)
            throws IOException {
        try (VariantFiles files = VariantFiles.open(request.from())) {
            VariantDraft draft = chosen(files, request).reader().get();
            if (!draft.lacking.isEmpty() && !request.plainRules()) {
                return Reading.refused(aboutLacking("variants.lacking", draft));
            }
            addUsualAbbreviations(draft, standardPlaces);
            return Reading.of(finished(draft, narrator));
        } catch (VariantException e) {
            return Reading.refused(e.why());
        }
    }

    /** Lists the variants in a folder or zip by the names that choose them. */
    public static Reading<List<String>> names(Path from) throws IOException {
        try (VariantFiles files = VariantFiles.open(from)) {
            return Reading.of(
                    entries(files, from).stream().map(VariantEntry::name).toList());
        } catch (VariantException e) {
            return Reading.refused(e.why());
        }
    }

    private static List<VariantEntry> entries(VariantFiles files, Path from) {
        List<VariantEntry> entries = Stream.concat(
                        JdipVariant.entries(files).stream(), WebVariant.entries(files).stream())
                .toList();
        if (entries.isEmpty()) {
            throw VariantException.in(from.toString(), "no-variant", "");
        }
        return entries;
    }

    private static VariantEntry chosen(VariantFiles files, VariantRequest request) {
        List<VariantEntry> all = entries(files, request.from());
        String wanted = request.name();
        if (wanted.isBlank() && all.size() == 1) {
            return all.get(0);
        }
        List<String> names = all.stream().map(VariantEntry::name).toList();
        return all.stream()
                .filter(entry -> !wanted.isBlank() && Spelling.same(entry.name(), wanted))
                .findFirst()
                .or(() -> all.stream()
                        .filter(entry -> !wanted.isBlank()
                                && entry.aliases().stream().anyMatch(alias -> Spelling.same(alias, wanted)))
                        .findFirst())
                .orElseThrow(() -> new VariantException(Message.of(
                                wanted.isBlank() ? "variants.which" : "variants.no-such")
                        .with("text", wanted)
                        .with("n", names.size())
                        .with("guess", Spelling.nearest(wanted, names).map(Words::new))
                        .with(
                                "names",
                                Listing.ofWords(
                                        Listing.Joint.SEMICOLON,
                                        names.stream().limit(MOST_LISTED).toList()))
                        .with("more", Math.max(0, names.size() - MOST_LISTED))));
    }

    /**
     * Adds the standard abbreviations if over two thirds of the provinces are standard ones. On other boards "Tun" could mean Tunguska as
     * well as Tunis, so it is left to be read as a prefix.
     */
    private static void addUsualAbbreviations(VariantDraft draft, List<Row> standardPlaces) {
        Map<String, DraftProvince> byName = new HashMap<>();
        draft.provinces.forEach(province -> byName.put(Spelling.key(province.name), province));
        Map<DraftProvince, List<String>> usual = new LinkedHashMap<>();
        for (Row place : standardPlaces) {
            List<String> names = Stream.of(Common.NAME, Common.PLACE, Common.ALIASES)
                    .flatMap(column -> place.cell(column).list().stream())
                    .map(Cell::text)
                    .toList();
            names.stream()
                    .map(name -> byName.get(Spelling.key(name)))
                    .filter(Objects::nonNull)
                    .findFirst()
                    .ifPresent(province -> usual.put(province, names));
        }
        if (3 * usual.size() > 2 * draft.provinces.size()) {
            usual.forEach((province, names) -> names.stream()
                    .filter(name -> draft.provinces.stream()
                            .noneMatch(other -> !usual.containsKey(other)
                                    && Spelling.key(other.name).startsWith(Spelling.key(name))))
                    .forEach(name -> draft.addAlias(province, name)));
        }
    }

    private static ImportedVariant finished(VariantDraft draft, Narrator narrator) {
        Message credit = Message.of("variants.credit")
                .with("title", draft.title)
                .with("author", draft.author)
                .with("adapter", draft.adapter);
        draft.set(VariantSetting.TITLE, draft.title);
        draft.set(VariantSetting.CREDIT, narrator.text(credit));
        Optional<String> map = artwork(draft);
        List<Message> notes = new ArrayList<>(List.of(
                credit,
                Message.of("variants.counts")
                        .with("powers", draft.powers.size())
                        .with("places", draft.provinces.size())
                        .with("centres", draft.countCentres())
                        .with("units", draft.units.size())));
        if (!draft.lacking.isEmpty()) {
            notes.add(aboutLacking("variants.left-out", draft));
        }
        notes.addAll(draft.notes);
        return new ImportedVariant(new DraftTables(draft).tables(), map, List.copyOf(notes));
    }

    /** Returns the artwork as SVG. Missing or bad artwork gives only a note, since Herald can draw a map from the routes. */
    private static Optional<String> artwork(VariantDraft draft) {
        try {
            Optional<String> svg = draft.artwork.get();
            svg.ifPresentOrElse(
                    text -> {
                        SvgFile.parse(text.getBytes(StandardCharsets.UTF_8), "map.svg");
                        draft.set(VariantSetting.MAP_COLOURS, "keep");
                        draft.set(VariantSetting.MAP_LINKS, "no");
                    },
                    () -> draft.notes.add(Message.of("variants.no-artwork")));
            return svg;
        } catch (VariantException e) {
            draft.notes.add(Message.of("variants.bad-artwork").with("why", e.why()));
        } catch (UnusableFileException e) {
            draft.notes.add(Message.of("variants.bad-artwork").with("why", e.why()));
        }
        draft.set(VariantSetting.MAP_NAMES, "");
        draft.set(VariantSetting.MAP_CENTRES, "");
        return Optional.empty();
    }

    private static Message aboutLacking(String key, VariantDraft draft) {
        return Message.of(key)
                .with("title", draft.title)
                .with("rules", Listing.of(Listing.Joint.SEMICOLON, draft.lacking));
    }
}
