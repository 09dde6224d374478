package herald.publish.output;

/** Is told how the slow part of a run, drawing the maps, is getting on. Calls come one at a time, from any thread. */
@FunctionalInterface
public interface Progress {
    Progress UNWATCHED = (done, total) -> {};

    void made(int done, int total);
}
