package herald.app;

/** Herald's version. */
public final class Version {
    /** The version number, a constant because picocli needs it in an annotation. A test checks that it matches {@code pom.xml}. */
    public static final String NUMBER = "2.0.0";

    private Version() {}
}
