package herald.app;

import herald.campaign.CampaignFolder;
import herald.game.report.Report;
import herald.game.table.Fault;
import herald.game.table.Faults;
import herald.game.table.Header;
import herald.game.table.Location;
import herald.game.table.Row;
import herald.game.text.Message;
import herald.game.text.Narrator;
import herald.game.text.Wording;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;

/** The result of a call to the {@link CampaignService}. Unless it is {@link Done}, the campaign was not changed. */
public sealed interface Reply<T> {
    Context context();

    /** Applies {@code next} to the value of a {@link Done} reply. Any other reply is passed on unchanged. */
    default <U> Reply<U> then(Function<T, Reply<U>> next) {
        if (this instanceof Done<T> done) {
            return next.apply(done.value());
        }
        if (this instanceof Faulty<T> faulty) {
            return new Faulty<>(faulty.faults(), context());
        }
        if (this instanceof HistoryChanged<T> changed) {
            return new HistoryChanged<>(changed.changes(), changed.faults(), context());
        }
        return this instanceof Refused<T> refused
                ? new Refused<>(refused.why(), refused.badArgument(), context())
                : new Stale<>(context());
    }

    /** The call did its work. */
    record Done<T>(T value, Context context) implements Reply<T> {}

    /** The input has faults, which the moderator must mend. */
    record Faulty<T>(List<Fault> faults, Context context) implements Reply<T> {}

    /**
     * A closed step would come out differently.
     *
     * @param changes the differences, in a section for each step
     * @param faults the faults that the change causes in later sheets
     */
    record HistoryChanged<T>(Report changes, List<Fault> faults, Context context) implements Reply<T> {}

    /**
     * The call cannot be carried out, for a reason that belongs to no cell.
     *
     * @param badArgument whether the caller's own argument is at fault, rather than the state of the campaign or disk
     */
    record Refused<T>(Message why, boolean badArgument, Context context) implements Reply<T> {}

    /** The campaign's files have changed since the plan was made, so the caller should plan again. */
    record Stale<T>(Context context) implements Reply<T> {}

    /**
     * The campaign's details that every reply carries.
     *
     * @param settings the settings in force; none if the set-up could not be read
     * @param narrator puts the reply's messages into the campaign's own wording, place names and time zone
     * @param rules the rule set's name, or blank if the set-up could not be read
     * @param setupFiles the files of the set-up, relative to the campaign's folder, as are the turns' sheets
     */
    record Context(
            Path folder,
            String title,
            Row settings,
            Narrator narrator,
            String rules,
            List<String> setupFiles,
            List<String> turnSheets,
            List<Fault> warnings,
            List<Fault> remarks) {

        static Context unread(Path folder, Wording wording, Faults faults) {
            return new Context(
                    folder,
                    new CampaignFolder(folder).name(),
                    new Row(new Header(List.of()), List.of(), Location.ofFile("")),
                    new Narrator(wording),
                    "",
                    List.of(),
                    List.of(),
                    faults.warnings(),
                    List.of());
        }
    }
}
