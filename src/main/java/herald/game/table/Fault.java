package herald.game.table;

import herald.game.text.Message;

/** Something wrong or doubtful in the input. The message gives the cause and what to do about it. */
public record Fault(Location at, Message cause) {}
