package herald.remote.upload;

import herald.game.text.Message;
import herald.remote.Origin;
import herald.remote.RemoteRefusal;
import java.net.URI;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** The folder that an address names on a server, and the folders within it that are known to exist. */
final class RemoteFolder {
    private final String root;
    private final Origin server;
    private final Set<String> made = new HashSet<>();

    /** Reads the folder from an address. An empty path, or one that begins with {@code /~/}, is relative to the account's home folder. */
    RemoteFolder(URI address) {
        root = address.getPath().replaceFirst("^/~(/|$)", "").replaceFirst("(?<=[^/])$", "/");
        server = Origin.of(address);
    }

    String resolve(String path) {
        return root + path;
    }

    /** The file's parent folders that no earlier call has returned, outermost first. */
    List<String> newParentsOf(String path) {
        String full = resolve(path);
        return IntStream.range(1, full.length())
                .filter(at -> full.charAt(at) == '/')
                .mapToObj(at -> full.substring(0, at))
                .filter(made::add)
                .toList();
    }

    RemoteRefusal refusal(String key, String path) {
        return RemoteRefusal.stop(
                Message.of("remote.upload." + key).with("host", server.shown()).with("file", resolve(path)));
    }
}
