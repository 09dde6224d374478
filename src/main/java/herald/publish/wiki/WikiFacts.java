package herald.publish.wiki;

import herald.engine.history.CampaignInfo;
import herald.engine.history.Chronicle;
import herald.game.report.Figure;
import herald.game.scene.Holding;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.text.Value;
import herald.game.text.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Describes the current state of a player or place, for the lines at the top of its page. */
final class WikiFacts {
    private final CampaignInfo info;
    private final Map<PlayerId, List<Figure>> figures;
    private final Map<PlayerId, List<PlaceId>> held = new HashMap<>();
    private final Map<PlaceId, List<PlayerId>> holders = new HashMap<>();

    WikiFacts(Chronicle chronicle) {
        info = chronicle.info();
        figures = chronicle.latest().figures().stream().collect(Collectors.groupingBy(Figure::player));
        for (Holding holding : chronicle.latest().scene().holdings()) {
            holders.put(holding.place(), holding.players());
            holding.players()
                    .forEach(player -> held.computeIfAbsent(player, any -> new ArrayList<>())
                            .add(holding.place()));
        }
    }

    List<Message> of(PlayerId player) {
        List<Message> facts = new ArrayList<>();
        add(facts, "faction", words(info.roster().player(player).faction()));
        for (Figure figure : figures.getOrDefault(player, List.of())) {
            facts.add(Message.of("publish.line.figure")
                    .with("name", figure.heading())
                    .with("amount", figure.progress()));
        }
        add(facts, "holds", held.getOrDefault(player, List.of()));
        return facts;
    }

    List<Message> of(PlaceId place) {
        List<Message> facts = new ArrayList<>();
        add(facts, "region", words(info.board().place(place).region()));
        add(facts, "held-by", holders.getOrDefault(place, List.of()));
        add(facts, "neighbours", info.board().neighbours(place));
        return facts;
    }

    private static List<Words> words(String text) {
        return text.isEmpty() ? List.of() : List.of(new Words(text));
    }

    private static void add(List<Message> facts, String key, Collection<? extends Value> values) {
        if (!values.isEmpty()) {
            facts.add(Message.of("publish.wiki." + key).with("list", Listing.and(values)));
        }
    }
}
