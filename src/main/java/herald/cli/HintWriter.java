package herald.cli;

import java.io.FilterWriter;
import java.io.IOException;
import java.io.Writer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes {@code .\herald} in hints and examples, since PowerShell runs nothing from the current folder by its bare name. */
final class HintWriter extends FilterWriter {
    /** Matches the command's name in a hint, which is in quotes, or in an example, which is indented. */
    private static final Pattern COMMAND = Pattern.compile("(?m)(?<=\"|^  )herald(?= [a-z-])");

    HintWriter(Writer out) {
        super(out);
    }

    @Override
    public void write(String text, int start, int length) throws IOException {
        out.write(COMMAND.matcher(text.substring(start, start + length))
                .replaceAll(Matcher.quoteReplacement(".\\herald")));
    }
}
