package herald.publish.template;

import herald.game.table.Fault;
import herald.game.table.Faults;
import herald.game.table.Location;
import herald.game.text.Message;

/** Stops a run at a template that cannot be used, before anything is written. */
public final class TemplateFault extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient Fault fault;

    public TemplateFault(Location at, Message cause) {
        super(at + ": " + cause);
        fault = new Fault(at, cause);
    }

    public void report(Faults faults) {
        faults.add(fault.at(), fault.cause());
    }
}
