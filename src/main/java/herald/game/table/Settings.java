package herald.game.table;

import java.util.List;

/** The settings that every rule set shares. */
public final class Settings {
    /** Which of two orders that exclude each other is obeyed. */
    public enum SecondOrder {
        LAST_COUNTS,
        FIRST_COUNTS,
        BOTH_VOID
    }

    public enum LateOrders {
        ACCEPT,
        VOID
    }

    /** Whether a player's later message amends or replaces his earlier ones, when messages are imported. */
    public enum LaterMessage {
        AMENDS,
        REPLACES
    }

    public static final Column TITLE = Column.text("Title").cosmetic();
    public static final Column DESCRIPTION = Column.text("Description").cosmetic();
    public static final Column RULES = Column.text("Rules").required();
    public static final Column FORUM = Column.text("Forum").orElse("phpbb").cosmetic();
    public static final Column WIKI = Column.choice("Wiki", "mediawiki", "dokuwiki", "none")
            .orElse("mediawiki")
            .cosmetic();
    public static final Column SITE_URL = Column.text("Site URL").cosmetic();
    public static final Column THREAD_URL = Column.text("Thread URL").cosmetic();
    public static final Column WIKI_URL = Column.text("Wiki URL").cosmetic();
    public static final Column UPLOAD_TO = Column.text("Upload to").cosmetic();
    public static final Column MAIL_ACCOUNT = Column.text("Mail account").cosmetic();
    public static final Column IMAP_SERVER = Column.text("IMAP server").cosmetic();
    public static final Column SMTP_SERVER = Column.text("SMTP server").cosmetic();
    public static final Column MAIL_FOLDER = Column.text("Mail folder").cosmetic();
    public static final Column TIME_ZONE = Column.text("Time zone").orElse("UTC");
    public static final Column FORUM_TIME_ZONE = Column.text("Forum time zone").cosmetic();
    public static final Column DATE_ORDER = Column.choice("Date order", "day first", "month first");
    public static final Column SCHEDULE = Column.text("Schedule").cosmetic();
    public static final Column FIRST_TURN = Column.number("First turn", 1);
    public static final Column FIRST_STEP = Column.text("First step");
    public static final Column SECOND_ORDER = Column.choice("Second order", SecondOrder.LAST_COUNTS);
    public static final Column LATE_ORDERS = Column.choice("Late orders", LateOrders.ACCEPT);
    public static final Column LATER_MESSAGE =
            Column.choice("Later message", LaterMessage.AMENDS).cosmetic();

    /**
     * The setting is cosmetic because a step keeps what it announced when it opened, whatever the setting says later.
     */
    public static final Column SALT = Column.text("Salt").cosmetic();

    public static final Column MAP_FORMATS =
            Column.text("Map formats").orElse("svg, png").cosmetic();
    public static final Column MAP_STYLE =
            Column.choice("Map style", "areas", "points").cosmetic();
    public static final Column MAP_NAMES =
            Column.yesNo("Map names").orElse("yes").cosmetic();
    public static final Column MAP_COLOURS =
            Column.choice("Map colours", "keep", "replace").cosmetic();
    public static final Column MAP_LINKS =
            Column.yesNo("Map links").orElse("yes").cosmetic();
    public static final Column MAP_CENTRES =
            Column.yesNo("Map centres").orElse("yes").cosmetic();
    public static final Column COASTLINE = Column.text("Coastline").cosmetic();
    public static final Column CLOSE_UPS = Column.text("Close-ups").cosmetic();

    public static final List<Column> ALL = List.of(
            TITLE,
            DESCRIPTION,
            RULES,
            FORUM,
            WIKI,
            SITE_URL,
            TIME_ZONE,
            FORUM_TIME_ZONE,
            DATE_ORDER,
            SCHEDULE,
            FIRST_TURN,
            FIRST_STEP,
            SECOND_ORDER,
            LATE_ORDERS,
            LATER_MESSAGE,
            SALT,
            MAP_FORMATS,
            MAP_STYLE,
            MAP_NAMES,
            MAP_COLOURS,
            MAP_LINKS,
            MAP_CENTRES,
            COASTLINE,
            CLOSE_UPS,
            THREAD_URL,
            WIKI_URL,
            UPLOAD_TO,
            MAIL_ACCOUNT,
            IMAP_SERVER,
            SMTP_SERVER,
            MAIL_FOLDER);

    private Settings() {}
}
