package herald.variants.source;

import java.util.List;
import java.util.function.Supplier;

/**
 * One variant found in a folder or zip.
 *
 * @param aliases the other names by which the moderator may choose it
 * @param reader reads the variant, which may be slow and may throw {@link VariantException}
 */
public record VariantEntry(String name, List<String> aliases, Supplier<VariantDraft> reader) {}
