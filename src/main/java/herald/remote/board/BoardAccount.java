package herald.remote.board;

import herald.game.text.Message;
import herald.remote.ClientPolicy;
import herald.remote.Login;
import herald.remote.Origin;
import herald.remote.RemoteRefusal;
import java.net.URI;
import java.text.Normalizer;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The moderator's account on a board. It logs in on first use, and explains why a page is not the expected one. */
final class BoardAccount {
    private static final String PASSWORD = "input[type=password]";
    private static final String LOGIN_FORM = "form:has(" + PASSWORD + "):not(:has([name=quick_password]))";
    private static final String MESSAGE_FORM = "form:has(textarea[name=message])";
    private static final String CAPTCHA =
            "input:is([name=confirm_code], [name=qa_answer], [name*=_vv], [name=imagestring]),"
                    + " .g-recaptcha, .h-captcha, .cf-turnstile, [name=g-recaptcha-response]";
    private static final String SECOND_FACTOR =
            "input[autocomplete=one-time-code], input[name~=(?i)tfa|2fa|otp|two.?factor], form[action~=(?i)tfa|2fa|otp]";
    private static final int LONGEST_COMPLAINT = 300;

    private final BoardSoftware software;
    private final BoardSession session;
    private final Login login;
    private boolean tried;
    private @Nullable String shownName;

    BoardAccount(BoardSoftware software, URI root, Login login, ClientPolicy policy) {
        this.software = software;
        this.login = login;
        session = new BoardSession(root, policy, software.waits.formAge());
    }

    BoardSoftware software() {
        return software;
    }

    BoardAddresses addresses() {
        return software.addresses;
    }

    BoardSelectors selectors() {
        return software.selectors;
    }

    BoardSession session() {
        return session;
    }

    /** Compares member names. Boards ignore case in names, and pages show several spaces as one. */
    static boolean isSameName(String one, String other) {
        return plain(one).equalsIgnoreCase(plain(other));
    }

    private static String plain(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC).strip().replaceAll(" +", " ");
    }

    boolean isOwn(ShownMessage message) {
        return isSameName(message.author(), shownName == null || shownName.isEmpty() ? login.user() : shownName);
    }

    /** Fetches a page, and requires it to be complete and logged in. A guest's page might lack the content that Herald needs. */
    BoardPage open(String address) throws RemoteRefusal {
        logIn();
        BoardPage page = session.get(address);
        if (!isForMember(page) || !page.isWhole()) {
            throw refusal(page);
        }
        return page;
    }

    /** The page's form for writing a post or a message, if it has one. */
    Optional<BoardForm> messageForm(BoardPage page) {
        return page.first(MESSAGE_FORM)
                .filter(form -> isForMember(page) && page.isWhole())
                .map(form -> BoardForm.of(page, form));
    }

    /** Returns the page's message form, and refuses if the form is missing or has a captcha. */
    BoardForm formOn(BoardPage page) throws RemoteRefusal {
        return messageForm(page).filter(form -> !form.has(CAPTCHA)).orElseThrow(() -> refusal(page));
    }

    /** Submits a form with a button that returns the form again, such as the one that adds a picture. */
    BoardForm revise(BoardForm form) throws RemoteRefusal {
        return formOn(session.prepare(form));
    }

    JsonNode json(BoardPage answer) throws RemoteRefusal {
        try {
            JsonNode json = JsonMapper.shared().readTree(answer.body());
            if (json.isContainer()) {
                return json;
            }
        } catch (JacksonException notJson) {
            // The board sent a page instead of JSON, and the refusal below reports what that page says.
        }
        throw refusal(answer);
    }

    boolean asksToLogIn(BoardPage page) {
        return !isForMember(page) && page.has(PASSWORD);
    }

    /** The board's error message on the page, or blank. */
    String complaint(BoardPage page) {
        return wordsOf(page, software.selectors.complaint());
    }

    static String wordsOf(BoardPage page, String selector) {
        String words = page.html().select(selector).stream()
                .map(Element::text)
                .distinct()
                .collect(Collectors.joining(" "))
                .strip();
        return words.length() > LONGEST_COMPLAINT ? words.substring(0, LONGEST_COMPLAINT) + "…" : words;
    }

    /** Builds the refusal that explains why Herald cannot continue from this page. */
    RemoteRefusal refusal(BoardPage page) {
        return RemoteRefusal.stop(hurdle(page).orElseGet(() -> {
            if (asksToLogIn(page)) {
                return session.say("logged-out");
            }
            return complaint(page).isEmpty()
                    ? unknown(page)
                    : session.say("refused").with("words", complaint(page));
        }));
    }

    /** Detects a captcha or a second-factor prompt, which only a person can pass. */
    Optional<Message> hurdle(BoardPage page) {
        if (page.has(CAPTCHA)) {
            return Optional.of(session.say("captcha"));
        }
        return page.has(SECOND_FACTOR) ? Optional.of(session.say("second-factor")) : Optional.empty();
    }

    /** Describes an unrecognised page. The address is given without its parameters, which may contain the session key. */
    private Message unknown(BoardPage page) {
        return session.say("unknown-page")
                .with("page", page.address().getPath())
                .with("status", Integer.toString(page.status()));
    }

    private boolean isForMember(BoardPage page) {
        return page.has(software.selectors.loggedIn());
    }

    /** Logs in if necessary. The password is sent at most once, since a few failed attempts would lock the moderator out. */
    private void logIn() throws RemoteRefusal {
        if (shownName != null) {
            return;
        }
        if (tried) {
            throw RemoteRefusal.stop(session.say("not-logged-in"));
        }
        tried = true;
        BoardForm form = loginForm();
        String password = login.passwordFor(Origin.of(session.onThisServer(form.action())));
        BoardPage answer = session.prepare(form.with(software.login.user(), login.user())
                .with(software.login.password(), password)
                .sending());
        Optional<String> next = answer.forward();
        BoardPage page = next.isPresent() ? session.get(next.get()) : answer;
        if (!isForMember(page) || page.has(SECOND_FACTOR)) {
            String words = complaint(page).replace(password, "…");
            throw RemoteRefusal.stop(hurdle(page)
                    .orElseGet(() -> asksToLogIn(page) || !words.isEmpty()
                            ? session.say("login-refused")
                                    .with("user", login.user())
                                    .with("words", words)
                            : unknown(page)));
        }
        shownName = page.first(software.selectors.member()).map(Element::text).orElse("");
    }

    private BoardForm loginForm() throws RemoteRefusal {
        BoardPage page = session.get(software.addresses.login());
        // A theme may put a small login form in every page's header, so take the last form, which is the page's own.
        Element form = page.html().select(LOGIN_FORM).last();
        if (form == null || form.selectFirst(CAPTCHA) != null) {
            throw refusal(page);
        }
        return BoardForm.of(page, form);
    }
}
