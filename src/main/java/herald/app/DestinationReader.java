package herald.app;

import herald.game.Setup;
import herald.game.board.Roster;
import herald.game.table.Cell;
import herald.game.table.Column;
import herald.game.table.Common;
import herald.game.table.Faults;
import herald.game.table.Row;
import herald.game.table.Settings;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.publish.markup.Profile;
import herald.remote.AddressBook;
import herald.remote.Origin;
import herald.remote.discord.DiscordAddress;
import herald.remote.login.Keyring;
import herald.remote.mail.MailAccount;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.io.function.IOFunction;

/** Reads the settings for posting and collecting. A fault never quotes its cell, which may hold a password by mistake. */
final class DestinationReader {
    private static final Pattern SCHEME = Pattern.compile("(?i)[a-z]{2,}://.*");
    private static final Pattern OTHER_PROGRAMS_ADDRESS = Pattern.compile("[^/\\\\]{2,}:.*|(?i)(s?ftp|www)\\..*");

    private final OpenCampaign open;
    private final Setup setup;
    private final Faults faults;

    private DestinationReader(OpenCampaign open, Faults faults) {
        this.open = open;
        setup = open.campaign().setups().in(open.campaign().turn(open.ledger()));
        this.faults = faults;
    }

    /** Does the work unless the settings have faults. */
    static <T> Reply<T> ifSound(OpenCampaign open, IOFunction<Destinations, Reply<T>> work) throws IOException {
        Destinations where = new DestinationReader(open, open.faults()).read();
        return open.faults().any() ? open.faulty() : work.apply(where);
    }

    /** Returns the destinations, or empty if the settings have faults. The faults are not reported. */
    static Optional<Destinations> sound(OpenCampaign open) throws IOException {
        Faults faults = new Faults();
        Destinations where = new DestinationReader(open, faults).read();
        return faults.any() ? Optional.empty() : Optional.of(where);
    }

    private Destinations read() throws IOException {
        String engine = Profile.ofForum(setup.setting(Settings.FORUM), open.templates(), faults)
                .engine();
        Path campaign = open.root().toRealPath();
        Optional<Cell> upload = setup.setting(Settings.UPLOAD_TO).filled();
        Map<PlayerId, List<String>> handles = column(Common.HANDLES);
        Map<PlayerId, String> chosen = new HashMap<>();
        column(Common.SEND_TO)
                .forEach((player, names) -> names.stream().findFirst().ifPresent(name -> chosen.put(player, name)));
        return new Destinations(
                campaign,
                engine,
                setup.setting(Settings.THREAD_URL).filled().flatMap(cell -> thread(cell, engine)),
                setup.setting(Settings.WIKI_URL).filled().flatMap(this::wiki),
                setup.setting(Settings.MAIL_ACCOUNT).filled().flatMap(this::mail),
                upload.filter(DestinationReader::hasScheme)
                        .flatMap(cell -> address(cell, cell.text(), "upload", "sftp", "ftps")),
                upload.filter(cell -> !hasScheme(cell)).flatMap(cell -> folder(cell, campaign)),
                new AddressBook(handles, chosen),
                handles.values().stream()
                        .flatMap(List::stream)
                        .filter(handle -> !AddressBook.isMailAddress(handle))
                        .map(handle -> handle.replaceFirst("^@", ""))
                        .distinct()
                        .toList());
    }

    private Map<PlayerId, List<String>> column(Column column) {
        Roster roster = open.campaign()
                .umpire()
                .referee(open.campaign().turn(open.ledger()))
                .roster();
        Map<PlayerId, List<String>> lists = new LinkedHashMap<>();
        for (Row row : setup.rows(Common.PLAYERS)) {
            roster.names()
                    .lookUp(row.text(Common.PLAYER))
                    .ifPresent(player -> lists.put(
                            player,
                            row.cell(column).list().stream().map(Cell::text).toList()));
        }
        return lists;
    }

