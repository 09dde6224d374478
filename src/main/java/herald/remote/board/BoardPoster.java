package herald.remote.board;

import herald.game.text.Message;
import herald.remote.Delivery;
import herald.remote.DeliveryCheck;
import herald.remote.ItemContent;
import herald.remote.PublicChannel;
import herald.remote.PublicItem;
import herald.remote.RemoteRefusal;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Posts in the campaign's thread, and reads each post back. */
final class BoardPoster implements PublicChannel {
    private final BoardAccount account;
    private final BoardThread thread;
    private final BoardAddresses addresses;
    private final FormSender replies;
    private final FormSender edits;

    BoardPoster(BoardAccount account, BoardThread thread, FloodWait flood) {
        this.account = account;
        this.thread = thread;
        addresses = account.addresses();
        // A refused post stops the later ones too, so that the thread keeps its order.
        replies = new FormSender(account, flood, RemoteRefusal.Scope.SERVER);
        edits = new FormSender(account, new FloodWait(account.session(), Duration.ZERO), RemoteRefusal.Scope.ITEM);
    }

    @Override
    public Delivery post(PublicItem item) throws IOException {
        ItemContent content = item.content();
        return replies.send(
                () -> BoardDraft.of(account, replyForm(), content).under(PostMark.subject(content.subject())),
                answer -> {
                    Optional<ShownMessage> post = thread.marked(content.mark()).filter(account::isOwn);
                    return post.isPresent() || replies.confirms(answer)
                            ? Optional.of(delivery(post))
                            : Optional.empty();
                });
    }

    /**
     * Fetches the reply form. The fields that name the last post are removed, so that the board does not ask for confirmation when someone
     * else has just posted.
     */
    private BoardForm replyForm() throws RemoteRefusal {
        BoardPage page = account.open(thread.address(addresses.reply(), ""));
        if (account.messageForm(page).isEmpty() && !account.complaint(page).isEmpty()) {
            throw RemoteRefusal.stop(account.session().say("cannot-reply").with("words", account.complaint(page)));
        }
        return account.formOn(page).without("topic_cur_post_id").without("last_msg");
    }

    @Override
    public Delivery edit(Delivery earlier, PublicItem item) throws IOException {
        ItemContent content = item.content();
        Optional<ShownMessage> post = thread.ownPost(content.mark(), earlier.id());
        if (post.isEmpty()) {
            throw earlier.id().isEmpty() || mayHidePosts()
                    ? RemoteRefusal.ofItem(account.session().say("edit-held"))
                    : new RemoteRefusal(
                            RemoteRefusal.Scope.POST_GONE, account.session().say("post-gone"));
        }
        String number = post.get().number();
        return edits.send(
                () -> edited(number, content),
                answer -> edits.confirms(answer)
                        ? Optional.of(delivery(thread.ownPost(content.mark(), number)))
                        : Optional.empty());
    }

    private BoardDraft edited(String number, ItemContent content) throws RemoteRefusal {
        BoardPage page = account.open(thread.address(addresses.edit(), number));
        if (account.messageForm(page).isEmpty() && !account.complaint(page).isEmpty()) {
            throw RemoteRefusal.ofItem(account.session().say("cannot-edit").with("words", account.complaint(page)));
        }
        BoardSoftware software = account.software();
        BoardForm form = account.formOn(page);
        String source = form.value("message");
        if (software.replaced(source, content.mark(), "").isEmpty()) {
            throw RemoteRefusal.ofItem(account.session().say("changed-by-hand"));
        }
        BoardDraft draft = BoardDraft.of(account, software.withoutPictures(account, form, content.mark()), content);
        return draft.saying(
                software.replaced(source, content.mark(), draft.text()).orElseThrow());
    }

    @Override
    public DeliveryCheck find(PublicItem item, Instant tried) throws IOException {
        String mark = item.content().mark();
        return replies.look(tried, () -> {
            Optional<ShownMessage> post = thread.marked(mark);
            if (post.isEmpty()) {
                return mayHidePosts()
                        ? new DeliveryCheck.CannotTell(account.session().say("may-be-held"))
                        : new DeliveryCheck.Missing();
            }
            return account.isOwn(post.get())
                    ? new DeliveryCheck.Arrived(delivery(post))
                    : new DeliveryCheck.CannotTell(account.session()
                            .say("marked-by-other")
                            .with("author", post.get().author()));
        });
    }

    /** Whether new posts may be hidden. MyBB hides a post that awaits approval even from its author, but warns of it in the reply form. */
    private boolean mayHidePosts() throws RemoteRefusal {
        String warning = account.selectors().approval();
        return !warning.equals(BoardSelectors.NONE)
                && account.open(thread.address(addresses.reply(), "")).has(warning);
    }

    /** Builds the delivery record. {@code post} is empty if the board accepted the post but does not show it. */
    private Delivery delivery(Optional<ShownMessage> post) throws RemoteRefusal {
        List<Message> held = List.of(account.session().say("held"));
        if (post.isEmpty()) {
            return new Delivery("", "", held);
        }
        String number = post.get().number();
        return new Delivery(
                number, thread.address(addresses.post(), number), post.get().held() ? held : List.of());
    }
}
