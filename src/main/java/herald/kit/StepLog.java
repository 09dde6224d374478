package herald.kit;

import herald.game.report.Entry;
import herald.game.report.Event;
import herald.game.report.Report;
import herald.game.report.Reporter;
import herald.game.report.Tabulation;
import herald.game.scene.Arrow;
import herald.game.scene.Marker;
import herald.game.scene.Scene;
import herald.game.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Collects what a step publishes: the entries of its report, and the arrows and markers on its map of orders. */
public final class StepLog {
    private final Reporter reporter;
    private final List<Arrow> arrows = new ArrayList<>();
    private final List<Marker> markers = new ArrayList<>();
    private Supplier<Scene> background;

    StepLog(List<Message> sections, Supplier<Scene> background) {
        this.reporter = new Reporter(sections.toArray(Message[]::new));
        this.background = background;
    }

    public void add(Message section, Entry entry) {
        reporter.add(section, entry);
    }

    public void event(Message section, String rule, Message message) {
        add(section, Event.of(rule, message));
    }

    /** Adds an event that also appears as a headline at the top of the post. */
    public void headline(Message section, String rule, Message message) {
        add(section, Event.of(rule, message).headline());
    }

    /** Adds a bookkeeping event, which a page may collapse. */
    public void detail(Message section, String rule, Message message) {
        add(section, Event.of(rule, message).detail());
    }

    /** Adds the table, unless it has no rows. */
    public void table(Message section, Tabulation table) {
        reporter.tabulate(section, table);
    }

    public void draw(Arrow arrow) {
        arrows.add(arrow);
    }

    public void draw(Marker marker) {
        markers.add(marker);
    }

    public boolean hasArrows() {
        return !arrows.isEmpty();
    }

    /** Sets the scene on which the arrows and markers are drawn. The default is the scene from before the step. */
    public void drawOn(Scene scene) {
        background = () -> scene;
    }

    Report report() {
        return reporter.report();
    }

    /** The map of the orders, which is empty if nothing was drawn. */
    Scene scene() {
        return arrows.isEmpty() && markers.isEmpty()
                ? Scene.EMPTY
                : background.get().plus(markers, arrows);
    }
}
