package herald.publish;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import herald.game.table.Faults;
import herald.wording.TemplateFolders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OverridesTest {
    @TempDir
    Path work;

    @Test
    void anOverrideTakesEffectOnPostsThatWereCached() throws IOException {
        new Saga().publish(work.resolve("out"));
        write("posts/step.ftl", "\uFEFF[b]News[/b] of ${page.title}\r\n");
        write("wording/publish.properties", "publish.subject.standings = Tabelle");
        Saga.publish(request(new Saga()));

        assertThat(work.resolve("out/forum/turn-001/orders.bbcode")).hasContent("[b]News[/b] of Turn 1: orders");
        assertThat(work.resolve("out/forum/standings.bbcode")).content(UTF_8).contains("Tabelle");
    }

    @Test
    void aBoardOfOnesOwnNeedsOnlyWhatDiffers() throws IOException {
        write("forums/my-club.properties", "like = phpBB\nlength = 1,000\nfold = [hide]{text}[/hide]");
        Saga.publish(request(new Saga().setting("Forum", "My Club")));

        SortedMap<String, String> parts = Saga.texts(work.resolve("out/forum/turn-001"));
        assertThat(parts).containsKey("orders.2.bbcode");
        assertThat(parts.values())
                .allMatch(part -> part.length() <= 1000)
                .anyMatch(part -> part.contains("[hide][code]"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "lenght = 5000|Did you mean length?",
                "length = 5|1000 or more",
                "bold = [b]|{text}",
                "escape = html|Choose phpbb",
                "like = nothing|no profile",
                "ending = ../x|cannot end"
            })
    void aFaultyProfileGivesItsFileAndLine(String line, String said) throws IOException {
        write("forums/phpbb.properties", "# Ours\n" + line);
        assertThat(faults()).singleElement().asString().contains("templates/forums/phpbb.properties: line 2: ", said);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<#if>",
                "${page.titel}",
                "${table(page)}",
                "${bold(nothing)}",
                "${say('a', 'b')}",
                "<#include 'missing.ftl'>"
            })
    void aFaultyTemplateGivesItsFileAndLineAndNothingIsWritten(String slip) throws IOException {
        write("posts/step.ftl", "Fine\n\n" + slip);
        assertThat(faults())
                .singleElement()
                .asString()
                .contains("templates/posts/step.ftl: line 3: ")
                .doesNotContain("freemarker.", "Tip:");
    }

    @Test
    void aTemplateThatDoesNotParseIsFoundBeforeAStepIsClosed() throws IOException {
        write("posts/parts.ftl", "\n<#macro>");
        Faults faults = new Faults();
        Publisher.check(request(new Saga()), faults);
        assertThat(Saga.describe(faults)).singleElement().asString().contains("posts/parts.ftl: line 2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "${'freemarker.template.utility.ObjectConstructor'?new()('java.lang.String', 'x')}",
                "${page?api.getClass()}",
                "${page.class.name}",
                "${page.getClass().name}",
                "${.locale_object.class}",
                "<#include '../../outside.txt' parse=false>",
                "<#include '/../outside.txt' parse=false>",
                "<#include '..\\\\outside.txt' parse=false>",
                "<#include '/link.txt' parse=false>",
                "<#macro again><@again/></#macro><@again/>",
                "<#list 1.. as i>${'x'?left_pad(100000)?no_esc}</#list>"
            })
    void aTemplateCannotRunCodeOrReadOutsideItsFolders(String attempt) throws IOException {
        write("posts/step.ftl", attempt);
        Path outside = Files.writeString(work.resolve("outside.txt"), "not a template");
        if (!System.getProperty("os.name").startsWith("Windows")) {
            Files.createSymbolicLink(work.resolve("templates/link.txt"), outside);
        }
        assertThat(faults()).singleElement().asString().contains("posts/step.ftl");
    }

    private List<String> faults() {
        Faults faults = new Faults();
        Publisher.publish(request(new Saga()), faults);
        assertThat(work.resolve("out")).doesNotExist();
        return Saga.describe(faults);
    }

    private PublishRequest request(Saga saga) {
        return saga.request(
                work.resolve("out"),
                new TemplateFolders(List.of(work.resolve("templates"))),
                Target.ALL,
                (done, total) -> {});
    }

    private void write(String name, String text) throws IOException {
        Path file = work.resolve("templates").resolve(name);
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }
}
