package herald.maps.paint;

/** Other map features that the legend explains. The class's name is part of the wording keys {@code map.feature.*}. */
enum Feature {
    LINK,
    BARRIER,
    REGION,
    FAILURE,
    ARC
}
