package herald.inbox;

import herald.game.battle.ResultLine;
import herald.game.order.Likeness;
import herald.game.text.PlayerId;
import herald.game.text.Spelling;
import herald.inbox.InboundMessage.Kind;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the lines of a message that say who speaks next, or for which step the lines below are meant. */
record HeadingReader(ImportContext context, OrderLikeness likeness) {
    /** The name at the head of a chat message, with the time that some programs put before or after it. */
    private static final Pattern SPEAKER = Pattern.compile(
            "(?:\\[(?<bracketed>[^\\]]{4,40})] ?|(?<dashed>[\\d/.]{6,10},? [\\d:]{4,8}(?: ?[APap][Mm])?) - )?"
                    + "<?(?<name>[^:<>]{1,80})(?!(?<=\\d):\\d\\d)[:>] ?(?<rest>.*)");

    private static final String CHAT_TIME =
            "(?:(?:Today|Yesterday)(?: at|,)? |[\\d/.-]{6,10},? )?\\d\\d?:\\d\\d(?::\\d\\d)?(?: ?[APap][Mm])?";

    /** A name and a time on a line of their own, as Discord, Telegram and Slack copy them. */
    private static final Pattern CHAT_HEADING =
            Pattern.compile("(.{1,80}?)(?: [—–] (?=.{0,30}\\d:\\d\\d.{0,4}$)|,? \\[?(?=" + CHAT_TIME + "]?$))(.+?)]?");

    private static final Pattern TIME_ALONE = Pattern.compile("(?:[—–] ?)?\\[?(" + CHAT_TIME + ")]?");
    private static final Pattern ABOUT_A_STEP = Pattern.compile("orders?|turn|moves?|retreats?|builds?|\\d{4}");
    private static final Pattern NOT_FOR_NOW = Pattern.compile(
            "(?i)[^:]{0,200}\\b(if|unless|next|later|(last|previous) (turn|year|step)|maybe|plan|ideas?|old|example|favou?rite)\\b[^:]*:");
    private static final Pattern TURN = Pattern.compile("(?i)\\bturn (\\d{1,3})\\b");
    private static final Set<String> SEASONS = Set.of("spring", "fall", "winter");
    private static final Pattern NAME = Pattern.compile("[\\p{L}\\d_.]{2,30}(?<![.])");
    private static final Pattern DATE = Pattern.compile("\\d[/.-]\\d+[/.-]\\d|\\d{4}");

    /** The player whom the following lines belong to, and the time that a pasted chat shows above them. */
    record Speaker(@Nullable PlayerId player, String time) {}

    /** A line that says who speaks next. The speaker's player is null for a stranger in a chat. */
    record Heading(Speaker speaker, String rest) {}

    Optional<Heading> read(String text, Kind kind, Speaker current) {
        Matcher chat = CHAT_HEADING.matcher(text);
        // A sentence or an order may end in a time too, so the text before the time must look like a name.
        boolean timed = kind == Kind.PASTED && chat.matches() && !chat.group(1).contains(":") && isName(chat.group(1));
        Optional<PlayerId> alone = context.handles().heading(timed ? chat.group(1) : text);
        if (alone.isPresent() || timed) {
            return Optional.of(new Heading(new Speaker(alone.orElse(null), timed ? chatTime(chat.group(2)) : ""), ""));
        }
        Matcher named = SPEAKER.matcher(text);
        return (text.contains(":") || text.contains(">")) && named.matches() && !ResultLine.opens(text)
                ? beforeColon(named, kind, current)
                : Optional.empty();
    }

