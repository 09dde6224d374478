package herald.publish.template;

import static java.nio.charset.StandardCharsets.UTF_8;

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
import herald.publish.output.OutputFault;
import herald.wording.TemplateFolders;
import herald.wording.WordingFiles;
import java.io.BufferedWriter;
import java.io.CharArrayWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TimeZone;
import org.apache.commons.io.output.ProxyWriter;

/**
 * Fills in templates. Every {@code ${...}} is escaped: as HTML in a {@code .ftlh} file, as XML in a {@code .ftlx} one,
 * and otherwise by the format that this engine was made for. It may be shared between threads.
 */
public final class Templates {
    /** The most characters in a page. No real page is this long, so a template that exceeds it is in an endless loop. */
    private static final int LONGEST = 30_000_000;

    /** The most characters in streamed output, such as {@code import.xml}. No real file is this long. */
    private static final long LONGEST_STREAM = 2_000_000_000;

    /** A writer that throws once a template's output exceeds a limit. */
    private static final class Limited extends ProxyWriter {
        private long room;

        Limited(Writer out, long room) {
            super(out);
            this.room = room;
        }

        @Override
        protected void beforeWrite(int length) throws IOException {
            room -= length;
            if (room < 0) {
                throw new Endless();
            }
        }
    }

    private static final class Endless extends IOException {
        private static final long serialVersionUID = 1;
    }

    private final TemplateFolders folders;
    private final Configuration configuration = new Configuration(Configuration.VERSION_2_3_34);

    /** Makes an engine whose templates may call {@code say} and these functions. */
    public Templates(
            TemplateFolders folders, Narrator narrator, OutputFormat format, Map<String, TemplateModel> functions) {
        this.folders = folders;
        configuration.setTemplateLoader(new FolderLoader(folders));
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
        configuration.setSharedVariable("say", Arguments.function(new SayFunction(narrator)));
        functions.forEach(configuration::setSharedVariable);
    }

    public static Templates html(TemplateFolders folders, Narrator narrator) {
        return new Templates(folders, narrator, HTMLOutputFormat.INSTANCE, Map.of());
    }

    /**
     * Fills in one template.
     *
     * @param model a record, whose components are the template's variables
     * @throws OutputFault with the file and the line
     */
    public String render(String name, Record model) {
        CharArrayWriter page = new CharArrayWriter(8192);
        try {
            render(name, model, new Limited(page, LONGEST));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return page.toString();
    }

    /** Fills in a template whose output may be too large to hold in memory. */
    public void render(String name, Record model, OutputStream out) throws IOException {
        render(name, model, new Limited(new BufferedWriter(new OutputStreamWriter(out, UTF_8)), LONGEST_STREAM));
    }

    private void render(String name, Record model, Limited out) throws IOException {
        try {
            load(name).process(model, out);
        } catch (TemplateException e) {
            if (e.getCause() instanceof ParseException imported) {
                throw unparsed(imported);
            }
            String source = Objects.requireNonNullElse(e.getTemplateSourceName(), name);
            throw fault(source, Objects.requireNonNullElse(e.getLineNumber(), 0), e.getMessageWithoutStackTop());
        } catch (Endless e) {
            throw fault(name, 0, "It writes without end");
        } catch (StackOverflowError endless) {
            throw new OutputFault(locate(folders, name), Message.of("publish.fault.template-endless"));
        }
    }

    /** Reports the moderator's templates that do not parse. Other errors appear only when a template is rendered. */
    public static void check(TemplateFolders folders, Faults faults) {

        List<String> edited = folders.edited().stream()
                .filter(name -> name.matches(".*\\.ftl[hx]?"))
                .toList();
        if (edited.isEmpty()) {
            return;
        }
        Templates engine = html(folders, new Narrator(WordingFiles.packed()));
        for (String name : edited) {
            try {
                engine.load(name);
            } catch (OutputFault fault) {
                fault.report(faults);
            }
        }
    }

    /** Returns the location of the template in use: the moderator's copy if there is one, and otherwise the built-in one. */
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

    private OutputFault unparsed(ParseException e) {
        return fault(e.getTemplateName(), e.getLineNumber(), e.getEditorMessage());
    }

    /** Builds a fault from FreeMarker's message. Its tips, which follow a line of dashes, are meant for programmers and are cut. */
    private OutputFault fault(String name, int line, String explanation) {
        String cause = explanation
                .split("\\R----|\\RThe name was interpreted|\\RWas expecting", 2)[0]
                .replaceAll("\\s*\\[in template [^]]*]", "")
                .replaceAll(" \\(wrapper: [^)]*\\)", "")
                .replaceAll("\\s+", " ")
                .strip()
                .replaceFirst("[.:]$", "");
        return new OutputFault(
                locate(folders, name),
                Message.of("publish.fault.template").with("line", line).with("cause", cause));
    }
}
