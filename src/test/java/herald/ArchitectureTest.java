package herald;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import herald.game.Step;
import herald.remote.ClientPolicy;
import herald.remote.http.WebClient;
import java.net.DatagramSocket;
import java.net.Socket;
import java.net.URLConnection;
import java.nio.channels.SocketChannel;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.jsoup.Connection;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Data flows one way: sheets, rules, report, pages. */
class ArchitectureTest {
    private static final JavaClasses HERALD = new ClassFileImporter()
            .importUrl(Step.class.getProtectionDomain().getCodeSource().getLocation());

    /** Each package may use the package "game", and those that are named beside it. */
    @ParameterizedTest
    @CsvSource(delimiter = ':', textBlock = """
            game: game
            kit: game
            rules: kit
            formula: kit
            engine: game
            io: game
            wording: io
            sheets: io engine wording
            maps: io wording
            campaign: io engine formula wording sheets
            inbox: io engine wording sheets
            publish: io engine wording sheets maps
            remote: io sheets inbox
            variants: io sheets maps
            app: io engine wording sheets maps campaign inbox publish remote variants
            web: io wording app publish.template
            cli: io wording app web
            build: game
            """)
    void aPackageUsesOnlyThoseBelowIt(String name, String below) {
        String[] allowed = Stream.concat(Stream.of(name, "game"), Stream.of(below.split(" ")))
                .map(one -> "herald." + one + "..")
                .toArray(String[]::new);
        noClasses()
                .that()
                .resideInAPackage("herald." + name + "..")
                .should()
                .dependOnClassesThat(resideInAPackage("herald..").and(resideOutsideOfPackages(allowed)))
                .check(HERALD);
    }

    @Test
    void noTwoClassesShareAName() {
        assertThat(HERALD.stream()
                        .filter(JavaClass::isTopLevelClass)
                        .map(JavaClass::getSimpleName)
                        .filter(name -> !name.equals("package-info")))
                .hasSizeGreaterThan(500)
                .doesNotHaveDuplicates();
    }

    @Test
    void theApplicationServiceNeverPrintsOrAsks() {
        noClasses()
                .that()
                .resideOutsideOfPackage("herald.cli..")
                .should()
                .accessField(System.class, "out")
                .orShould()
                .accessField(System.class, "err")
                .orShould()
                .accessField(System.class, "in")
                .orShould()
                .callMethod(System.class, "console")
                .orShould()
                .callMethod(System.class, "exit", int.class)
                .check(HERALD);
    }

    /** The workbench and the preview listen on this machine, which is not reaching out. */
    @Test
    void onlyCollectAndPostCanReachTheNetwork() {
        noClasses()
                .that()
                .resideOutsideOfPackage("herald.remote..")
                .should()
                .dependOnClassesThat(resideInAnyPackage(
                                "java.net.http..",
                                "javax.net..",
                                "jakarta.mail..",
                                "com.jcraft..",
                                "org.apache.commons.net..")
                        .or(belongToAnyOf(
                                Socket.class,
                                SocketChannel.class,
                                DatagramSocket.class,
                                URLConnection.class,
                                Connection.class)))
                .check(HERALD);
        noClasses()
                .that()
                .resideOutsideOfPackage("herald.remote..")
                .and(not(belongToAnyOf(HERALD.get("herald.app.Connections").reflect())))
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(ClientPolicy.class, WebClient.class)
                .as("Every client needs a ClientPolicy, and only Connections has one")
                .check(HERALD);
        assertThat(callersOf("herald.app.Connections", "<init>"))
                .containsOnly("PostRunner.run", "MessageCollector.fetch");
        assertThat(callersOf("herald.app.PostRunner", "run")).containsOnly("PostingOperations.post");
        assertThat(callersOf("herald.app.PostingOperations", "post")).containsOnly("CampaignService.post");
        assertThat(callersOf("herald.app.MessageCollector", "collect")).containsOnly("CampaignService.collect");
    }

    @Test
    void anItemGetsItsReadersInOnePlace() {
        assertThat(callersOf("herald.remote.PublicItem", "<init>")).containsOnly("OutboxItem.outgoing");
        assertThat(callersOf("herald.remote.PrivateItem", "<init>")).containsOnly("OutboxItem.outgoing");
        assertThat(callersOf("herald.remote.AddressedItem", "<init>")).containsOnly("AddressBook.address");
    }

    private static Stream<String> callersOf(String type, String member) {
        return HERALD.get(type).getAccessesToSelf().stream()
                .filter(access -> access.getName().equals(member))
                .map(access -> access.getOriginOwner().getSimpleName() + "."
                        + access.getOrigin().getName());
    }

    @Test
    void onlyTheFormulaParserUsesEvalEx() {
        noClasses()
                .that()
                .resideOutsideOfPackage("herald.formula.syntax")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("com.ezylang..")
                .check(HERALD);
    }

    @Test
    void noRuleSetKnowsAnother() {
        slices().matching("herald.rules.(*)..").should().notDependOnEachOther().check(HERALD);
    }

    @Test
    void theRulesUseNoLibraryOfFormats() {
        classes()
                .that()
                .resideInAnyPackage(
                        "herald.game..", "herald.kit..", "herald.rules..", "herald.formula..", "herald.engine..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "herald..",
                        "java.lang..",
                        "java.util..",
                        "java.math",
                        "java.text",
                        "java.time..",
                        "java.nio.charset",
                        "java.security",
                        "javax.crypto..",
                        "org.jspecify..",
                        "com.ezylang.evalex..",
                        "org.locationtech.jts..",
                        "")
                .check(HERALD);
    }

    @Test
    void theRulesReadNoClockAndThrowNoDiceOfTheirOwn() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "herald.game..", "herald.kit..", "herald.rules..", "herald.formula..", "herald.engine..")
                .should()
                .callMethodWhere(DescribedPredicate.describe(
                        "a clock or unseeded chance",
                        call -> call.getTargetOwner().getPackageName().startsWith("java.")
                                && Set.of("now", "currentTimeMillis", "nanoTime", "random", "current")
                                        .contains(call.getName())))
                .orShould()
                .callConstructor(Random.class)
                .orShould()
                .callConstructor(SplittableRandom.class)
                .check(HERALD);
    }
}
