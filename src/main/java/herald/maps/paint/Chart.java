package herald.maps.paint;

import herald.maps.svg.Box;

/** One style of board. It prepares whatever play does not change when it is made, and never changes afterwards. */
interface Chart {
    /** Draws all that lies under the arrows, names and counters. It may leave out what is beyond the view. */
    void paint(Layer layer, Control control, Box view);
}
