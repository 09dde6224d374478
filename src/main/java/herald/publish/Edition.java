package herald.publish;

import herald.game.history.Chronicle;
import herald.maps.geometry.Geography;
import herald.publish.output.Progress;
import herald.wording.TemplateFolders;
import java.nio.file.Path;
import java.util.Set;
import java.util.function.Supplier;

/**
 * A campaign to be published, and where to.
 *
 * @param all the whole history, secrets included
 * @param geography is asked at most once, and only if there is a map to draw
 * @param out the campaign's own output folder, {@code output/NAME}
 * @param version must change whenever Herald's code or its packed templates do, since files are cached under it
 */
public record Edition(
        Chronicle all,
        Supplier<Geography> geography,
        TemplateFolders templates,
        Set<Target> only,
        Path out,
        String version,
        Progress progress) {
    boolean wants(Target target) {
        return only.contains(target);
    }
}
