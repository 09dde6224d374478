package herald.game.report;

/** Something that only its audience may see. */
public interface Confided {
    Audience audience();
}
