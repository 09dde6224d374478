package herald.publish.context;

import herald.game.text.Message;
import herald.maps.MapRequest;
import herald.publish.context.Picture.Kind;
import herald.publish.page.Pages;
import java.util.function.UnaryOperator;

/** Names a map's files, and tells the {@link MapFileCache} how to draw them. */
record PictureRegister(Pages pages, MapFileCache mapFiles, MapSettings settings) {
    /** Registers a map. If SVG is enabled, only a step's position map gets a PNG, so that a long campaign fits a free web host. */
    Picture add(Kind kind, String name, Message caption, StampedScene scene, UnaryOperator<MapRequest> view) {
        String title = pages.formatter().plain(caption);
        MapRequest request = new MapRequest(pages.chronicle().info().title(), title, scene.scene());
        mapFiles.register(name, view.apply(request), scene.stamp());
        boolean png = settings.png() && (kind == Kind.POSITION || !settings.svg());
        return new Picture(kind, name, title, settings.svg() ? name + ".svg" : "", png ? name + ".png" : "");
    }
}
