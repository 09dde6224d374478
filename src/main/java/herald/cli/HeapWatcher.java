package herald.cli;

import java.time.Duration;

/**
 * Requests a full garbage collection whenever the heap has grown. Java 17's serial collector does this by itself. Java 25's first grows the
 * heap to a quarter of the machine's memory, and has no option to prevent that, so a workbench would fill gigabytes with garbage.
 */
final class HeapWatcher {
    private static final int LAST_JAVA_THAT_COLLECTS = 21;
    private static final Duration INTERVAL = Duration.ofMillis(100);

    private HeapWatcher() {}

    /** Starts watching, but only under a launcher, which selects the serial collector. Other collectors resize the heap constantly. */
    static void start() {
        if (Runtime.version().feature() > LAST_JAVA_THAT_COLLECTS
                && System.getProperty(ClassArchive.PROPERTY) != null) {
            Thread thread = new Thread(HeapWatcher::watch, "heap watcher");
            thread.setDaemon(true);
            thread.start();
        }
    }

    private static void watch() {
        long size = Runtime.getRuntime().totalMemory();
        try {
            while (true) {
                Thread.sleep(INTERVAL.toMillis());
                if (Runtime.getRuntime().totalMemory() > size) {
                    System.gc();
                }
                size = Runtime.getRuntime().totalMemory();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
