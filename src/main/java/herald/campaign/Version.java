package herald.campaign;

/** Which Herald this is. */
public final class Version {
    /** As the build gave it; the same for a jar and for classes that are not packed. */
    public static final String NUMBER = "1.0.0";

    private Version() {}
}
