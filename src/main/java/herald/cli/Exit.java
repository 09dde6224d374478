package herald.cli;

/** How a command ended. Scripts depend on the codes. */
enum Exit {
    DONE(0),
    FAULTS(1),
    USAGE(2),
    HISTORY_CHANGED(3);

    final int code;

    Exit(int code) {
        this.code = code;
    }
}
