package herald.app;

import herald.campaign.RuleSets;
import herald.engine.SetupTables;
import herald.engine.Umpire;
import herald.game.RuleSet;
import herald.game.Step;
import herald.game.table.Common;
import herald.game.table.Fault;
import herald.game.table.Faults;
import herald.game.table.Tables;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.Narrator;
import herald.game.text.Reading;
import herald.variants.ImportedVariant;
import herald.variants.VariantImporter;
import herald.variants.VariantRequest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Reads the variant from which a new campaign is to be made, before anything is written. */
final class VariantSetup {
    private VariantSetup() {}

    static List<String> names(Path from) throws IOException {
        return unlessRefused(VariantImporter.names(from));
    }

    /** Returns the variant that the options name, if they name one. */
    static Optional<ImportedVariant> read(RuleSet rules, NewOptions options, Narrator narrator) throws IOException {
        NewOptions.VariantFile file = options.variant();
        if (file == null) {
            return Optional.empty();
        }
        if (!rules.name().equals(VariantImporter.RULES) || options.blank() || options.players() != null) {
            throw RefusedException.badArgument(Message.of("variants.usage"));
        }
        VariantRequest request = new VariantRequest(file.from(), file.name(), file.plainRules());
        ImportedVariant variant = unlessRefused(
                VariantImporter.read(request, RuleSets.world(rules, "standard").rows(Common.PLACES), narrator));
        check(rules, variant.tables());
        return Optional.of(variant);
    }

    /** Has the rule set read the tables, so that no campaign is created for a board that the rules would refuse. */
    private static void check(RuleSet rules, Tables tables) {
        Faults faults = new Faults();
        SetupTables setups = new SetupTables(rules, tables, any -> Tables.NONE, faults);
        Umpire umpire = new Umpire(rules, setups, faults);
        if (!faults.any()) {
            Step first = umpire.first(faults);
            umpire.read(setups.in(first.turn()).tables(), first, faults);
        }
        faults.stopOnDoubts();
        if (faults.any()) {
            List<Message> causes =
                    faults.all().stream().map(Fault::cause).distinct().limit(10).toList();
            throw new RefusedException(
                    Message.of("variants.unplayable").with("causes", Listing.of(Listing.Joint.SEMICOLON, causes)));
        }
    }

    private static <T> T unlessRefused(Reading<T> reading) {
        return reading.found()
                .orElseThrow(() -> new RefusedException(reading.refusal().orElseThrow()));
    }
}
