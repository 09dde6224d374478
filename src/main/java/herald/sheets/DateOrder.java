package herald.sheets;

/** Which of the first two numbers in a date such as 3/4/2026 is the day. */
enum DateOrder {
    DAY_FIRST,
    MONTH_FIRST
}
