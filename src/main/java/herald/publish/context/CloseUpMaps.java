package herald.publish.context;

import herald.engine.history.ClosedStep;
import herald.engine.history.Opening;
import herald.engine.history.Outcome;
import herald.game.board.Spot;
import herald.game.report.Battle;
import herald.game.scene.Icon;
import herald.game.scene.Marker;
import herald.game.scene.Scene;
import herald.game.text.Message;
import herald.game.text.Value;
import herald.game.text.Words;
import herald.publish.context.Picture.Kind;
import herald.publish.output.FileNames;
import herald.publish.page.Pages;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Chooses and names the close-ups: those that the settings ask for, those of battles, and those of the fronts. */
final class CloseUpMaps {
    private static final String CLOSE_UP = "-close-up-";
    private static final String BATTLE = "-battle-";

    private final Pages pages;
    private final MapSettings settings;
    private final PictureRegister register;
    private final FrontMaps fronts;

    CloseUpMaps(PictureRegister register) {
        this.register = register;
        pages = register.pages();
        settings = register.settings();
        fronts = new FrontMaps(pages.chronicle().info().board(), settings);
    }

    /** The close-ups of a position that the settings ask for. */
    List<Picture> chosen(String name, Message when, StampedScene scene) {
        return settings.closeUps().stream()
                .map(focus -> closeUp(nameOf(name, focus), when, new Words(focus.name()), scene, focus.spots()))
                .toList();
    }

    /** The close-ups of a step's battles, and of the other fronts on which forces moved. */
    List<Picture> ofEvents(String name, ClosedStep step, int stepsBefore) {
        List<Picture> pictures = new ArrayList<>();
        Scene orders = step.outcome().orders();
        StampedScene scene = orders.equals(Scene.EMPTY)
                ? StampedScene.after(step)
                : StampedScene.after(step).showing(orders);
        List<Spot> fields = settings.battles() ? battlefields(step, scene.scene()) : List.of();
        for (int number = 1; number <= fields.size(); number++) {
            Spot field = fields.get(number - 1);
            Message subject = Message.of("publish.map.battle")
                    .with("place", Optional.ofNullable(field.place()))
                    .with("number", number);
            pictures.add(closeUp(name + BATTLE + number, step.opening().title(), subject, scene, List.of(field)));
        }
        for (FrontMaps.Shot front : fronts.ofMoves(orders, ArchiveBudget.frontsAfter(stepsBefore))) {
            if (Collections.disjoint(front.spots(), fields)) {
                pictures.add(closeUp(name + MapCatalogue.ORDERS, step.opening().title(), front, scene));
            }
        }
        return pictures;
    }

    /** Returns close-ups of the fronts after the last step. The archive keeps only the latest, since each step reuses the paths. */
    List<Picture> presentFronts(ClosedStep last, Message when) {
        StampedScene scene = StampedScene.after(last);
        return fronts.ofPosition(scene.scene()).stream()
                .map(front ->
                        closeUp(last.step().toString(), when, front, scene).storedAs(front.ending()))
                .toList();
    }

    /** The names of all the close-ups that a step could have had. */
    List<String> possibleNames(String name, ClosedStep step) {
        Outcome outcome = step.outcome();
        List<String> names = new ArrayList<>();
        settings.closeUps().forEach(focus -> names.add(nameOf(name, focus)));
        int battles = battlefields(step, outcome.orders()).size()
                + battlefields(step, outcome.after().scene()).size();
        IntStream.rangeClosed(1, battles).forEach(number -> names.add(name + BATTLE + number));
        fronts.ofMoves(outcome.orders(), ArchiveBudget.MOST_FRONTS)
                .forEach(front -> names.add(name + MapCatalogue.ORDERS + "-" + front.ending()));
        return names;
    }

    private static String nameOf(String map, MapSettings.Focus focus) {
        return map + CLOSE_UP + FileNames.slug(focus.name());
    }

    private Picture closeUp(String name, Message when, FrontMaps.Shot front, StampedScene scene) {
        return closeUp(name + "-" + front.ending(), when, front.subject(), scene, front.spots());
    }

    /** Finds where battles were fought in the step, or are to be played after it. */
    private List<Spot> battlefields(ClosedStep step, Scene scene) {
        Stream<Spot> reported = Stream.concat(
                        Stream.of(step.outcome().report()), pages.after(step).map(Opening::notices).stream())
                .flatMap(report -> report.all(Battle.class).stream())
                .flatMap(battle -> Stream.ofNullable(battle.place()))
                .map(Spot::of);
        Stream<Spot> marked = scene.markers().stream()
                .filter(marker -> marker.icon() == Icon.BATTLE)
                .map(Marker::at);
        return Stream.concat(reported, marked).distinct().toList();
    }

    private Picture closeUp(String name, Message when, Value subject, StampedScene scene, List<Spot> spots) {
        Message caption = Message.of("publish.map.close-up").with("when", when).with("subject", subject);
        return register.add(Kind.CLOSE_UP, name, caption, scene, request -> request.closeUp(spots));
    }
}
