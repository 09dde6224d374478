package herald.remote;

import herald.game.text.PlayerId;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Holds the addresses to which each player's private messages may be sent. */
public final class AddressBook {
    private static final Pattern MAIL = Pattern.compile("[^@\\s<>,;\"]+@[^@\\s<>,;\"]+");

    private final Map<PlayerId, List<String>> handles;
    private final Map<PlayerId, String> chosen;

    /**
     * Creates an address book.
     *
     * @param handles the names that may send each player's orders, in the order in which the moderator listed them
     * @param chosen the addresses that the moderator has set for messages, which override the handles
     */
    public AddressBook(Map<PlayerId, List<String>> handles, Map<PlayerId, String> chosen) {
        this.handles = Map.copyOf(handles);
        this.chosen = Map.copyOf(chosen);
    }

    public static boolean isMailAddress(String handle) {
        return MAIL.matcher(handle).matches();
    }

    /** Addresses the item to its player's first reachable address. Returns empty if he has none. */
    public Optional<AddressedItem> address(PrivateItem item, Predicate<String> reachable) {
        return addressesOf(item.player())
                .filter(reachable)
                .findFirst()
                .map(address -> new AddressedItem(item, address));
    }

    /** A player's own addresses. A proxy may send his orders, but does not get his secrets. */
    public Stream<String> addressesOf(PlayerId player) {
        Stream<String> own = chosen.containsKey(player)
                ? Stream.of(chosen.get(player))
                : handles.getOrDefault(player, List.of()).stream().filter(handle -> isOwn(player, handle));
        return own.map(AddressBook::withoutAt);
    }

    public Set<PlayerId> players() {
        return handles.keySet();
    }

    /** Whether this name or address may send orders for some player. */
    public boolean isKnown(String handle) {
        return Stream.concat(handles.values().stream().flatMap(List::stream), chosen.values().stream())
                .anyMatch(known -> key(known).equals(key(handle)));
    }

    /** Whether the handle is the player's own. If several players list it, it belongs to the only one who lists it first, if any. */
    private boolean isOwn(PlayerId player, String handle) {
        List<PlayerId> listing = handles.keySet().stream()
                .filter(one -> positionOf(one, handle) >= 0)
                .toList();
        return listing.size() == 1
                || listing.stream()
                        .filter(one -> positionOf(one, handle) == 0)
                        .toList()
                        .equals(List.of(player));
    }

    private int positionOf(PlayerId player, String handle) {
        return handles.getOrDefault(player, List.of()).stream()
                .map(AddressBook::key)
                .toList()
                .indexOf(key(handle));
    }

    private static String key(String handle) {
        return Normalizer.normalize(withoutAt(handle), Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }

    private static String withoutAt(String handle) {
        return handle.strip().replaceFirst("^@", "");
    }
}
