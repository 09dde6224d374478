package herald.publish.template;

/** A record that a template can also print whole. */
public interface Printable {
    String plain();
}
