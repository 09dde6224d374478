package herald.game.table;

import herald.game.text.Amount;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * A column of a table, or a setting. Its explanation is in the wording: see {@link herald.game.Schema}.
 *
 * @param fallback the value that a blank cell stands for
 * @param choices the only values allowed, if there is such a list
 */
public record Column(String name, Content content, String fallback, List<String> choices, Set<Trait> traits) {
    /** The type of value in the cells, which decides a workbook's formats and drop-downs. */
    public enum Content {
        TEXT,
        NUMBER,
        YES_NO,
        TIME,
        PLAYER,
        PLACE
    }

    public enum Trait {
        /** The column must be present, and filled in on every row. */
        REQUIRED,
        /** The column affects no outcome, so it may be changed after a step has closed. */
        COSMETIC,
        /** The moderator fills the column in on a step's sheet. A form with all such cells blank is unanswered. */
        ANSWER,
        /** The column is exported for people to read, and is ignored when it is read back. */
        EXPORT_ONLY,
        /** Herald writes the column to remember something between steps. A new set-up workbook leaves it out. */
        REMEMBERED,
        /** The column's default is Herald's own choice, since the traditional rules give none. */
        HOUSE,
        /**
         * The column holds formulas of the moderator's own rules. If a spreadsheet has treated such a cell as a
         * spreadsheet formula, Herald reads the formula's text.
         */
        FORMULA
    }

    private static Column of(String name, Content content) {
        return new Column(name, content, "", List.of(), Set.of());
    }

    public static Column text(String name) {
        return of(name, Content.TEXT);
    }

    public static Column formula(String name) {
        return text(name).with(Trait.FORMULA);
    }

    public static Column number(String name) {
        return of(name, Content.NUMBER);
    }

    public static Column number(String name, double fallback) {
        return number(name).orElse(new Amount(fallback).spelt());
    }

    public static Column yesNo(String name) {
        return of(name, Content.YES_NO).orElse("no");
    }

    public static Column time(String name) {
        return of(name, Content.TIME);
    }

    public static Column player(String name) {
        return of(name, Content.PLAYER);
    }

    public static Column place(String name) {
        return of(name, Content.PLACE);
    }

    public static Column choice(String name, String... choices) {
        return new Column(name, Content.TEXT, "", List.of(choices), Set.of());
    }

    /** A choice among an enum's constants, each as {@link #spell} writes it. */
    public static <E extends Enum<E>> Column choice(String name, Class<E> kind) {
        return choice(name, EnumSet.allOf(kind).stream().map(Column::spell).toArray(String[]::new));
    }

    public static <E extends Enum<E>> Column choice(String name, E fallback) {
        return choice(name, fallback.getDeclaringClass()).orElse(spell(fallback));
    }

    /** Spells a constant as a sheet does: {@code LAST_COUNTS} is {@code last counts}. */
    public static String spell(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    public Column orElse(String blankMeans) {
        return new Column(name, content, blankMeans, choices, traits);
    }

    public Column required() {
        return with(Trait.REQUIRED);
    }

    public Column cosmetic() {
        return with(Trait.COSMETIC);
    }

    public Column answer() {
        return with(Trait.ANSWER);
    }

    public Column exportOnly() {
        return with(Trait.EXPORT_ONLY);
    }

    public Column remembered() {
        return with(Trait.REMEMBERED);
    }

    public Column house() {
        return with(Trait.HOUSE);
    }

    public boolean is(Trait trait) {
        return traits.contains(trait);
    }

    private Column with(Trait trait) {
        Set<Trait> more = EnumSet.of(trait);
        more.addAll(traits);
        return new Column(name, content, fallback, choices, Collections.unmodifiableSet(more));
    }
}
