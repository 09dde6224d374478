package herald.publish.site;

import herald.game.history.ClosedStep;
import herald.publish.page.Addresses;
import herald.publish.page.Teller;

/**
 * A link within the archive.
 *
 * @param address from the archive's top folder; blank for a step that has no page
 */
record Waypoint(String title, String address) {
    static Waypoint to(ClosedStep step, Teller teller) {
        return new Waypoint(teller.plain(step.opening().title()), step.uneventful() ? "" : Addresses.of(step.step()));
    }
}
