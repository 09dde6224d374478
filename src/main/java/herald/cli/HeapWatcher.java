package herald.cli;

import java.time.Duration;

/**
 * Asks for a full collection whenever the heap has grown. Java 17's serial collector does so by itself. That of Java 25
 * first grows the heap to a quarter of the machine's memory, and has no option against that, so a workbench
 * would fill gigabytes with garbage.
 */
final class HeapWatcher {
    private static final int LAST_JAVA_THAT_COLLECTS = 21;
    private static final Duration INTERVAL = Duration.ofMillis(100);

    private HeapWatcher() {}

    /** Watches only under a launcher, which chooses the serial collector. Others resize the heap all the time. */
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
