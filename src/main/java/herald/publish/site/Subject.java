package herald.publish.site;

import herald.game.text.ForceId;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.text.Value;
import herald.publish.page.ReportFormatter;

/**
 * A player, place or force that has a page in the archive. Two spellings of one name are the same subject.
 *
 * @param folder {@code players}, {@code places} or {@code forces}
 */
record Subject(String folder, String slug) {
    static Subject of(Value named, ReportFormatter formatter) {
        if (named instanceof PlayerId player) {
            return new Subject("players", formatter.slug(player.name()));
        }
        if (named instanceof PlaceId place) {
            return new Subject("places", formatter.slug(place.code()));
        }
        return new Subject("forces", formatter.slug(((ForceId) named).name()));
    }

    String address() {
        return folder + "/" + slug + ".html";
    }

    /**
     * Returns the page for an earlier range of turns. No slug has a dot in it, so no other subject has this address.
     */
    String address(int firstTurn) {
        return folder + "/" + slug + "." + TurnRange.slug(firstTurn) + ".html";
    }
}