    private Optional<Heading> beforeColon(Matcher named, Kind kind, Speaker current) {
        boolean pasted = kind == Kind.PASTED;
        String text = named.group();
        String name = named.group("name");
        String rest = named.group("rest");
        PlayerId speaker = current.player();
        Optional<PlayerId> player = context.handles().heading(name);
        String time = Objects.requireNonNullElse(
                named.group("bracketed"), Objects.requireNonNullElse(named.group("dashed"), ""));
        if (pasted && time.contains(":")) {
            return Optional.of(new Heading(new Speaker(player.orElse(null), chatTime(time)), rest));
        }
        if (player.isEmpty() && isAboutTheStep(name)) {
            return likeness.of(name, speaker) == Likeness.CHATTER && !readsOnlyWhole(text, rest, speaker)
                    ? Optional.of(new Heading(current, rest))
                    : Optional.empty();
        }
        // In a paste, lines under an unknown name must not be given to the player above.
        boolean stranger = kind != Kind.SIGNED
                && (Spelling.words(name).size() <= 3 || name.startsWith("+"))
                && !readsOnlyWhole(text, rest, speaker)
                && !opensWithLeadIn(text, speaker)
                && !rest.startsWith("/");
        return player.isPresent() || stranger
                ? Optional.of(new Heading(new Speaker(player.orElse(null), pasted ? chatTime(time) : ""), rest))
                : Optional.empty();
    }

    /** Whether the line is an order only with the words before its colon, as in "A Par - Bur (retreat: Gas)". */
    private boolean readsOnlyWhole(String text, String afterColon, @Nullable PlayerId speaker) {
        return likeness.of(text, speaker) == Likeness.ORDER && likeness.of(afterColon, speaker) != Likeness.ORDER;
    }

    private boolean isAboutTheStep(String heading) {
        return !heading.startsWith("+")
                && Spelling.words(heading).stream()
                        .anyMatch(word -> ABOUT_A_STEP.matcher(word).matches()
                                || heading.matches("\\d+")
                                || Spelling.words(context.step().name()).contains(word));
    }

    /** Whether a single word may be a stranger's name, in a chat that shows each name alone on a line. */
    boolean mayBeBareName(String text, @Nullable PlayerId speaker) {
        return NAME.matcher(text).matches() && likeness.of(text, speaker) == Likeness.CHATTER;
    }

    /** Whether a heading such as "Next turn:" puts the lines under it in doubt. */
    boolean isNotForNow(String text) {
        String heading = text.split(":", 2)[0];
        return text.contains(":")
                && (NOT_FOR_NOW.matcher(text).lookingAt() || namesAnotherStep(heading))
                && context.handles().heading(heading).isEmpty();
    }

    /** Joins a name and the time on the line below it into one heading. */
    Optional<String> joinedWithTime(String name, String below) {
        Matcher time = TIME_ALONE.matcher(below);
        return time.matches() && isName(name) ? Optional.of(name + " — " + time.group(1)) : Optional.empty();
    }

    /** Whether a heading such as "Fall orders" or "Turn 4" is for a step other than the open one. */
    private boolean namesAnotherStep(String heading) {
        Matcher turn = TURN.matcher(heading);
        List<String> open = Spelling.words(context.step().name());
        List<String> seasons = Spelling.words(heading).stream()
                .map(word -> word.equals("autumn") ? "fall" : word)
                .filter(SEASONS::contains)
                .toList();
        return (turn.find() && Integer.parseInt(turn.group(1)) != context.step().turn())
                || (!seasons.isEmpty()
                        && open.stream().anyMatch(SEASONS::contains)
                        && seasons.stream().noneMatch(open::contains));
    }

    private boolean isName(String text) {
        return context.handles().heading(text).isPresent()
                || (Spelling.words(text).size() <= 4 && likeness.of(text, null) == Likeness.CHATTER);
    }

    private static String chatTime(String time) {
        if (DATE.matcher(time).find()) {
            return time;
        }
        return time.contains(":") ? InboundMessage.UNDATED : "";
    }

    /** Whether the words before a colon begin an order, as "If dislodged:" does, and so apply to the lines below. */
    boolean opensWithLeadIn(String text, @Nullable PlayerId speaker) {
        int colon = text.indexOf(':');
        return colon > 0 && likeness.of(text.substring(0, colon), speaker) == Likeness.NEARLY;
    }
}
