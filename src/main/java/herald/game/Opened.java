package herald.game;

import herald.game.report.Report;

/**
 * A step that awaits its answers.
 *
 * @param notices the information that the players need in order to decide, such as the weather or the battles to be played. It is
 *     published with the previous step
 */
public record Opened(Position position, Report notices) {}
