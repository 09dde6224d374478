package herald.maps.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import herald.game.board.Board;
import herald.game.table.Fault;
import herald.game.table.Faults;
import herald.game.text.Narrator;
import herald.game.text.PlaceId;
import herald.maps.geometry.shapes.PlaceShape;
import herald.maps.geometry.shapes.Shapes;
import herald.wording.WordingFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.Collectors;
import org.locationtech.jts.geom.Geometry;

/** A geography as it was loaded from a folder, with all that Herald had to say about it. */
record Mapped(Board board, Geography geography, List<GeographyLoader.GeneratedFile> toStore, Faults found) {
    static Mapped load(Board board, Path folder, String... settings) {
        Faults faults = new Faults();
        GeographyLoader.Loaded loaded = GeographyLoader.load(board, Boards.settings(settings), folder, faults);
        return new Mapped(board, loaded.geography(), loaded.toStore(), faults);
    }

    Mapped storeIn(Path folder) throws IOException {
        for (GeographyLoader.GeneratedFile file : toStore) {
            Files.write(folder.resolve(file.name()), file.bytes());
        }
        return this;
    }

    PlaceShape site(String place) {
        return geography.sites().get(new PlaceId(place));
    }

    Geometry shape(String place) {
        return site(place).shape();
    }

    List<String> links() {
        return geography.links().stream()
                .map(link ->
                        link.route().from().code() + "-" + link.route().to().code())
                .toList();
    }

    List<String> barriers() {
        return geography.barriers().stream()
                .map(barrier -> barrier.places().one().code() + "-"
                        + barrier.places().other().code())
                .toList();
    }

    String faults() {
        return describe(found.all());
    }

    String warnings() {
        return describe(found.warnings());
    }

    String remarks() {
        return describe(found.remarks());
    }

    /** Every place has sound ground of its own on the page, with its anchor inside. */
    void assertSound() {
        assertThat(faults()).isEmpty();
        assertThat(geography.sites()).hasSameSizeAs(board.places());
        Geometry page = Shapes.box(geography.width(), geography.height()).buffer(2);
        geography.sites().forEach((id, site) -> {
            assertThat(site.shape().isValid()).as("%s is valid", id).isTrue();
            assertThat(site.shape().contains(Shapes.dot(site.anchor())))
                    .as("%s holds its anchor", id)
                    .isTrue();
            assertThat(page.covers(site.shape())).as("%s is on the page", id).isTrue();
        });
        List<Geometry> shapes =
                geography.sites().values().stream().map(PlaceShape::shape).toList();
        assertThat(Shapes.union(shapes).getArea())
                .as("no overlap")
                .isGreaterThan(
                        0.9999 * shapes.stream().mapToDouble(Geometry::getArea).sum());
    }

    private String describe(List<Fault> faults) {
        Narrator narrator = new Narrator(WordingFiles.packed(), board::nameOf, ZoneOffset.UTC);
        String text = faults.stream()
                .map(fault -> fault.at() + ": " + narrator.text(fault.cause()))
                .collect(Collectors.joining("\n"));
        assertThat(text).doesNotContain(Narrator.MISSING);
        return text;
    }
}
