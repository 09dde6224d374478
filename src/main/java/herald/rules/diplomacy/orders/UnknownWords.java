package herald.rules.diplomacy.orders;

import herald.game.text.Message;
import herald.game.text.Reading;
import herald.game.text.Spelling;
import herald.game.text.Value;
import herald.game.text.Words;
import herald.rules.diplomacy.orders.Word.Gap;
import java.util.List;
import java.util.Optional;

/**
 * The words of a line that are neither names nor order words. Most of them stop the line from being read, since an
 * unknown verb may turn an attack into a support. Adverbs and a date or a player in a heading, such as "S01:", are ignored.
 */
record UnknownWords(CampaignNames names, String line, List<Word> words, List<Unknown> all) {
    private static final int LONGEST_NAME = 4;

    record Unknown(int word, int tokensBefore) {}

    /** Returns the error for the first word that may change the order's meaning. */
    Optional<Message> firstSignificant(List<Token> tokens) {
        for (Unknown unknown : all) {
            Word word = words.get(unknown.word());
            boolean heading = unknown.tokensBefore() == 0
                    && !tokens.isEmpty()
                    && tokens.get(0).separated()
                    && (word.key().matches("\\p{L}?\\d+\\p{L}?") || names.startsPower(word.key()));
            if (!(heading || isAdverb(unknown.word())) || isNearlyName(word)) {
                return Optional.of(errorMessage(unknown));
            }
        }
        return Optional.empty();
    }

    /** Returns the error for the first unknown word, for a line that cannot be read without it. */
    Optional<Message> first() {
        return all.stream().findFirst().map(this::errorMessage);
    }

    private boolean isAdverb(int word) {
        String text = Word.text(line, words, word, word + 1);
        return text.endsWith("ly") && (word == 0 || Character.isLowerCase(text.charAt(0)));
    }

    private boolean isNearlyName(Word word) {
        return names.nearest(word.key()).stream().anyMatch(name -> Spelling.slips(Spelling.key(name), word.key()) <= 1);
    }

    /** Returns the error for an unknown word. The longest run of words is tried first, so that "Nort Sea" gets a suggestion as a whole. */
    private Message errorMessage(Unknown unknown) {
        int start = unknown.word();
        String typed = Word.text(line, words, start, start + 1);

        int limit = start + 1;
        while (limit < Math.min(words.size(), start + LONGEST_NAME)
                && words.get(limit).gap().compareTo(Gap.APOSTROPHE) <= 0
                && names.places.at(words, limit) == null) {
            limit++;
        }
        for (int end = limit; end > start; end--) {

            boolean endsInOrderWord =
                    end > start + 1 && words.get(end - 1).key().length() < 3 && OrderWords.at(words, end - 1) != null;
            Optional<Message> errorMessage =
                    endsInOrderWord ? Optional.empty() : errorMessage(Word.text(line, words, start, end));
            if (errorMessage.isPresent()) {
                return errorMessage.get();
            }
        }
        return unknown(typed);
    }

    private Optional<Message> errorMessage(String text) {
        if (names.abbreviates(text) && names.loosely(text) instanceof Reading.Unread<Integer> ambiguous) {
            return Optional.of(ambiguous.why());
        }
        return OrderWords.nearest(text)
                .<Value>map(Words::new)
                .or(() -> names.loosely(text).refusal().map(why -> why.parts().get("guess")))
                .map(guess -> unknown(text).with("guess", guess));
    }

    private static Message unknown(String text) {
        return Message.of("diplomacy.read.unknown-word").with("text", text);
    }
}
