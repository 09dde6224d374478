package herald.kit;

import herald.game.Survey;
import herald.game.report.Audience;
import herald.game.report.Entry;
import herald.game.report.Figure;
import herald.game.report.Reporter;
import herald.game.report.Tabulation;
import herald.game.scene.Scene;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.game.text.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Collects the standings and the records of a position. Keys are given without the rule set's name. */
public final class SurveyBuilder {
    private final MessageKeys messages;
    private final List<Figure> figures = new ArrayList<>();
    private final Reporter records = new Reporter();
    private Message section;

    SurveyBuilder(MessageKeys messages) {
        this.messages = messages;
        this.section = messages.of("section.position");
    }

    /** Adds a public figure. Players are ranked by their first figure, and then by their second. */
    public void figure(PlayerId player, String key, Figure.Measure measure, double amount) {
        figure(player, key, measure, amount, Audience.PUBLIC);
    }

    public void figure(PlayerId player, String key, Figure.Measure measure, double amount, Audience audience) {
        figures.add(new Figure(player, messages.of(key), measure, amount, audience));
    }

    public void add(Figure figure) {
        figures.add(figure);
    }

    /** Adds the figure by which the players are ranked after the last turn. A last turn of 0 means that there is none. */
    public void decidingFigure(PlayerId player, String key, double amount, int lastTurn) {
        Figure figure = new Figure(player, messages.of(key), Figure.Measure.TERRITORY, amount, Audience.PUBLIC);
        Message when = Message.of("common.figure.turn").with("turn", lastTurn);
        add(
                lastTurn == 0
                        ? figure
                        : figure.remarking(Message.of("common.figure.most-wins").with("when", when)));
    }

    /** Adds a public figure together with the amount that the player needs in order to win. */
    public void goal(PlayerId player, String key, double amount, double needed) {
        add(new Figure(player, messages.of(key), Figure.Measure.OTHER, amount, Audience.PUBLIC).outOf(needed));
    }

    /** Puts the records that follow under this title. The first title is {@code section.position}. */
    public void section(String key) {
        section = messages.of(key);
    }

    /** Adds a public table as {@link MessageKeys#table} makes it, unless it has no rows. */
    public void table(String name, Stream<List<Value>> rows, String... headings) {
        table(messages.table(name, rows.toList(), headings));
    }

    /** Adds the table, unless it has no rows. */
    public void table(Tabulation table) {
        records.tabulate(section, table);
    }

    public void add(Entry entry) {
        records.add(section, entry);
    }

    Survey build(Scene scene) {
        return new Survey(List.copyOf(figures), records.report(), scene);
    }
}
