package herald.publish.site;

import herald.engine.history.Draft;
import herald.game.table.Fault;
import herald.game.table.Faults;
import herald.game.text.Narrator;
import herald.publish.context.Picture;
import herald.publish.context.Post;
import herald.publish.context.PublicContext;
import herald.publish.output.Batch;
import herald.publish.page.Due;
import herald.publish.page.StepPage;
import herald.publish.template.Templates;
import herald.wording.TemplateFolders;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Writes {@code preview/index.html}, which {@code check} and {@code watch} show the moderator. It does not need the archive. */
public final class PreviewPage {

    /** A fault, warning or remark. The {@code cell} is a reference such as {@code Orders!B4}, or blank. */
    record Finding(String file, String cell, String cause) {}

    /**
     * The open step as it would be resolved now.
     *
     * @param missing the outstanding decisions and the players who owe them
     * @param files the files that the draft was made from
     */
    record Drafted(
            StepPage step,
            String story,
            List<Due.Owed> missing,
            boolean provisionalRolls,
            List<Picture> maps,
            ModeratorPage.Group posts,
            List<String> files) {}

    /** The whole page. It has no draft while there are faults. */
    record Findings(
            String title,
            List<Finding> faults,
            List<Finding> warnings,
            List<Finding> remarks,
            @Nullable Drafted draft) {}

    private PreviewPage() {}

    /** Adds the page of a draft, with the warnings found on the way. Its maps must be in the batch already. */
    public static void write(
            PublicContext context,
            Draft draft,
            List<String> filesRead,
            List<Picture> maps,
            List<Post> posts,
            Faults found,
            Batch batch) {
        StepPage step = context.pages().step(draft.step());
        Drafted drafted = new Drafted(
                step,
                StoryHtml.html(step.story()),
                context.pages().owed(draft.waiting()),
                draft.provisionalRolls(),
                maps,
                ModeratorPage.group(step.title(), posts),
                filesRead);
        write(context.folders(), context.campaign().title(), context.narrator(), found, drafted, batch);
    }

    /** Adds a page that lists the faults. It uses the built-in templates, since the faults may be in the moderator's. */
    public static void writeFaults(String title, Narrator narrator, Faults found, Batch batch) {
        write(TemplateFolders.PACKED, title, narrator, found, null, batch);
    }

    private static void write(
            TemplateFolders folders,
            String title,
            Narrator narrator,
            Faults found,
            @Nullable Drafted draft,
            Batch batch) {
        Function<List<Fault>, List<Finding>> worded =
                faults -> faults.stream().map(fault -> finding(fault, narrator)).toList();
        Findings page = new Findings(
                title, worded.apply(found.all()), worded.apply(found.warnings()), worded.apply(found.remarks()), draft);
        batch.put("preview/index.html", Templates.html(folders, narrator).render("site/preview.ftlh", page));
    }

    private static Finding finding(Fault fault, Narrator narrator) {
        String file = fault.at().file();
        String cell = fault.at().toString().substring(file.length()).replaceFirst("^, ", "");
        return new Finding(file, cell, narrator.text(fault.cause()));
    }
}
