package herald.variants.webdip;

import herald.variants.php.PhpClass;
import herald.variants.php.PhpCode;
import herald.variants.source.DraftProvince;
import herald.variants.source.VariantDraft;
import herald.variants.source.VariantDraft.Goal;
import herald.variants.source.VariantSetting;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;

/**
 * Writes the rules that a variant was found to have into its draft. Code names a place by its row in the table of
 * territories, and a power by its position among the countries.
 *
 * @param lineage the variant's class and those that it extends
 */
record WebRuleEffects(List<PhpClass> lineage, WebBoard board, VariantDraft draft) {
    void apply(Set<WebRules.Found> rules) {
        numbersIn("convoyCoasts").forEach(row -> board.province(row).kind = DraftProvince.Kind.ISLAND);
        rules.forEach(found -> apply(found.rule(), found.numbers()));
        boolean anywhere = rules.stream().anyMatch(found -> found.rule() == WebRule.BUILD_ANYWHERE);
        board.rows().stream()
                .filter(row -> row.sea() && row.site().province().centre)
                .map(row -> row.site().province())
                .filter(sea -> anywhere || !sea.homes.isEmpty())
                .findFirst()
                .ifPresent(sea -> draft.lacks("no-builds-at-sea", sea.name));
    }

    private void apply(WebRule rule, List<Integer> numbers) {
        switch (rule) {
            case BUILD_ANYWHERE -> draft.set(VariantSetting.BUILDS, "any centre");
            case BUILD_IN_ANY_HOME -> draft.set(VariantSetting.BUILDS, "any home centre");
            case TRANSFORM -> {
                draft.set(VariantSetting.TRANSFORM, "yes");
                draft.set(VariantSetting.TRANSFORM_IN, "any centre");
            }
            case FOG -> draft.set(VariantSetting.FOG_OF_WAR, "yes");
            case NO_RETREATS -> draft.set(VariantSetting.DISLODGED_UNITS, "disband");
            case NEUTRAL_SUPPORTS ->
                inPairs(
                        numbersIn("neutralHold"),
                        (from, to) -> draft.supports.put(board.province(from), board.province(to)));
            case NEUTRAL_REBUILDS -> board.neutralLand().forEach(province -> province.garrison = true);
            case NEUTRAL_ARMY_BUILT ->
                draft.units.add(new VariantDraft.StartingUnit(
                        VariantDraft.NEUTRAL,
                        false,
                        board.province(numbers.get(1)).site()));
            case HOMES_BY_POWER -> addHomesByPower();
            case HOMES_FOR_ALL ->
                numbersIn("eternal")
                        .forEach(row -> draft.powers.forEach(
                                power -> board.province(row).homes.add(power.name())));
            case HOME_THEN_POWER -> inPairs(numbers, (row, power) -> addHome(power, row));
            case POWERS_THEN_HOMES -> inPairs(numbers, this::addHome);
            case OWNED_AT_START -> inPairs(numbers, (power, row) -> board.province(row).holder = board.power(power));
            case UNOWNED_AT_START -> numbers.stream().skip(1).forEach(row -> board.province(row).holder = null);
            case OWN_TARGET -> draft.goals.add(new Goal(board.power(numbers.get(0)), List.of(), numbers.get(2) + 1));
            case NAMED_CENTRES -> require("", numbers, numbers.size());
            case TWO_CAPITALS -> requireCapitals(numbers);
            case NONE, CUSTOM_START, NEUTRAL_UNITS, NO_UNITS, PICKED_POWERS -> {}
        }
    }

    private void addHome(int power, int row) {
        board.province(row).homes.add(board.power(power));
    }

    private void addHomesByPower() {
        List<PhpCode> lists = PhpClass.property(lineage, "countryAdditionalSCs")
                .map(PhpCode::values)
                .orElse(List.of());
        for (int i = 0; i < lists.size(); i++) {
            String power = board.power(i + 1);
            lists.get(i)
                    .strings()
                    .forEach(name -> board.site(name).province().homes.add(power));
        }
    }

    /**
     * Adds the goals for capitals. The code lists three capitals, then seven numbers per power, starting with the power and its capital.
     */
    private void requireCapitals(List<Integer> numbers) {
        require("", numbers.subList(0, 3), 2);
        for (int at = 3; at + 1 < numbers.size(); at += 7) {
            require(board.power(numbers.get(at)), List.of(numbers.get(at + 1)), 1);
        }
    }

    /** Adds a goal of named centres. The site also requires the usual number of centres, so that number is set explicitly. */
    private void require(String power, List<Integer> rows, int needed) {
        draft.goals.add(new Goal(power, rows.stream().map(board::province).toList(), needed));
        draft.setIfBlank(VariantSetting.CENTRES_TO_WIN, draft.countCentres() / 2 + 1);
    }

    private List<Integer> numbersIn(String property) {
        return PhpClass.property(lineage, property).map(PhpCode::numbers).orElse(List.of());
    }

    private static void inPairs(List<Integer> numbers, BiConsumer<Integer, Integer> action) {
        for (int at = 0; at + 1 < numbers.size(); at += 2) {
            action.accept(numbers.get(at), numbers.get(at + 1));
        }
    }
}
