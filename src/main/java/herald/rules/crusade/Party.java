package herald.rules.crusade;

import herald.game.text.ForceId;
import herald.game.text.Names;
import herald.game.text.PlaceId;
import herald.game.text.Value;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/** The name of a leader or of a city: whoever can hold troops and dinars. */
sealed interface Party {
    Value name();

    /** As a table writes it. */
    String spelt();

    record OfLeader(ForceId name) implements Party {
        @Override
        public String spelt() {
            return name.name();
        }
    }

    record OfCity(PlaceId name) implements Party {
        @Override
        public String spelt() {
            return name.code();
        }
    }

    static Party of(ForceId leader) {
        return new OfLeader(leader);
    }

    static Party of(PlaceId city) {
        return new OfCity(city);
    }

    static Names<Party> names(Atlas atlas, Collection<ForceId> leaders) {
        List<Party> all = Stream.concat(
                        leaders.stream().map(Party::of), atlas.cities().stream().map(Party::of))
                .toList();
        return new Names<>(
                Say.of("kind.party"),
                all,
                party -> party instanceof OfCity city
                        ? atlas.board().place(city.name()).allNames()
                        : List.of(party.spelt()));
    }
}
