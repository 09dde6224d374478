package herald.variants.source;

import herald.game.table.Column;
import herald.game.table.Table;
import herald.game.table.Tables;
import herald.variants.source.VariantDraft.Border;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes a draft as Diplomacy's set-up tables, with the headings that its manual gives. */
public record DraftTables(VariantDraft draft) {
    public Tables tables() {
        Tables tables = Tables.of(settings(), players(), places(), routes(), holdings(), forces());
        for (Table optional : List.of(homes(), goals())) {
            tables = optional.rows().isEmpty() ? tables : tables.with(optional);
        }
        return tables;
    }

    private Table settings() {
        return table(
                "Settings",
                "Setting,Value",
                draft.settings.entrySet().stream()
                        .map(setting -> List.of(setting.getKey().heading(), setting.getValue())));
    }

    private Table players() {
        return table(
                "Players",
                "Player,Colour,Adjective,Handed to",
                draft.powers.stream()
                        .map(power -> List.of(
                                power.name(),
                                power.colour() == null ? "" : power.colour().hex(),
                                power.adjective(),
                                power.played() ? "" : "neutral")));
    }

    private Table places() {
        return table(
                "Places",
                "Place,Name,Aliases,Kind,Centre,Home,Garrison",
                draft.provinces.stream()
                        .map(province -> List.of(
                                province.code,
                                province.name,
                                String.join(", ", province.aliases),
                                Column.spell(province.kind),
                                province.centre ? "yes" : "",
                                province.homes.stream().findFirst().orElse(""),
                                province.garrison ? "yes" : "")));
    }

    /** Writes Routes. Every route states which units may use it, so that Herald does not have to infer that. */
    private Table routes() {
        return table(
                "Routes",
                "From,To,By",
                Stream.concat(draft.armyBorders.stream(), draft.fleetBorders.stream())
                        .distinct()
                        .map(border ->
                                List.of(border.one().code(), border.other().code(), by(border)))
                        .sorted(Comparator.<List<String>, String>comparing(row -> row.get(0))
                                .thenComparing(row -> row.get(1))));
    }

    private String by(Border border) {
        return !draft.fleetBorders.contains(border) ? "army" : draft.armyBorders.contains(border) ? "both" : "fleet";
    }

    private Table holdings() {
        return table(
                "Holdings",
                "Place,Player",
                draft.provinces.stream()
                        .flatMap(province ->
                                Stream.ofNullable(province.holder).map(holder -> List.of(province.code, holder))));
    }

    private Table forces() {
        String headings = "Player,Kind,Place" + (draft.supports.isEmpty() ? "" : ",Supported unit");
        return table("Forces", headings, draft.units.stream().map(unit -> {
            DraftProvince supported = draft.supports.get(unit.site().province());
            List<String> row = List.of(
                    unit.power(),
                    unit.fleet() ? "fleet" : "army",
                    unit.site().code(),
                    supported == null ? "" : supported.code);
            return draft.supports.isEmpty() ? row.subList(0, 3) : row;
        }));
    }

    private Table homes() {
        return table(
                "Homes",
                "Place,Player",
                draft.provinces.stream()
                        .flatMap(province ->
                                province.homes.stream().skip(1).map(power -> List.of(province.code, power))));
    }

    private Table goals() {
        return table(
                "Winning centres",
                "Player,Centres,Needed",
                draft.goals.stream()
                        .map(goal -> List.of(
                                goal.power(),
                                goal.among().stream()
                                        .map(province -> province.code)
                                        .collect(Collectors.joining(", ")),
                                String.valueOf(goal.needed()))));
    }

    private static Table table(String name, String headings, Stream<List<String>> rows) {
        return Table.of(name, List.of(headings.split(",")), rows.toList());
    }
}
