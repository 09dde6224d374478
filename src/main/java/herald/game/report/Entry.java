package herald.game.report;

/** An item in a section of a report. */
public sealed interface Entry extends Confided permits Event, Verdict, Tabulation, Battle {}
