package herald.app;

import herald.game.text.Message;
import java.nio.file.Path;
import java.util.List;

/**
 * The result of a simulation.
 *
 * @param played says what was played
 * @param faults each with its cell, seed and step
 */
public record SimulationResult(Message played, List<Message> findings, List<Message> faults, Path page) {}
