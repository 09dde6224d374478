package herald.game;

import herald.game.report.Report;

/**
 * A step that awaits its answers.
 *
 * @param notices what the players need in order to decide, such as the weather or the battles to be played. It is
 *     published with the step before
 */
public record Opened(Position position, Report notices) {}
