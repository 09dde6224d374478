package herald.game.table;

import herald.game.table.TableSpec.Role;

/** The tables that every rule set shares. A rule set adds its own columns to them by calling {@link TableSpec#with}. */
public final class Common {
    public static final Column SETTING = Column.text("Setting").required();
    public static final Column VALUE = Column.text("Value");
    public static final Column FROM_TURN = Column.number("From turn");
    public static final TableSpec SETTINGS = TableSpec.of("Settings", Role.FIXED, SETTING, VALUE, FROM_TURN);

    public static final Column PLAYER = Column.player("Player");
    public static final Column COLOUR = Column.text("Colour").cosmetic();
    public static final Column HANDLES = Column.text("Handles").cosmetic();
    public static final Column SEND_TO = Column.text("Send to").cosmetic();
    public static final Column HANDED_TO = Column.text("Handed to");

    /**
     * Players is partly fixed and partly position. A position exports {@code Player} and the columns that play changes,
     * such as gold, and the other columns are read from the set-up.
     */
    public static final TableSpec PLAYERS =
            TableSpec.of("Players", Role.FIXED, Column.text("Player").required(), COLOUR, HANDLES, HANDED_TO, SEND_TO);

    public static final Column PLACE = Column.place("Place");
    public static final Column NAME = Column.text("Name").cosmetic();
    public static final Column ALIASES = Column.text("Aliases").cosmetic();
    public static final Column KIND = Column.text("Kind");
    public static final Column X = Column.number("X").cosmetic();
    public static final Column Y = Column.number("Y").cosmetic();
    public static final Column LABEL_NUDGE = Column.text("Label nudge").cosmetic();
    public static final Column MARKER_NUDGE = Column.text("Marker nudge").cosmetic();
    public static final TableSpec PLACES = TableSpec.of(
            "Places",
            Role.FIXED,
            Column.text("Place").required(),
            NAME,
            ALIASES,
            KIND,
            X,
            Y,
            LABEL_NUDGE,
            MARKER_NUDGE);

    public static final Column FROM = Column.place("From").required();
    public static final Column TO = Column.place("To").required();
    public static final TableSpec ROUTES =
            TableSpec.of("Routes", Role.FIXED, FROM, TO).keyedBy(FROM, TO);

    public static final TableSpec HOLDINGS = TableSpec.of("Holdings", Role.POSITION, PLACE.required(), PLAYER);

    public static final Column FORCE = Column.text("Force");
    public static final TableSpec FORCES =
            TableSpec.of("Forces", Role.POSITION, FORCE.required(), PLAYER.required(), PLACE);

    public static final Column WITH = Column.player("With").required();
    public static final Column STATUS = Column.text("Status").required();
    public static final TableSpec RELATIONS = TableSpec.of("Relations", Role.POSITION, PLAYER.required(), WITH, STATUS)
            .keyedBy(PLAYER, WITH);

    public static final Column TURN = Column.number("Turn").required();
    public static final Column STEP = Column.text("Step").required();
    public static final Column TIME = Column.time("Time").required();
    public static final TableSpec DEADLINES =
            TableSpec.of("Deadlines", Role.FIXED, TURN, STEP, TIME).keyedBy(TURN, STEP);

    public static final Column ORDER = Column.text("Order").answer();
    public static final Column RECEIVED = Column.time("Received");
    public static final Column VOID = Column.text("Void");
    public static final Column NOTE = Column.text("Note").cosmetic();

    // Only an imported sheet has these four columns. Forms leave them out, and the rules never see them.
    public static final Column QUESTION = Column.text("Question").exportOnly();
    public static final Column ANSWER = Column.choice("Answer", "use", "skip").exportOnly();
    public static final Column POSSIBLE_TIME = Column.text("Possible time").exportOnly();
    public static final Column SOURCE = Column.text("Source").exportOnly();

    public static final TableSpec ORDERS = TableSpec.of(
            "Orders", Role.STEP, PLAYER, ORDER, QUESTION, ANSWER, RECEIVED, VOID, NOTE, POSSIBLE_TIME, SOURCE);

    public static final Column AFTER = Column.text("After");
    public static final Column RULING = Column.text("Ruling").answer();
    public static final Column REASON = Column.text("Reason");
    public static final Column PRIVATE = Column.yesNo("Private");
    public static final TableSpec RULINGS = TableSpec.of("Rulings", Role.STEP, AFTER, RULING, REASON, PRIVATE);

    public static final Column FOR = Column.text("For");
    public static final TableSpec DICE = TableSpec.of("Dice", Role.STEP, FOR, VALUE.answer(), NOTE);

    private Common() {}
}
