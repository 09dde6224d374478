package herald.publish.site;

import herald.engine.history.Chronicle;
import herald.game.StepSpec;
import herald.game.table.Column;
import herald.game.text.Narrator;
import herald.publish.context.PublicContext;
import herald.publish.page.Addresses;
import java.util.List;
import java.util.stream.Stream;

/** The archive's main pages. */
enum SiteMenu {
    TURNS("turns.html"),
    MAP("map.html"),
    POSITION("position.html"),
    PLAYERS("players/index.html"),
    FORCES("forces/index.html"),
    PLACES("places/index.html"),
    BATTLES("battles.html"),
    CHARTS("charts.html"),
    RULES(Addresses.RULES),
    DICE(Addresses.DICE),
    SEARCH("search.html");

    private final String address;

    SiteMenu(String address) {
        this.address = address;
    }

    /** Lists the pages that are useful for this kind of game, judging by its starting position. */
    static List<ArchiveLink> of(PublicContext context) {
        return Stream.of(values())
                .filter(page -> page.isInMenu(context))
                .map(page -> page.link(context.narrator()))
                .toList();
    }

    String address() {
        return address;
    }

    ArchiveLink link(Narrator narrator) {
        return new ArchiveLink(narrator.say("site.menu." + Column.spell(this)), address);
    }

    boolean isInMenu(PublicContext context) {
        Chronicle chronicle = context.chronicle();
        return switch (this) {
            case MAP -> !context.catalogue().start().isEmpty();
            case FORCES -> chronicle.start().scene().markers().stream().anyMatch(marker -> marker.force() != null);
            case BATTLES -> !chronicle.info().rules().steps().stream().allMatch(StepSpec::takesOrders);
            case DICE -> context.campaign().dice();
            case PLACES -> !chronicle.info().board().places().isEmpty();
            case TURNS, POSITION, PLAYERS, CHARTS, RULES, SEARCH -> true;
        };
    }
}
