package herald.publish.context;

import herald.engine.history.ClosedStep;
import herald.game.scene.Scene;
import herald.publish.output.Stamp;

/** A scene with a stamp that changes whenever the scene does. */
record StampedScene(Scene scene, Stamp stamp) {
    static StampedScene of(Scene scene) {
        return new StampedScene(scene, Stamp.of(scene));
    }

    static StampedScene after(ClosedStep step) {
        return new StampedScene(step.outcome().after().scene(), Stamp.of(step.stamp()));
    }

    StampedScene showing(Scene part) {
        return new StampedScene(part, stamp);
    }
}
