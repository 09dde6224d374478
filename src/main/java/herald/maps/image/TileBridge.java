package herald.maps.image;

import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Paint;
import java.awt.PaintContext;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.TexturePaint;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.util.HashMap;
import java.util.Map;
import org.apache.batik.bridge.BridgeContext;
import org.apache.batik.bridge.SVGPatternElementBridge;
import org.apache.batik.ext.awt.image.GraphicsUtil;
import org.apache.batik.gvt.GraphicsNode;
import org.w3c.dom.Element;

/**
 * Fills held land by repeating one painted tile of its hatching. Batik's own bridge repaints and resamples the tile for every province,
 * which takes a quarter of a PNG's time. This bridge assumes an unrotated square tile of whole units with an opaque background. Herald's
 * patterns are all like that, and those in a moderator's drawing are removed.
 */
final class TileBridge extends SVGPatternElementBridge {
    private final Map<Key, Tile> tiles = new HashMap<>();

    private record Key(Element pattern, float opacity) {}

    @Override
    public Paint createPaint(
            BridgeContext context, Element pattern, Element painted, GraphicsNode node, float opacity) {
        return tiles.computeIfAbsent(
                new Key(pattern, opacity),
                key -> new Tile(
                        extractLocalPatternContent(pattern, context),
                        Integer.parseInt(pattern.getAttribute("width")),
                        opacity));
    }

    private static final class Tile implements Paint {
        private static final RenderingHints UNFILTERED = new RenderingHints(
                RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_NEAREST_NEIGHBOR);

        private final GraphicsNode content;
        private final int side;
        private final float opacity;
        private final Map<Integer, TexturePaint> bySize = new HashMap<>();

        Tile(GraphicsNode content, int side, float opacity) {
            this.content = content;
            this.side = side;
            this.opacity = opacity;
        }

        @Override
        public PaintContext createContext(
                ColorModel model, Rectangle device, Rectangle2D user, AffineTransform transform, RenderingHints hints) {
            int pixels = (int) Math.max(1, Math.round(side * Math.sqrt(Math.abs(transform.getDeterminant()))));
            return bySize.computeIfAbsent(pixels, this::texture)
                    .createContext(model, device, user, transform, UNFILTERED);
        }

        @Override
        public int getTransparency() {
            return opacity < 1 ? TRANSLUCENT : OPAQUE;
        }

        private TexturePaint texture(int pixels) {
            BufferedImage tile = new BufferedImage(pixels, pixels, BufferedImage.TYPE_INT_ARGB);
            Graphics2D pen = GraphicsUtil.createGraphics(tile);
            pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
            pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
            pen.scale((double) pixels / side, (double) pixels / side);
            content.paint(pen);
            pen.setComposite(AlphaComposite.DstIn);
            pen.setColor(new Color(0, 0, 0, opacity));
            pen.fillRect(-1, -1, side + 2, side + 2);
            pen.dispose();
            return new TexturePaint(tile, new Rectangle(0, 0, side, side));
        }
    }
}
