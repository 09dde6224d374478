package herald.remote.board;

import static herald.remote.board.BoardItems.message;
import static herald.remote.board.BoardItems.post;
import static herald.remote.board.BoardItems.refusal;
import static herald.remote.board.StandInBoard.PASSWORD;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import herald.remote.FakePacer;
import herald.remote.PublicItem;
import herald.remote.RemoteRefusal;
import herald.remote.board.StandInBoard.Answer;
import herald.remote.board.StandInBoard.Kind;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class BoardRefusalsTest {
    private static final PublicItem REPORT = post("K1", "Report");

    @ParameterizedTest
    @EnumSource
    void aWrongPasswordIsTriedOnce(Kind kind) throws IOException {
        try (StandInBoard board = kind.start()) {
            ForumBoard client = board.client(board.root() + board.threadAddress(), "wrong");

            assertThat(refusal(() -> client.post(REPORT))).isEqualTo("SERVER board.login-refused");
            assertThat(refusal(() -> client.send(message("K2", "ann", "Hello"))))
                    .isEqualTo("SERVER board.not-logged-in");
            assertThat(board.passwords).isOne();
        }
    }

    @ParameterizedTest
    @EnumSource
    void atACaptchaNothingIsSent(Kind kind) throws IOException {
        try (StandInBoard board = kind.start()) {
            ForumBoard loggedIn = board.client();
            loggedIn.post(REPORT);
            board.captcha = true;

            assertThat(refusal(() -> loggedIn.send(message("K2", "ann", "Hello"))))
                    .isEqualTo("SERVER board.captcha");
            assertThat(refusal(() -> board.client().post(REPORT))).isEqualTo("SERVER board.captcha");
            assertThat(board.passwords).isOne();
            assertThat(board.messages).isEmpty();
        }
    }

    @ParameterizedTest
    @EnumSource
    void aLockedOrMissingThreadIsReportedInTheBoardsWords(Kind kind) throws IOException {
        try (StandInBoard board = kind.start()) {
            board.locked = true;
            ForumBoard astray =
                    board.client(board.root() + board.threadAddress().replace('7', '8'), PASSWORD);

            assertThatThrownBy(() -> board.client().post(REPORT))
                    .isInstanceOfSatisfying(
                            RemoteRefusal.class,
                            refusal -> assertThat(refusal.why().toString())
                                    .contains("board.cannot-reply")
                                    .containsPattern("is locked|been closed"));
            assertThat(refusal(() -> astray.find(REPORT, Instant.EPOCH))).isEqualTo("SERVER board.refused");
        }
    }

    @ParameterizedTest
    @EnumSource
    void theAddressOfAPostLeadsToItsThread(Kind kind) throws IOException {
        try (StandInBoard board = kind.start()) {
            board.client(board.root() + board.postAddress(1), PASSWORD).post(REPORT);

            assertThat(board.thread()).contains("Report");
            assertThat(refusal(() ->
                            board.client(board.root() + "index.php", PASSWORD).post(REPORT)))
                    .isEqualTo("SERVER board.no-thread");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            GET .*sa=check   | <form action='index.php?action=logintfa'><input name='tfa_code'></form> | second-factor
            GET .*login      | <div class='cf-turnstile'></div>                                        | captcha
            GET .*login      | Welcome to our new site                                                 | unknown-page
            GET .*post;.*    | Welcome to our new site                                                 | unknown-page
            POST .*post2.*   | <meta http-equiv='refresh' content='1; url=index.php?topic=7.0'>Wait    | unknown-page
            """)
    void itStopsAtAPageThatNoStockBoardHas(String request, String page, String reason) throws IOException {
        try (StandInBoard board = Kind.SMF.start()) {
            board.replaced.put(request, new Answer(200, "", "<html>" + page + "</html>"));

            assertThat(refusal(() -> board.client().post(REPORT))).isEqualTo("SERVER board." + reason);
            assertThat(board.posts).hasSize(1);
        }
    }

    @Test
    void neitherARedirectNorAFormLeadsToAnotherServer() throws IOException {
        try (StandInBoard board = Kind.SMF.start();
                StandInBoard other = Kind.SMF.start()) {
            String elsewhere = other.root() + "index.php?action=login2";
            for (Map.Entry<String, Answer> trap : List.of(
                    Map.entry("GET .*login", new Answer(302, "Location: " + elsewhere + "\r\n", "")),
                    Map.entry("POST .*login2", new Answer(307, "Location: " + elsewhere + "\r\n", "")),
                    Map.entry(
                            "GET .*login",
                            new Answer(200, "", "<form action='" + elsewhere + "'><input type='password'></form>")))) {
                board.replaced.clear();
                board.replaced.put(trap.getKey(), trap.getValue());

                assertThat(refusal(() -> board.client().post(REPORT))).isEqualTo("SERVER board.elsewhere");
            }
            assertThat(other.requests).isEmpty();
        }
    }

    @Test
    void anAnswerThatStallsIsGivenUp() throws IOException {
        try (StandInBoard board = Kind.SMF.start()) {
            board.timeout = Duration.ofMillis(300);
            board.replaced.put("GET .*", new Answer(200, "Content-Length: 9999\r\n", "<html>"));

            assertThat(refusal(() -> board.client().post(REPORT))).startsWith("SERVER");
        }
    }

    @Test
    void plainHttpIsRefusedOffThisMachine() {
        URI root = URI.create("http://forum.invalid/");
        BoardSession session = new BoardSession(root, new FakePacer().policy(), Duration.ZERO);

        assertThat(refusal(() -> session.onThisServer(root.toString()))).isEqualTo("SERVER remote.network.plain");
    }

    @ParameterizedTest
    @CsvSource({
        "https://Club.example/viewtopic.php?t=5, https://club.example/",
        "https://club.example:8443/a/b/index.php/topic%2C5.0.html, https://club.example:8443/a/b/",
        "https://club.example/forum/?topic=5.0, https://club.example/forum/",
        "https://club.example//other.example/thread-5.html, https://club.example/other.example/",
        "https://club.example?topic=5, https://club.example/"
    })
    void theBoardsRootIsFoundInTheThreadsAddress(URI thread, URI root) {
        assertThat(BoardAddresses.rootOf(thread)).isEqualTo(root);
    }
}
