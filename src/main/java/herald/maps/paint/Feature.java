package herald.maps.paint;

/** What a legend may have to explain besides the kinds that boards and scenes have. */
enum Feature {
    LINK,
    BARRIER,
    REGION,
    FAILURE,
    ARC
}
