package herald.app;

import herald.engine.history.CampaignInfo;
import herald.game.board.Board;
import herald.game.table.Faults;
import herald.io.AtomicFile;
import herald.maps.geometry.Geography;
import herald.maps.geometry.GeographyLoader;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Loads a campaign's map at most once in an operation, and stores it if it had to be generated. */
final class CampaignMap implements AutoCloseable {
    private final Path root;
    private final Faults faults;
    private @Nullable EarlyLoad early;
    private GeographyLoader.@Nullable Loaded map;

    private record EarlyLoad(Board board, Faults found, Background<GeographyLoader.Loaded> map) {}

    CampaignMap(Path root, Faults faults) {
        this.root = root;
        this.faults = faults;
    }

    /** Starts loading the map on another thread, which writes nothing. The result is dropped if play moves on to another board. */
    synchronized void loadEarly(CampaignInfo info) {
        if (map == null) {
            Faults found = new Faults();
            early = new EarlyLoad(info.board(), found, new Background<>(() -> load(info, found)));
        }
    }

    synchronized Geography of(CampaignInfo info) {
        if (map == null && early != null && early.board().equals(info.board())) {
            map = early.map().get();
            faults.addAll(early.found());
        } else if (map == null) {
            map = load(info, faults);
        }
        return map.geography();
    }

    /** Stores the shapes that were generated in this run, so that later runs draw the same map. */
    synchronized void storeGenerated() throws IOException {
        if (map != null) {
            for (GeographyLoader.GeneratedFile file : map.toStore()) {
                AtomicFile.write(root.resolve(file.name()), file.bytes());
            }
        }
    }

    /** Waits for an early load, so that no file of the campaign is still open when its lock is released. */
    @Override
    public synchronized void close() {
        if (early != null) {
            early.map().close();
        }
    }

    private GeographyLoader.Loaded load(CampaignInfo info, Faults found) {
        return GeographyLoader.load(info.board(), info.rulebook().settings(), root, found);
    }
}
