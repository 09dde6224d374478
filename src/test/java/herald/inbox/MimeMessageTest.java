package herald.inbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import herald.engine.TimeRange;
import herald.inbox.InboundMessage.Role;
import java.io.IOException;
import java.nio.charset.Charset;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class MimeMessageTest {
    private static final String FROM = "From: ann@example.org\n";

    private static String part(String type, String body) {
        return "Content-Type: " + type + "\n\n" + body;
    }

    private static String multipart(String kind, String... parts) {
        return part(
                "multipart/" + kind + "; boundary=" + kind,
                Stream.of(parts).map(part -> "--" + kind + "\n" + part + "\n").collect(Collectors.joining()) + "--"
                        + kind + "--");
    }

    private static String plain(String body) {
        return part("text/plain", body);
    }

    private static List<InboundMessage> read(byte[] mail) throws IOException {
        return new MimeMessage("a.eml", mail, new ImportLimits()).messages((extension, content) -> Optional.empty());
    }

    /** The lines that are not quoted, each with its role unless it is the sender's own. */
    private static String lines(byte[] mail) throws IOException {
        return read(mail).stream()
                .flatMap(message -> message.lines().stream())
                .filter(line -> line.role() != Role.QUOTED)
                .map(line -> (line.role() == Role.OWN ? "" : line.role() + " ") + line.text())
                .collect(Collectors.joining("|"));
    }

    static Stream<Arguments> mails() {
        return Stream.of(
                Arguments.of(
                        "one|ATTACHMENT a.pdf|two",
                        multipart(
                                "mixed",
                                plain("one\n-- \nAnn"),
                                part("application/pdf; name=a.pdf", "x"),
                                plain("two"))),
                Arguments.of("one", part("application/octet-stream; name=A.TXT", "one")),
                Arguments.of("ATTACHMENT a.xlsx", part("application/octet-stream; name=a.xlsx", "x")),
                Arguments.of(
                        "rich",
                        multipart("alternative", plain("poor"), part("text/html", "rich"), part("text/calendar", "x"))),
                Arguments.of("poor", multipart("alternative", plain("poor"), part("text/html", "<p> </p>"))),
                Arguments.of("poor", multipart("alternative", plain("poor"), part("text/vcard", "x"))),
                Arguments.of(
                        "poor",
                        multipart(
                                "alternative",
                                plain("poor"),
                                multipart(
                                        "related",
                                        part("text/html", "<p> </p>"),
                                        "Content-ID: <a>\n" + part("image/png; name=logo.png", "x")))),
                Arguments.of(
                        "rich|ATTACHMENT image/png",
                        multipart(
                                "alternative",
                                plain("poor"),
                                multipart("related", part("text/html", "rich"), part("image/png", "x")))),
                Arguments.of(
                        "one|HARMLESS_ATTACHMENT application/pgp-signature",
                        multipart("signed", plain("one"), part("application/pgp-signature", "x"))),
                Arguments.of("ATTACHMENT multipart/mixed", part("multipart/mixed; boundary=b", "one")),
                Arguments.of("ATTACHMENT text/plain", "Content-Transfer-Encoding: x-uuencode\n" + plain("one")),
                Arguments.of(
                        "DOUBTFUL inner|outer",
                        multipart("mixed", plain("outer"), part("message/rfc822", "From: b@example.org\n\ninner"))),
                Arguments.of("one|DOUBTFUL --|DOUBTFUL two", plain("one\n--\ntwo")),
                Arguments.of("one|DOUBTFUL two", plain("one\n-- \nAnn\n> asked\ntwo")),
                Arguments.of(
                        "one|APPENDED De : gm|APPENDED Envoyé : lundi|APPENDED two",
                        plain("one\nDe : gm\nEnvoyé : lundi\ntwo")),
                Arguments.of(
                        "DOUBTFUL -- Forwarded message --|DOUBTFUL two",
                        part(
                                "text/html",
                                "<div class=gmail_quote><div class=gmail_attr>-- Forwarded message --</div>two</div>")),
                Arguments.of(
                        "one|HARMLESS_ATTACHMENT a.png|HARMLESS_ATTACHMENT b.png|ATTACHMENT c.png",
                        multipart(
                                "related",
                                part(
                                        "text/html",
                                        "one<img src=cid:a width=120 height=40><img src=cid:c width=600 height=400><div class=gmail_signature><img src=cid:b></div>"),
                                "Content-ID: <a>\n" + part("image/png; name=a.png", "x"),
                                "Content-ID: <b>\n" + part("image/png; name=b.png", "x"),
                                "Content-ID: <c>\n" + part("image/png; name=c.png", "x"))),
                Arguments.of("DOUBTFUL one", "Subject: Fwd: orders\n" + plain("> one")),
                Arguments.of(
                        "one|two",
                        part("text/html", "one<div class=gmail_quote><blockquote>asked</blockquote>two</div>")),
                Arguments.of("one two|three", part("text/plain; format=flowed", "> asked \none \n two\nthree \n> x")),
                Arguments.of("onetwo", part("text/plain; format=Flowed; delsp=\"yes\"", "one \ntwo \n-- \nAnn")));
    }

    @ParameterizedTest(name = "{index}: {0}")
    @MethodSource("mails")
    void everyPartIsReadOrNamed(String expected, String body) throws IOException {
        assertThat(lines((FROM + body).replace("\n", "\r\n").getBytes(UTF_8))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"koi8-r,Русь", "iso-8859-7,Αθήνα", "iso-2022-jp,京都", "utf-8,Zoë"})
    void aDeclaredCharacterSetIsUsed(String charset, String word) throws IOException {
        assertThat(lines((FROM + part("text/plain; charset=" + charset, word)).getBytes(Charset.forName(charset))))
                .isEqualTo(word);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE"})
    void aByteOrderMarkIsNoPartOfTheFirstHeader(String charset) throws IOException {
        assertThat(lines(("\ufeff" + FROM + plain("one")).getBytes(Charset.forName(charset))))
                .isEqualTo("one");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Tue, 2 Mar 2027 10:00:00 GMT (Greenwich (winter) time)",
                "(a Tuesday) 2 Mar 27 05:00 EST",
                "Tue, 02 Mar 2027\n 10:00:00 -0000"
            })
    void aDateIsReadInEveryFormThatTheStandardAllows(String date) throws IOException {
        assertThat(sent(date)).isEqualTo(TimeRange.exactly(Instant.parse("2027-03-02T10:00:00Z")));
    }

    @Test
    void aDateWithNoZoneIsNotTakenForUtc() throws IOException {
        assertThat(sent("Tue, 2 Mar 2027 10:00:00")).hasToString("from 2027-03-01T20:00:00Z to 2027-03-02T22:00:00Z");
    }

    private static TimeRange sent(String date) throws IOException {
        return new SentTimes("", null, null, null)
                .of(read((FROM + "Date: " + date + "\n\none").getBytes(UTF_8)).get(0));
    }
}
