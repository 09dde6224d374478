package herald.publish;

import herald.engine.history.Chronicle;
import herald.game.order.Choice;
import herald.game.table.Tables;
import herald.game.text.PlayerId;
import herald.maps.geometry.Geography;
import herald.publish.output.OutputProgress;
import herald.wording.TemplateFolders;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/**
 * A campaign to publish and the folder to publish it to.
 *
 * @param all the whole history, secrets included
 * @param setups gives the set-up tables in force in a turn
 * @param choices what each player may order in the open step, secrets included
 * @param geography loads the map; not called if only the moderator's exports are requested
 * @param mapFiles the source files of the geography; hashing them is much faster than loading it
 * @param out the campaign's own output folder, {@code output/NAME}
 * @param version must change whenever Herald's code or built-in templates do, since it is part of the cache key
 */
public record PublishRequest(
        Chronicle all,
        IntFunction<Tables> setups,
        Supplier<Map<PlayerId, List<Choice>>> choices,
        Supplier<Geography> geography,
        Supplier<List<Path>> mapFiles,
        TemplateFolders templates,
        Set<Target> only,
        Path out,
        String version,
        OutputProgress progress) {}
