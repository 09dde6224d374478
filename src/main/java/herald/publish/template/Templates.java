package herald.publish.template;

import freemarker.core.HTMLOutputFormat;
import freemarker.core.OutputFormat;
import freemarker.core.ParseException;
import freemarker.core.TemplateClassResolver;
import freemarker.template.Configuration;
import freemarker.template.Template;
import freemarker.template.TemplateException;
import freemarker.template.TemplateExceptionHandler;
import freemarker.template.TemplateModel;
import herald.game.table.Faults;
import herald.game.table.Location;
import herald.game.text.Message;
import herald.game.text.Narrator;
import herald.wording.TemplateFolders;
import herald.wording.WordingFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TimeZone;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Fills in templates. Every {@code ${...}} is escaped: as HTML in a {@code .ftlh} file, as XML in a {@code .ftlx} one,
 * and otherwise by the format that this engine was made for. It may be shared between threads.
 */
public final class Templates {
    /** Far beyond any real page: a template that writes this much is in a loop. */
    private static final int LONGEST = 30_000_000;

    /** Gathers what a template writes, up to a limit. */
    private static final class Page extends Writer {
        private final StringBuilder text = new StringBuilder();

        @Override
        public void write(char[] more, int from, int length) throws IOException {
            if (text.length() + length > LONGEST) {
                throw new IOException("It writes without end");
            }
            text.append(more, from, length);
        }

        @Override
        public void flush() {}

        @Override
        public void close() {}

        @Override
        public String toString() {
            return text.toString();
        }
    }

    private final TemplateFolders folders;
    private final Configuration configuration = new Configuration(Configuration.VERSION_2_3_34);

    /** An engine whose templates may call {@code say} and these functions. */
    public Templates(
            TemplateFolders folders, Narrator narrator, OutputFormat format, Map<String, TemplateModel> functions) {
        this.folders = folders;
        configuration.setTemplateLoader(new Loader(folders));
        configuration.setObjectWrapper(new Sandbox());
        configuration.setNewBuiltinClassResolver(TemplateClassResolver.ALLOWS_NOTHING_RESOLVER);
        configuration.setAPIBuiltinEnabled(false);
        configuration.setOutputFormat(format);
        configuration.setLocale(Locale.ROOT);
        configuration.setLocalizedLookup(false);
        configuration.setTimeZone(TimeZone.getTimeZone(ZoneOffset.UTC));
        configuration.setNumberFormat("computer");
        configuration.setBooleanFormat("c");
        configuration.setDefaultEncoding("UTF-8");
        configuration.setURLEscapingCharset("UTF-8");
        configuration.setTemplateUpdateDelayMilliseconds(Long.MAX_VALUE);
        configuration.setTemplateExceptionHandler(TemplateExceptionHandler.RETHROW_HANDLER);
        configuration.setLogTemplateExceptions(false);
        configuration.setWrapUncheckedExceptions(true);
        configuration.setSharedVariable("say", Arguments.function(new Say(narrator)));
        functions.forEach(configuration::setSharedVariable);
    }

    public static Templates html(TemplateFolders folders, Narrator narrator) {
        return new Templates(folders, narrator, HTMLOutputFormat.INSTANCE, Map.of());
    }

    /**
     * Fills in one template.
     *
     * @param model a record, whose components are the template's variables
     * @throws TemplateFault with the file and the line
     */
    public String render(String name, Record model) {
        Writer page = new Page();
        try {
            load(name).process(model, page);
            return page.toString();
        } catch (TemplateException e) {
            if (e.getCause() instanceof ParseException imported) {
                throw unparsed(imported);
            }
            String source = Objects.requireNonNullElse(e.getTemplateSourceName(), name);
            throw fault(source, Objects.requireNonNullElse(e.getLineNumber(), 0), e.getMessageWithoutStackTop());
        } catch (IOException e) {
            throw fault(name, 0, String.valueOf(e.getMessage()));
        } catch (StackOverflowError endless) {
            throw new TemplateFault(locate(folders, name), Message.of("publish.fault.template-endless"));
        }
    }

    /** Reports the moderator's templates that do not parse. Other slips show only when a template is filled in. */
    public static void check(TemplateFolders folders, Faults faults) {
        // The folder beside the launcher holds a copy of every template, and one that is as it was packed is sound.
        List<String> edited = overridden(folders).stream()
                .filter(name -> name.endsWith(".ftl") || name.endsWith(".ftlh") || name.endsWith(".ftlx"))
                .filter(name -> !folders.text(name).equals(TemplateFolders.PACKED.text(name)))
                .toList();
        if (edited.isEmpty()) {
            return;
        }
        Templates engine = html(folders, new Narrator(WordingFiles.packed()));
        for (String name : edited) {
            try {
                engine.load(name);
            } catch (TemplateFault fault) {
                fault.report(faults);
            }
        }
    }

    /** The names of all the files in the moderator's template folders, sorted. */
    public static Set<String> overridden(TemplateFolders folders) {
        Set<String> names = new TreeSet<>();
        for (Path folder : folders.folders().stream().filter(Files::isDirectory).toList()) {
            try (Stream<Path> files = Files.walk(folder.toRealPath())) {
                Path top = folder.toRealPath();
                files.map(file -> top.relativize(file).toString().replace('\\', '/'))
                        .filter(name -> !folders.overrides(name).isEmpty())
                        .forEach(names::add);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return names;
    }

    /** The file that counts for a template, as the moderator would look for it. */
    public static Location locate(TemplateFolders folders, String name) {
        return Location.ofFile(folders.overrides(name).stream()
                .findFirst()
                .map(file -> file.toString().replace('\\', '/'))
                .orElse("templates/" + name));
    }

    private Template load(String name) {
        try {
            return configuration.getTemplate(name);
        } catch (ParseException e) {
            throw unparsed(e);
        } catch (IOException e) {
            throw fault(name, 0, String.valueOf(e.getMessage()));
        }
    }

    private TemplateFault unparsed(ParseException e) {
        return fault(e.getTemplateName(), e.getLineNumber(), e.getEditorMessage());
    }

    /** FreeMarker's tips, which follow a line of dashes, are written for programmers. */
    private TemplateFault fault(String name, int line, String explanation) {
        String cause = explanation
                .split("\\R----|\\RThe name was interpreted|\\RWas expecting", 2)[0]
                .replaceAll("\\s*\\[in template [^]]*]", "")
                .replaceAll(" \\(wrapper: [^)]*\\)", "")
                .replaceAll("\\s+", " ")
                .strip()
                .replaceFirst("[.:]$", "");
        return new TemplateFault(
                locate(folders, name),
                Message.of("publish.fault.template").with("line", line).with("cause", cause));
    }
}
