package herald.cli;

/** What a command does, once picocli has filled in its options. */
interface Action {
    Exit run(Terminal terminal, Home home) throws IOException;
}
