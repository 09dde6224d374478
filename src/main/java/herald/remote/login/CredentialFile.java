package herald.remote.login;

import static java.nio.charset.StandardCharsets.UTF_8;

import herald.game.text.Message;
import herald.io.AtomicFile;
import herald.remote.RemoteRefusal;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.AclEntry;
import java.nio.file.attribute.AclEntryFlag;
import java.nio.file.attribute.AclEntryPermission;
import java.nio.file.attribute.AclEntryType;
import java.nio.file.attribute.AclFileAttributeView;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.nio.file.attribute.UserPrincipal;
import java.nio.file.attribute.UserPrincipalNotFoundException;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The credentials file in the moderator's settings folder, which only he can read. */
record CredentialFile(Path folder) {
    Path path() {
        return folder.resolve("credentials.properties");
    }

    Properties read() throws IOException {
        Properties all = new Properties();
        if (Files.isRegularFile(path())) {
            restrict(path());
            try {
                all.load(new StringReader(new String(Files.readAllBytes(path()), UTF_8)));
            } catch (IllegalArgumentException badEscape) {
                throw RemoteRefusal.stop(Message.of("remote.login.damaged").with("file", path().toString()));
            }
        }
        return all;
    }

    /** Updates the file. The folder's permissions are restricted first, so that other users can never read the new file. */
    void change(Consumer<Properties> change) throws IOException {
        synchronized (CredentialFile.class) {
            Properties all = read();
            change.accept(all);
            StringWriter text = new StringWriter();
            all.store(text, "Written by Herald. Keep this file to yourself.");
            restrict(Files.createDirectories(folder));
            AtomicFile.write(path(), text.toString().getBytes(UTF_8));
            restrict(path());
        }
    }

    private static void restrict(Path path) throws IOException {
        boolean isFolder = Files.isDirectory(path);
        PosixFileAttributeView posix = Files.getFileAttributeView(path, PosixFileAttributeView.class);
        AclFileAttributeView acl = Files.getFileAttributeView(path, AclFileAttributeView.class);
        if (posix != null) {
            if (!PosixFilePermissions.toString(posix.readAttributes().permissions())
                    .endsWith("------")) {
                posix.setPermissions(PosixFilePermissions.fromString(isFolder ? "rwx------" : "rw-------"));
            }
        } else if (acl != null) {
            acl.setAcl(Stream.concat(user(path).stream(), Stream.of(acl.getOwner()))
                    .distinct()
                    .map(one -> AclEntry.newBuilder()
                            .setType(AclEntryType.ALLOW)
                            .setPrincipal(one)
                            .setPermissions(AclEntryPermission.values())
                            .setFlags(isFolder ? Set.of(AclEntryFlag.FILE_INHERIT) : Set.of())
                            .build())
                    .toList());
        }
    }

    /** Looks up the current user. The file's owner is not enough: it is the Administrators group if Herald was run as an administrator. */
    private static Optional<UserPrincipal> user(Path path) throws IOException {
        try {
            return Optional.of(path.getFileSystem()
                    .getUserPrincipalLookupService()
                    .lookupPrincipalByName(System.getProperty("user.name")));
        } catch (UserPrincipalNotFoundException knownByAnotherName) {
            return Optional.empty();
        }
    }
}
