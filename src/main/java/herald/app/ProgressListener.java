package herald.app;

import herald.game.text.Message;
import java.time.Duration;

/** Receives progress reports during a long call. Its methods may be called from several threads. */
public interface ProgressListener {
    ProgressListener NONE = new ProgressListener() {};

    /** Another run holds the campaign's lock, and this call waits for it. */
    default void waitingForAnotherRun() {}

    /** Reports how many of the maps and pages have been written. */
    default void outputMade(int done, int total) {}

    /** Reports how many of a simulation's campaigns have been played. */
    default void campaignsPlayed(int done, int total) {}

    /** Reports that Herald is waiting for the given time at a server's request. */
    default void waitingForServer(String host, Duration time) {}

    /** Reports that an item has arrived, with a line that describes it. */
    default void sent(Message line) {}
}
