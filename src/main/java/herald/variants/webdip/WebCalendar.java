package herald.variants.webdip;

import herald.variants.php.PhpCode;
import herald.variants.source.VariantDraft;
import herald.variants.source.VariantSetting;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The first year and the length of a turn, as {@code turnAsDate} works them out from a count of half-years. */
record WebCalendar(int firstYear, int yearsPerTurn) {
    private static final Pattern COUNTDOWN =
            Pattern.compile("-1\\*\\(floor\\(\\$turn/2\\)-(\\d{1,6})\\)|(\\d{1,6})-floor\\(\\$turn/2\\)");
    private static final Pattern BY_YEARS =
            Pattern.compile("(?:(\\d{1,6})\\+)?floor\\(\\$turn/2\\)(?:\\*(\\d{1,3}))?(?:\\+(\\d{1,6}))?");
    private static final Pattern BY_HALF_YEARS = Pattern.compile("\\$turn\\*(\\d{1,3})\\)?\\+(\\d{1,6})");

    static WebCalendar of(Optional<PhpCode> turnAsDate) {
        String code = turnAsDate.map(PhpCode::compact).orElse("");
        Matcher countdown = COUNTDOWN.matcher(code);
        Matcher years = BY_YEARS.matcher(code);
        Matcher halfYears = BY_HALF_YEARS.matcher(code);
        if (countdown.find()) {
            return new WebCalendar(-number(countdown, 1, number(countdown, 2, 1)), 1);
        } else if (years.find()) {
            return new WebCalendar(number(years, 3, number(years, 1, 0)), Math.max(1, number(years, 2, 1)));
        }
        return halfYears.find()
                ? new WebCalendar(number(halfYears, 2, 1), Math.max(1, 2 * number(halfYears, 1, 1)))
                : new WebCalendar(1, 1);
    }

    private static int number(Matcher found, int group, int otherwise) {
        return found.group(group) == null ? otherwise : Integer.parseInt(found.group(group));
    }

    /** Writes the calendar into the draft. A game that begins with builds makes them in the winter before its first year. */
    void setIn(VariantDraft draft, boolean beginsWithBuilds) {
        int year = beginsWithBuilds ? firstYear - yearsPerTurn : firstYear;
        // Herald's calendar has no year 0 between BC and AD.
        draft.set(VariantSetting.FIRST_YEAR, year < 0 && firstYear > 0 ? year - 1 : year);
        if (yearsPerTurn > 1) {
            draft.set(VariantSetting.YEARS_PER_TURN, yearsPerTurn);
        }
        if (beginsWithBuilds) {
            draft.set(VariantSetting.FIRST_STEP, "winter");
        }
    }
}
