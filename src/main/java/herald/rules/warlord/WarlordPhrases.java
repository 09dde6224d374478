package herald.rules.warlord;

import herald.game.order.Phrasebook;
import herald.game.order.Slot;
import herald.kit.PhrasebookBuilder;
import herald.rules.warlord.battles.EncounterOrders;
import herald.rules.warlord.commanders.CommanderOrders;
import herald.rules.warlord.economy.EconomyOrders;
import herald.rules.warlord.fleets.FleetOrders;
import herald.rules.warlord.marches.MarchOrders;
import herald.rules.warlord.politics.PoliticalOrders;
import herald.rules.warlord.sieges.SiegeOrders;
import java.util.ArrayList;
import java.util.List;

/** Gathers the phrases from the package of each topic of the rules. */
final class WarlordPhrases {
    static final Phrasebook<WarlordVocabulary, WarlordOrder> PHRASEBOOK = phrases();

    private WarlordPhrases() {}

    private static Phrasebook<WarlordVocabulary, WarlordOrder> phrases() {
        List<Slot<WarlordVocabulary, ?>> slots = new ArrayList<>(WarlordSlots.ALL);
        slots.addAll(SiegeOrders.SLOTS);
        slots.addAll(EconomyOrders.SLOTS);
        PhrasebookBuilder<WarlordVocabulary, WarlordOrder> book = new PhrasebookBuilder<>("warlord.help", slots);
        MarchOrders.addPhrases(book);
        EconomyOrders.addPhrases(book);
        PoliticalOrders.addPhrases(book);
        FleetOrders.addPhrases(book);
        EncounterOrders.addPhrases(book);
        SiegeOrders.addPhrases(book);
        CommanderOrders.addPhrases(book);
        return book.build();
    }
}
