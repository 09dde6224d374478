package herald.remote.board;

import herald.remote.RemoteRefusal;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The behaviour that differs between phpBB, SMF and MyBB. */
abstract sealed class BoardSoftware permits PhpBb, Smf, MyBb {
    /**
     * The waits that a board requires with its default settings.
     *
     * @param formAge the time from fetching a form to sending it
     * @param messages the time between private messages; empty if they count as posts
     */
    record Waits(Duration formAge, Duration posts, Optional<Duration> messages) {}

    /**
     * The result of uploading a picture.
     *
     * @param form the form with which to continue
     * @param id the picture's id, or blank if the board refused it
     * @param complaint the board's reason, if it gave one
     */
    record Upload(BoardForm form, String id, String complaint) {}

    /** The names of the login form's fields. */
    record LoginFields(String user, String password) {}

    final BoardAddresses addresses;
    final BoardSelectors selectors;
    final Waits waits;
    final LoginFields login;
    private final String smallPrint;

    /**
     * Creates the description of one kind of board.
     *
     * @param smallPrint the value of the board's size tag that gives small text
     */
    BoardSoftware(
            BoardAddresses addresses, BoardSelectors selectors, Waits waits, LoginFields login, String smallPrint) {
        this.addresses = addresses;
        this.selectors = selectors;
        this.waits = waits;
        this.login = login;
        this.smallPrint = smallPrint;
    }

    /** Finds out how the board shows times to this member. */
    abstract BoardClock clock(BoardAccount account, BoardPage thread) throws RemoteRefusal;

    /** The Atom feed that has the thread's newest posts, if the board offers one. */
    abstract Optional<String> feed(BoardPage thread, String threadNumber);

    abstract Upload upload(BoardAccount account, BoardForm form, String mark, String name, byte[] picture)
            throws RemoteRefusal;

    /** The markup that shows a picture. {@code later} is the number of pictures that were uploaded after it. */
    abstract String pictureTag(BoardAccount account, String id, String name, int later);

    /** Removes the pictures of the item with that mark from an edit form. */
    abstract BoardForm withoutPictures(BoardAccount account, BoardForm form, String mark) throws RemoteRefusal;

    /** An item's text with its mark. */
    String marked(String text, String mark) {
        return text + "\n\n" + markLine(mark);
    }

    String markLine(String mark) {
        return PostMark.line(mark, smallPrint);
    }

    /** Returns a post's source with the marked item replaced by {@code marked}, or empty if the item cannot be located in it. */
    Optional<String> replaced(String source, String mark, String marked) {
        return Optional.of(marked);
    }

    /** Addresses a message to the member of that name and to nobody else. Returns empty if there is no such member. */
    abstract Optional<BoardForm> addressed(BoardAccount account, BoardForm form, String name) throws RemoteRefusal;

    /** Picks the only member with exactly this name, ignoring case. Boards also suggest names that are merely similar. */
    static <M> Optional<M> exactly(String name, List<M> offered, Function<M, String> nameOf) {
        List<M> same = offered.stream()
                .filter(member -> BoardAccount.isSameName(nameOf.apply(member), name))
                .toList();
        return same.size() == 1 ? Optional.of(same.get(0)) : Optional.empty();
    }
}
