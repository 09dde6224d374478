package herald.remote;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import herald.remote.http.RequestBody;
import herald.remote.http.WebAnswer;
import herald.remote.http.WebClient;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WebClientTest {
    private static final InetSocketAddress ANY_PORT = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
    private static final RequestBody FORM = RequestBody.form(Map.of("password", "sesame"));

    private final List<HttpServer> servers = new ArrayList<>();
    private final List<String> seen = new CopyOnWriteArrayList<>();
    private final FakePacer pacer = new FakePacer();

    @AfterEach
    void stop() {
        servers.forEach(server -> server.stop(0));
    }

    private URI serve(HttpServer server, HttpHandler handler) {
        server.createContext("/", exchange -> {
            seen.add(exchange.getRequestURI() + " "
                    + new String(exchange.getRequestBody().readAllBytes(), UTF_8));
            handler.handle(exchange);
        });
        server.start();
        servers.add(server);
        return URI.create((server instanceof HttpsServer ? "https" : "http") + "://127.0.0.1:"
                + server.getAddress().getPort() + "/");
    }

    private URI serve(HttpHandler handler) throws IOException {
        return serve(HttpServer.create(ANY_PORT, 0), handler);
    }

    private static void answer(HttpExchange exchange, int status, String header, Object value) throws IOException {
        exchange.getResponseHeaders().add(header, value.toString());
        exchange.sendResponseHeaders(status, -1);
        exchange.close();
    }

    private WebAnswer post(URI address) throws IOException {
        return new WebClient(Origin.of(address), pacer.policy(), "Bot sesame").send("POST", address, FORM);
    }

    @ParameterizedTest
    @ValueSource(ints = {301, 302, 303, 307, 308})
    void aRedirectLeadsToNoOtherServer(int status) throws IOException {
        URI other = serve(exchange -> answer(exchange, 200, "Server", "other"));
        URI first = serve(exchange -> answer(exchange, status, "Location", other));

        assertThatThrownBy(() -> post(first)).hasMessage("remote.network.redirect");
        assertThat(seen).hasSize(1);
    }

    @Test
    void aChangeIsRepeatedOnlyAfterARedirectThatPromisesItWasNotMade() throws IOException {
        URI server = serve(exchange -> {
            String path = exchange.getRequestURI().getPath().substring(1);
            answer(exchange, Integer.parseInt(path), "Location", "/200");
        });

        assertThat(post(server.resolve("/308")).status()).isEqualTo(200);
        assertThatThrownBy(() -> post(server.resolve("/302")))
                .isInstanceOf(IOException.class)
                .isNotInstanceOf(RemoteRefusal.class);
        assertThat(seen).containsExactly("/308 password=sesame", "/200 password=sesame", "/302 password=sesame");
    }

    @Test
    void waitsForAsLongAsItIsAskedInSecondsOrUntilADate() throws IOException {
        URI server = serve(exchange -> {
            String date = DateTimeFormatter.RFC_1123_DATE_TIME.format(
                    pacer.now().plusSeconds(200).atOffset(ZoneOffset.UTC));
            answer(exchange, List.of(429, 503, 200).get(seen.size() - 1), "Retry-After", seen.size() == 1 ? "7" : date);
        });

        assertThat(post(server).status()).isEqualTo(200);

        assertThat(pacer.pauses).hasSize(2).startsWith(Duration.ofSeconds(7));
        assertThat(pacer.pauses.get(1)).isBetween(Duration.ofSeconds(100), Duration.ofSeconds(200));
    }

    @ParameterizedTest
    @CsvSource({"3600,remote.long-wait,1", "99999999999999999999999,remote.long-wait,1", "1,remote.network.busy,8"})
    void stopsIfTheWaitIsLongOrNeverEnds(String seconds, String why, int requests) throws IOException {
        URI server = serve(exchange -> answer(exchange, 429, "Retry-After", seconds));

        assertThatThrownBy(() -> post(server)).hasMessage(why);
        assertThat(seen).hasSize(requests);
    }

    @Test
    void anEndlessAnswerIsCutOff() throws IOException {
        URI server = serve(exchange -> {
            exchange.sendResponseHeaders(200, 0);
            while (true) {
                exchange.getResponseBody().write(new byte[1 << 16]);
            }
        });

        assertThatThrownBy(() -> new WebClient(Origin.of(server), pacer.policy(), "").get(server))
                .hasMessage("remote.network.broken");
    }

    @Test
    void anAnswerThatStopsHalfWayTimesOut() throws IOException {
        URI server = serve(exchange -> {
            exchange.sendResponseHeaders(200, 100);
            exchange.getResponseBody().flush();
        });
        ClientPolicy hasty = new ClientPolicy("Herald/test", Duration.ofMillis(400), pacer);

        assertThatThrownBy(() -> new WebClient(Origin.of(server), hasty, "").get(server))
                .isInstanceOf(RemoteRefusal.class);
    }

    @Test
    void tlsNeedsATrustedCertificateForThatVeryHost(@TempDir Path work) throws Exception {
        TestCertificate certificate = TestCertificate.in(work);
        HttpsServer secure = HttpsServer.create(ANY_PORT, 0);
        secure.setHttpsConfigurator(new HttpsConfigurator(certificate.context()));
        URI server = serve(secure, exchange -> answer(exchange, 200, "Server", "secure"));

        assertThatThrownBy(() -> post(server)).hasMessage("remote.network.tls");
        certificate.whileTrusted(() -> {
            assertThatThrownBy(() -> post(URI.create(server.toString().replace("127.0.0.1", "localhost"))))
                    .hasMessage("remote.network.tls");
            assertThat(seen).isEmpty();
            assertThat(post(server).status()).isEqualTo(200);
        });
    }

    /** These addresses are only judged, and never contacted. */
    @ParameterizedTest
    @CsvSource({
        "https://forum.invalid/,true",
        "http://localhost:81/,true",
        "http://127.1.2.3/,true",
        "http://[::1]/,true",
        "http://forum.invalid/,false",
        "http://127.0.0.1.forum.invalid/,false",
        "http://localhost.invalid/,false",
        "http://127.0.0.1@forum.invalid/,false",
        "ftp://localhost/,false"
    })
    void plainHttpIsForThisMachineOnly(URI address, boolean safe) {
        assertThat(Origin.of(address).isSafeForWeb()).isEqualTo(safe);
    }
}
