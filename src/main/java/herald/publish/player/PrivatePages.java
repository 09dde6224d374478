package herald.publish.player;

import static java.nio.charset.StandardCharsets.UTF_8;

import herald.engine.history.Chronicle;
import herald.game.Survey;
import herald.game.order.Choice;
import herald.game.report.Viewer;
import herald.game.scene.Scene;
import herald.game.text.PlayerId;
import herald.publish.context.Picture;
import herald.publish.context.PublicContext;
import herald.publish.forum.PrivateEntries;
import herald.publish.forum.PrivateMessages;
import herald.publish.output.Batch;
import herald.publish.page.Chapter;
import herald.publish.page.Text;
import herald.publish.template.Templates;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Writes {@code private/PLAYER/page.html} for each player who has secrets. The page is a single file with his map embedded. */
public final class PrivatePages {
    private static final String FILE = "page.html";

    /** A player's private page. The {@code figures} and {@code secrets} are the parts of the position hidden from the public. */
    record PrivatePage(String title, PlayerPage page, List<Text> figures, List<Chapter> secrets) {}

    private final Chronicle all;
    private final PublicContext context;
    private final PlayerPages pages;
    private final Templates templates;

    public PrivatePages(Chronicle all, Supplier<Map<PlayerId, List<Choice>>> choices, PublicContext context) {
        this.all = all;
        this.context = context;
        pages = new PlayerPages(context, all, choices);
        templates = Templates.html(context.folders(), context.narrator());
    }

    public static String pathOf(PlayerId player) {
        return PrivateMessages.folder(player) + FILE;
    }

    public void write(Batch batch) {
        for (PlayerId player : context.info().roster().ids()) {
            if (all.open() != null && pages.hasSecrets(player)) {
                List<Picture> maps = maps(player);
                batch.later(
                        pathOf(player),
                        () -> templates
                                .render("site/private-page.ftlh", page(player, maps))
                                .getBytes(UTF_8));
            }
        }
    }

    /** Returns the player's maps. A private map gets the same name as the one in his brief, so that it is drawn only once. */
    private List<Picture> maps(PlayerId player) {
        Scene his = all.latest().scene().seenBy(Viewer.of(player));
        return his.equals(context.chronicle().latest().scene())
                ? context.catalogue().latest()
                : context.catalogue()
                        .privateMaps(
                                PrivateMessages.folder(player) + "brief",
                                context.pages().asOf(),
                                his);
    }

    private PrivatePage page(PlayerId player, List<Picture> maps) {
        Viewer viewer = Viewer.of(player);
        BuilderData.MapSource map = maps.isEmpty()
                ? BuilderData.MapSource.NONE
                : new BuilderData.MapSource("", context.catalogue().mapFiles().svg(maps.get(0)));
        Survey now = all.latest().seenBy(viewer);
        PrivateEntries his = new PrivateEntries(player, context.formatter());
        return new PrivatePage(
                context.campaign().title(),
                pages.of(player, viewer, map),
                his.figures(PrivateEntries.only(now.figures())),
                his.secrets(now.records()));
    }
}
