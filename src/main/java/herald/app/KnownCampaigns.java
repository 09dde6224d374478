package herald.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import herald.campaign.CampaignFolder;
import herald.io.AtomicFile;
import herald.publish.output.FileNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The campaigns that the moderator has worked on, and those in the folder {@code input} beside the launcher. */
public record KnownCampaigns(Installation installation) {
    private static final int MOST_REMEMBERED = 50;

    /** Finds the campaign for a typed or dropped path, which may be the campaign's folder or a file in it. */
    public static Optional<Path> at(String typed) {
        return path(typed).filter(Files::exists).stream()
                .flatMap(path -> Stream.iterate(path.toAbsolutePath().normalize(), Objects::nonNull, Path::getParent)
                        .limit(3))
                .filter(CampaignFolder::isCampaign)
                .findFirst();
    }

    /** Reads a path, without the quotation marks that Windows puts round one that is copied. */
    public static Optional<Path> path(String typed) {
        try {
            return typed.isBlank()
                    ? Optional.empty()
                    : Optional.of(Path.of(typed.strip().replaceFirst("^([\"'])(.*)\\1$", "$2")));
        } catch (InvalidPathException notAPath) {
            return Optional.empty();
        }
    }

    /** Where a new campaign goes unless the moderator names another place. */
    public Path usualFolder() {
        return installation.folder().resolve("input").toAbsolutePath().normalize();
    }

    /** Returns a path in {@link #usualFolder} that is named after the title, with a number added if that name is taken. */
    public Path freeFolder(String title) throws IOException {
        String name = FileNames.slug(title.isBlank() ? "campaign" : title);
        Set<Path> taken = all().stream().map(Path::getFileName).collect(Collectors.toSet());
        return Stream.iterate(1, number -> number + 1)
                .map(number -> usualFolder().resolve(number == 1 ? name : name + "-" + number))
                .filter(folder -> !Files.exists(folder) && !taken.contains(folder.getFileName()))
                .findFirst()
                .orElseThrow();
    }

    /** Lists the campaigns that still exist, the one last remembered first. */
    public List<Path> all() throws IOException {
        List<Path> roots = new ArrayList<>(recent());
        if (Files.isDirectory(usualFolder())) {
            try (Stream<Path> entries = Files.list(usualFolder())) {
                entries.sorted().forEach(roots::add);
            }
        }
        return roots.stream().distinct().filter(CampaignFolder::isCampaign).toList();
    }

    public void remember(Path campaign) throws IOException {
        String lines = Stream.concat(Stream.of(campaign), recent().stream())
                .distinct()
                .limit(MOST_REMEMBERED)
                .map(root -> root + "\n")
                .collect(Collectors.joining());
        AtomicFile.write(installation.recent(), lines.getBytes(UTF_8));
    }

    private List<Path> recent() throws IOException {
        return Files.isRegularFile(installation.recent())
                ? new String(Files.readAllBytes(installation.recent()), UTF_8)
                        .lines()
                        .flatMap(line -> path(line).stream())
                        .toList()
                : List.of();
    }
}