    private Optional<URI> thread(Cell cell, String engine) {
        return web(cell).flatMap(address -> {
            if (address.getPath().contains("/webhooks/")) {
                return fault(cell, "secret");
            }
            boolean onDiscord = Keyring.isDiscord(Origin.of(address));
            boolean fits = engine.equals("discord")
                    ? DiscordAddress.isChannelLink(address)
                            && (onDiscord || Origin.of(address).isLoopback())
                    : !onDiscord;
            return fits ? Optional.of(address) : fault(cell, "discord-link");
        });
    }

    private Optional<URI> wiki(Cell cell) {
        boolean mediaWiki = setup.setting(Settings.WIKI)
                .choice(Settings.WIKI.choices(), faults)
                .equals("mediawiki");
        return mediaWiki ? web(cell) : fault(cell, "not-mediawiki");
    }

    private Optional<URI> web(Cell cell) {
        return address(cell, cell.text().replaceFirst("#.*", ""), "web", "https", "http")
                .flatMap(address -> {
                    if (address.getUserInfo() != null) {
                        return fault(cell, "secret");
                    }
                    return Origin.of(address).isSafeForWeb() ? Optional.of(address) : fault(cell, "plain-http");
                });
    }

    private Optional<MailAccount> mail(Cell cell) {
        if (!AddressBook.isMailAddress(cell.text()) || cell.text().contains(":")) {
            return fault(cell, "mail");
        }
        Optional<Origin> imap = mailServer(Settings.IMAP_SERVER, "imap", 993, cell);
        Optional<Origin> smtp = mailServer(Settings.SMTP_SERVER, "smtp", 465, cell);
        return imap.flatMap(in -> smtp.map(out -> new MailAccount(
                cell.text(), in, out, setup.setting(Settings.MAIL_FOLDER).text())));
    }

    /**
     * Reads a mail server's address. A blank setting is derived from the account, as in {@code imap.gmail.com}. The port decides whether
     * the connection uses TLS from the start.
     */
    private Optional<Origin> mailServer(Column setting, String protocol, int tlsPort, Cell account) {
        Cell cell = setup.setting(setting).filled().orElse(account);
        String text = cell.equals(account) ? account.text().replaceFirst(".*@", protocol + ".") : cell.text();
        boolean tlsFirst = text.endsWith(":" + tlsPort) || (protocol.equals("imap") && !text.matches(".*:\\d+"));
        String full = SCHEME.matcher(text).matches() ? text : protocol + (tlsFirst ? "s://" : "://") + text;
        return address(cell, full, "mail-server", protocol, protocol + "s").map(Origin::of);
    }

    private Optional<Path> folder(Cell cell, Path campaign) {
        try {
            Path folder = campaign.resolve(cell.text()).normalize();
            if (OTHER_PROGRAMS_ADDRESS.matcher(cell.text()).matches()) {
                return fault(cell, "upload");
            }
            return folder.startsWith(campaign) || campaign.startsWith(folder)
                    ? fault(cell, "own-folder")
                    : Optional.of(folder);
        } catch (InvalidPathException noPath) {
            return fault(cell, "upload");
        }
    }

    private Optional<URI> address(Cell cell, String text, String key, String... schemes) {
        try {
            // A login name is often a mail address, so only the last @ separates it from the host.
            URI address = new URI(text.replace(" ", "%20").replaceFirst("^(\\w+://[^/@]*)@(?=[^/]*@)", "$1%40"));
            Origin server = Origin.of(address);
            if (address.getUserInfo() != null && address.getUserInfo().contains(":")) {
                return fault(cell, "secret");
            }
            boolean sound = List.of(schemes).contains(server.scheme())
                    && !server.host().isEmpty()
                    && server.port() <= 0xffff
                    && (address.getAuthority() + address.getPath()).chars().noneMatch(Character::isISOControl);
            return sound ? Optional.of(address) : fault(cell, key);
        } catch (URISyntaxException noAddress) {
            return fault(cell, key);
        }
    }

    private static boolean hasScheme(Cell cell) {
        return SCHEME.matcher(cell.text()).matches();
    }

    private <T> Optional<T> fault(Cell cell, String key) {
        faults.add(cell.at(), Message.of("remote.setting." + key));
        return Optional.empty();
    }
}
