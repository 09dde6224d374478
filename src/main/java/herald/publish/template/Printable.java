package herald.publish.template;

/** A record that a template can also print as plain text. */
public interface Printable {
    String plain();
}
