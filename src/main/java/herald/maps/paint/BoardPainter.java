package herald.maps.paint;

import herald.maps.svg.Box;

/** Paints one style of board. An implementation prepares the static parts in its constructor, and is then immutable. */
interface BoardPainter {
    /** Draws everything under the arrows, names and counters. It may leave out what is beyond the view. */
    void paint(Layer layer, HoldingPainter holdings, Box view);
}
