package herald.formula.state;

/** The constant values. They are kept out of {@link Datum}, because initialising its subclasses there could deadlock two threads. */
public final class Datums {
    public static final Datum BLANK = new Datum.Blank();
    public static final Datum YES = new Datum.YesNo(true);
    public static final Datum NO = new Datum.YesNo(false);
    public static final Datum ZERO = new Datum.Num(0);

    private Datums() {}
}
