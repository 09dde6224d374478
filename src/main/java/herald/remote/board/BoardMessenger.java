package herald.remote.board;

import herald.remote.AddressedItem;
import herald.remote.Delivery;
import herald.remote.DeliveryCheck;
import herald.remote.ItemContent;
import herald.remote.PrivateChannel;
import herald.remote.RemoteRefusal;
import java.io.IOException;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Predicate;

/** Sends private messages. It never opens one of the thread's forms. */
final class BoardMessenger implements PrivateChannel {
    private final BoardAccount account;
    private final FormSender sender;

    BoardMessenger(BoardAccount account, FloodWait flood) {
        this.account = account;
        // One player's full inbox does not hold up the others' messages.
        sender = new FormSender(account, flood, RemoteRefusal.Scope.ITEM);
    }

    @Override
    public Delivery send(AddressedItem item) throws IOException {
        String mark = item.content().mark();
        return sender.send(
                () -> write(item),
                answer -> sender.confirms(answer) || isAmongSent(mark)
                        ? Optional.of(Delivery.of("", ""))
                        : Optional.empty());
    }

    private BoardDraft write(AddressedItem item) throws RemoteRefusal {
        BoardSoftware software = account.software();
        ItemContent content = item.content();
        BoardForm blank = account.formOn(account.open(software.addresses.compose()));
        BoardForm addressed = software.addressed(account, blank, item.address())
                .orElseThrow(() ->
                        RemoteRefusal.ofItem(account.session().say("no-member").with("name", item.address())));
        return BoardDraft.of(account, addressed, content).under(PostMark.subject(content.subject(), content.mark()));
    }

    @Override
    public DeliveryCheck find(AddressedItem item, Instant tried) throws IOException {
        return sender.look(
                tried,
                () -> isAmongSent(item.content().mark()) ? new DeliveryCheck.Arrived(Delivery.of("", "")) : notFound());
    }

    /** The result for a message that is not in the sent folders. If the folders are full it is uncertain: MyBB then keeps no copy. */
    private DeliveryCheck notFound() throws RemoteRefusal {
        return account.open(account.addresses().inbox()).has(account.selectors().fullInbox())
                ? new DeliveryCheck.CannotTell(account.session().say("no-copy"))
                : new DeliveryCheck.Missing();
    }

    private boolean isAmongSent(String mark) throws IOException {
        Predicate<ListedMessage> marked =
                message -> message.subject().contains(PostMark.inSubject(mark).strip());
        for (String folder : account.addresses().sent()) {
            if (new MessageFolders(account)
                    .list(account.open(folder), marked).stream().anyMatch(marked)) {
                return true;
            }
        }
        return false;
    }
}
