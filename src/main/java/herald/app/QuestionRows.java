package herald.app;

import herald.app.OpenQuestion.Kind;
import herald.campaign.CampaignFolder;
import herald.campaign.Replay;
import herald.campaign.ReplayOptions;
import herald.engine.SourceMark;
import herald.game.Step;
import herald.game.table.Cell;
import herald.game.table.Column;
import herald.game.table.Common;
import herald.game.table.Fault;
import herald.game.table.Faults;
import herald.game.table.Header;
import herald.game.table.Location;
import herald.game.table.Row;
import herald.game.text.Digest;
import herald.game.text.Message;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Finds the imported rows that await the moderator's decision, and records his decisions. An answer is a copy of the row in a {@linkplain
 * TypedSheets typed sheet}, so the imported sheet is never changed.
 */
record QuestionRows(OpenCampaign open, Replay replay) {
    private static final String QUESTION = "inbox.open.question";
    private static final String TIME = "inbox.open.time";

    /** Finding likely readings is slow, so only this many questions get suggestions. The rest get theirs as the list shrinks. */
    private static final int MOST_WITH_SUGGESTIONS = 25;

    private record Asked(Step step, Row row, Fault fault) {
        String id() {
            return new Digest()
                    .add(fault.at().toString())
                    .add(TypedSheets.id(row))
                    .hex();
        }
    }

    List<OpenQuestion> among(List<Fault> faults) {
        List<Asked> asked = asked(faults);
        Optional<LikelyReadings> readings = asked.isEmpty() ? Optional.empty() : LikelyReadings.forOpenStep(open);
        List<OpenQuestion> questions = new ArrayList<>();
        for (Asked one : asked) {
            Row row = one.row();
            Kind kind = kind(one);
            boolean suggest = kind == Kind.ORDER && questions.size() < MOST_WITH_SUGGESTIONS;
            questions.add(new OpenQuestion(
                    one.id(),
                    kind,
                    one.fault(),
                    row.text(Common.QUESTION),
                    row.text(Common.PLAYER),
                    row.text(Common.ORDER),
                    row.text(Common.SOURCE).replaceFirst(" ?#[^#]*$", ""),
                    readings.filter(likely -> suggest && likely.step().equals(one.step()))
                            .map(likely -> likely.of(row.text(Common.PLAYER), row.text(Common.ORDER)))
                            .orElse(List.of())));
        }
        return questions;
    }

    /** Records the decision, unless the question has been settled or changed since it was shown. */
    Reply<Step> answer(String id, OpenQuestion.Decision decision) throws IOException {
        replay.run(open.ledger(), ReplayOptions.at(open.time("")));
        Asked asked = asked(open.faults().all()).stream()
                .filter(one -> one.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new RefusedException(Message.of("workbench.question.gone")));
        Row answer = answered(asked, decision);
        new TypedSheets(open, asked.step()).change(List.of(answer), List.of());
        return new Reply.Done<>(asked.step(), open.context(new Faults()));
    }

    private Row answered(Asked asked, OpenQuestion.Decision decision) {
        Row row = asked.row();
        if (decision instanceof OpenQuestion.SentAt sent) {
            Instant time = RefusedException.unlessRead(
                    Common.RECEIVED.name(), open.campaign().times().read(sent.time()));
            Row remark = new Row(new Header(List.of()), List.of(), row.at());
            remark = with(remark, Common.PLAYER, row.text(Common.PLAYER));
            remark = with(remark, Common.SOURCE, row.text(Common.SOURCE));
            return with(remark, Common.RECEIVED, time.toString());
        }
        if (!(decision instanceof OpenQuestion.Use use)) {
            return with(row, Common.ANSWER, "skip");
        }
        if (kind(asked) == Kind.ORDER) {
            row = use.player().isEmpty() ? row : with(row, Common.PLAYER, use.player());
            row = use.order().isEmpty() ? row : with(row, Common.ORDER, use.order());
            if (!row.has(Common.PLAYER) || !row.has(Common.ORDER)) {
                throw new RefusedException(Message.of("workbench.question.incomplete"));
            }
            requireReadable(asked.step(), row, use.order().isEmpty());
        }
        return with(row, Common.ANSWER, "use");
    }

    private void requireReadable(Step step, Row row, boolean playersOwnWords) {
        LikelyReadings.forOpenStep(open)
                .filter(readings -> readings.step().equals(step))
                .flatMap(readings -> readings.whyUnreadable(row.text(Common.PLAYER), row.text(Common.ORDER)))
                .ifPresent(why -> {
                    boolean hidden = playersOwnWords && OrderSecrecy.isOn(open.root());
                    throw new RefusedException(hidden ? Message.of("workbench.question.unreadable") : why);
                });
    }

    private static Row with(Row row, Column column, String text) {
        return row.with(column.name(), new Cell(text, row.at()));
    }

    private Kind kind(Asked asked) {
        if (asked.fault().cause().key().equals(TIME)) {
            return Kind.TIME;
        }
        return open.campaign().umpire().spec(asked.step()).takesOrders() ? Kind.ORDER : Kind.RESULT;
    }

    private List<Asked> asked(List<Fault> faults) {
        return faults.stream()
                .filter(fault -> List.of(QUESTION, TIME).contains(fault.cause().key()))
                .flatMap(fault -> rowOf(fault).stream())
                .toList();
    }

    private Optional<Asked> rowOf(Fault fault) {
        CampaignFolder folder = open.campaign().folder();
        Location at = fault.at();
        return folder.sheets().stream()
                .filter(file -> folder.shown(file.path()).equals(at.file()))
                .map(CampaignFolder.SheetFile::subject)
                .flatMap(step -> replay.sheets().answers(step).stream()
                        .flatMap(sheet -> sheet.rows().stream())
                        .filter(row ->
                                row.at().file().equals(at.file()) && row.at().row() == at.row())
                        .filter(row -> SourceMark.on(row).isPresent())
                        .map(row -> new Asked(step, row, fault)))
                .findFirst();
    }
}
