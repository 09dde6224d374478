package herald.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import herald.game.troops.TroopCatalogue;
import herald.game.troops.TroopType;
import java.util.List;
import java.util.stream.Stream;

/** A list of troops. What reads must read back from its own spelling. */
final class TroopsTarget implements Target {
    private final TroopCatalogue catalogue = new TroopCatalogue(List.of(
            new TroopType("Kn", "Knights", 0),
            new TroopType("LH", "Light Horse", 1),
            new TroopType("3Bd", "Blades", 2)));

    @Override
    public Stream<String> seeds() {
        return Stream.of(
                "3 Kn, 2 LH",
                "2x3Bd + Kn x 4",
                "one light horse and 9999 knights",
                "none",
                "«1 Kn »",
                "«9»Kn",
                "1« »x",
                "«Kn,»");
    }

    @Override
    public void read(String input) {
        catalogue
                .read(input)
                .found()
                .ifPresent(troops ->
                        assertThat(catalogue.read(troops.spelt()).found()).contains(troops));
    }
}
