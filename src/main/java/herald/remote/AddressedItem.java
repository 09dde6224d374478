package herald.remote;

/** An item together with its player's address. Only the {@link AddressBook} creates one. */
public final class AddressedItem {
    private final PrivateItem item;
    private final String address;

    AddressedItem(PrivateItem item, String address) {
        this.item = item;
        this.address = address;
    }

    /** The player's exact name on the forum, or his mail address. */
    public String address() {
        return address;
    }

    public ItemContent content() {
        return item.content();
    }
}
