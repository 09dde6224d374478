package herald.game.order;

import herald.game.prose.Hedge;
import herald.game.prose.Markup;
import herald.game.prose.Paraphrase;
import herald.game.prose.Shorthand;
import herald.game.text.Message;
import herald.game.text.Names;
import herald.game.text.Reading;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads orders with a rule set's phrases, first by an exact match and then as free prose. A line with two different meanings is refused, so
 * orders must have value equality, as records do.
 */
public final class Phrasebook<C, O> {
    private static final int MOST_CHARACTERS = 4000;

    private final Map<String, Slot<C, ?>> slots;
    private final List<Phrase<C, O>> phrases;
    private final List<Rewording> rewordings;
    private final PlainReader<C, O> plain;
    private volatile @Nullable Grammar<C> grammar;

    public Phrasebook(List<Slot<C, ?>> slots, List<Phrase<C, O>> phrases) {
        this(slots, phrases, List.of());
    }

    public Phrasebook(List<Slot<C, ?>> slots, List<Phrase<C, O>> phrases, List<Rewording> rewordings) {
        this.slots = slots.stream().collect(Collectors.toMap(slot -> "{" + slot.name() + "}", slot -> slot));
        this.phrases = List.copyOf(phrases);
        this.rewordings = List.copyOf(rewordings);
        plain = new PlainReader<>(this.slots, phrases);
    }

    public List<Example> examples() {
        return phrases.stream()
                .flatMap(phrase -> Stream.ofNullable(phrase.example()))
                .toList();
    }

    /** Reads a line that holds exactly one order, without any information about its sender. */
    public Reading<O> read(C context, String text) {
        return readAll(context, Sender.unknown(), text)
                .then(orders -> orders.size() == 1
                        ? Reading.of(orders.get(0))
                        : Reading.refused(
                                Message.of(orders.isEmpty() ? "common.order.unreadable" : "common.order.several")
                                        .with("text", text)));
    }

    /** Reads all the orders in a line. A line with nothing but courtesies and quotations has none. */
    public Reading<List<O>> readAll(C context, Sender<C, O> sender, String text) {
        if (text.length() > MOST_CHARACTERS) {
            return Reading.refused(Message.of("common.order.too-long").with("most", PlainReader.MOST_WORDS));
        }
        Reading<List<O>> typed = plain.read(context, text).map(List::of);
        return typed.found().isPresent()
                ? typed
                : Markup.strip(text).then(own -> {
                    Reading<List<O>> bare =
                            own.equals(text) ? typed : plain.read(context, own).map(List::of);
                    return bare.refusal()
                            .map(why -> readProse(context, sender, own, why))
                            .orElse(bare);
                });
    }

    private Reading<List<O>> readProse(C context, Sender<C, O> sender, String text, Message whyNotPlain) {
        if (whyNotPlain.key().equals("common.order.too-long")) {
            return Reading.refused(whyNotPlain);
        }
        String full = Shorthand.spelledOut(text);
        ProseLine line = new ProseLine(full, sender, grammar());
        ProseReader<C, O> reader = new ProseReader<>(plain, grammar().frames(), sender, line);
        Optional<Hedge> hedge = Hedge.in(line.tokens(), 0, line.tokens().size());
        Optional<List<O>> orders = hedge.equals(Optional.of(Hedge.QUESTION))
                ? Optional.empty()
                : reader.orders(context).or(() -> readParaphrase(context, sender, full));
        if (orders.isPresent()) {
            return new Reading.Read<>(orders.get(), true);
        }
        Predicate<String> legal = mended -> plain.read(context, mended).found().isPresent()
                && sender.mayOrder().test(List.of(mended));
        return Reading.refused(hedge.map(one -> one.about(text))
                .or(() -> reader.doubt().filter(any -> !whyNotPlain.key().equals(Names.AMBIGUOUS)))
                .orElseGet(() -> Respellings.keepingOnly(legal, text, whyNotPlain)));
    }

    private Optional<List<O>> readParaphrase(C context, Sender<C, O> sender, String text) {
        return Optional.of(Paraphrase.of(text))
                .filter(other -> !other.equals(text))
                .flatMap(other -> new ProseReader<>(
                                plain, grammar().frames(), sender, new ProseLine(other, sender, grammar()))
                        .orders(context));
    }

    /** Classifies a line as an order, a possible order or chatter, without any information about its sender. */
    public Likeness likeness(C context, String text) {
        return likeness(context, Sender.unknown(), text, orders -> orders.size() == 1);
    }

    /**
     * Classifies a line as an order, as chatter, or as a line that cannot be read but may be meant as an order.
     *
     * @param usable whether the orders that were read can be taken as they are
     */
    public Likeness likeness(C context, Sender<C, O> sender, String text, Predicate<List<O>> usable) {
        String own = text.length() > MOST_CHARACTERS
                ? ""
                : Markup.strip(text).found().orElse(text);
        ProseLine line = new ProseLine(own, sender, grammar());
        OrderResemblance looks = new OrderResemblance(line, grammar());
        if (own.isEmpty() || looks.isEvidentChatter()) {
            return Likeness.CHATTER;
        }
        Optional<List<O>> orders = readAll(context, sender, text).found();
        if (orders.isPresent() && (orders.get().isEmpty() || usable.test(orders.get()))) {
            return orders.get().isEmpty() ? Likeness.CHATTER : Likeness.ORDER;
        }
        boolean nearly = orders.map(read -> read.size() > 1)
                .orElseGet(() -> !Hedge.isPlainlyTalk(line.tokens())
                        && (looks.resemblesOrder()
                                || ((line.assets().isEmpty() || looks.isTerse())
                                        && plain.resemblesOrder(context, own))));
        return nearly ? Likeness.NEARLY : Likeness.CHATTER;
    }

    /** Returns the grammar, which is built on first use. Orders that match a phrase exactly do not need it in order to be read. */
    private Grammar<C> grammar() {
        Grammar<C> made = grammar;
        if (made == null) {
            made = Grammar.of(slots, phrases, rewordings);
            grammar = made;
        }
        return made;
    }
}
