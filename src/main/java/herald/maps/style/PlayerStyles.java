package herald.maps.style;

import herald.game.board.Colour;
import herald.game.board.Palette;
import herald.game.board.Player;
import herald.game.board.Roster;
import herald.game.text.PlayerId;
import herald.game.text.Spelling;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Chooses each player's style. Land is plain where its tint differs from all others even in grey, and is otherwise
 * hatched. A style depends only on the players before it, so a player who joins changes no other.
 */
public final class PlayerStyles {
    /** The smallest difference in lightness that is visible in greyscale, and therefore to colour-blind readers too. */
    public static final double VISIBLE_IN_GREY = 5;

    private static final double DARKEST_TINT = 68;
    private static final double BRIGHT = 150;
    private static final double BLUER_THAN_THE_SEA = 20;
    private static final double UNLIKE = 13;
    private static final Colour CORNFLOWER = new Colour(0x6fb0f8);
    private static final PlayerStyle UNKNOWN_PLAYER =
            new PlayerStyle("", new Colour(0x8c8c8c), new Colour(0xc4c2bc), Hatch.BRICKS, Emblem.RING);

    private final Map<PlayerId, PlayerStyle> byPlayer = new HashMap<>();
    private final List<PlayerStyle> sides = new ArrayList<>();

    private PlayerStyles() {}

    public static PlayerStyles byPlayer(Roster roster) {
        PlayerStyles styles = new PlayerStyles();
        for (Player player : roster.players()) {
            styles.byPlayer.put(player.id(), styles.design(player.id().name(), player.colour()));
        }
        return styles;
    }

    /** Gives each faction one style. A player who has no faction keeps his own colour. */
    public static PlayerStyles byFaction(Roster roster) {
        PlayerStyles styles = new PlayerStyles();
        List<Colour> taken = new ArrayList<>(roster.players().stream()
                .filter(player -> player.faction().isBlank())
                .map(Player::colour)
                .toList());
        Map<String, PlayerStyle> factions = new HashMap<>();
        for (Player player : roster.players()) {
            PlayerStyle style = player.faction().isBlank()
                    ? styles.design(player.id().name(), player.colour())
                    : factions.computeIfAbsent(
                            Spelling.key(player.faction()),
                            key -> styles.design(player.faction(), Palette.next(taken)));
            taken.add(style.colour());
            styles.byPlayer.put(player.id(), style);
        }
        return styles;
    }

    /** Returns a player's style, which is grey if he is not in the Players table. */
    public PlayerStyle of(PlayerId player) {
        return byPlayer.getOrDefault(player, UNKNOWN_PLAYER);
    }

    /** Lists the styles in the order of the Players table. */
    public List<PlayerStyle> sides() {
        return Collections.unmodifiableList(sides);
    }

    private PlayerStyle design(String name, Colour colour) {
        Colour tint = tint(colour);
        PlayerStyle style = new PlayerStyle(name, colour, tint, hatch(tint), emblem(colour));
        sides.add(style);

        return style;
    }

    /** Returns the land tint for a colour. A dark colour is brightened first, since all would otherwise fade to the same grey. */
    private static Colour tint(Colour colour) {
        int strongest =
                Math.max(1, Math.max(colour.rgb() >> 16, Math.max(colour.rgb() >> 8 & 0xff, colour.rgb() & 0xff)));
        Colour bright = NeutralColours.mix(new Colour(0), colour, Math.max(1, Math.min(1.6, BRIGHT / strongest)));
        double share = 0.5;
        while (Lab.of(NeutralColours.paler(bright, share)).lightness() < DARKEST_TINT) {
            share += 0.02;
        }
        Colour tint = NeutralColours.paler(bright, share);
        // Pale blue land would be mistaken for sea, and pale grey for waste land.
        boolean blue = (colour.rgb() & 0xff) > (colour.rgb() >> 8 & 0xff) + 15
                && Lab.of(colour).lightness() > 45;
        for (int i = 0; i < 8 && blue && distance(tint, NeutralColours.SEA) < BLUER_THAN_THE_SEA; i++) {
            tint = NeutralColours.mix(tint, CORNFLOWER, 0.12);
        }
        for (int i = 0; i < 4 && looksUnheld(tint); i++) {
            tint = NeutralColours.mix(tint, bright, 0.06);
        }
        return tint;
    }

    private static boolean looksUnheld(Colour tint) {
        return distance(tint, NeutralColours.SEA) < UNLIKE || distance(tint, NeutralColours.WASTE) < UNLIKE;
    }

    private static double distance(Colour one, Colour other) {
        return Lab.of(one).distance(Lab.of(other));
    }

    private Hatch hatch(Colour tint) {
        double lightness = Lab.of(tint).lightness();
        Map<Hatch, Double> margins = new EnumMap<>(Hatch.class);
        Arrays.stream(Hatch.values()).forEach(hatch -> margins.put(hatch, VISIBLE_IN_GREY));

        margins.merge(
                Hatch.PLAIN, Math.abs(lightness - Lab.of(NeutralColours.LAND).lightness()), Math::min);
        for (PlayerStyle side : sides) {
            // A pattern is used twice only once all are in use, because readers remember patterns best.
            double credit = side.hatch() == Hatch.PLAIN ? 1 : VISIBLE_IN_GREY / 100;
            margins.merge(
                    side.hatch(),
                    credit * Math.abs(lightness - Lab.of(side.tint()).lightness()),
                    Math::min);
        }
        return Collections.max(margins.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    /** Picks the emblem that sides of this colour use least, and then the one that all sides use least. */
    private Emblem emblem(Colour colour) {
        Map<Emblem, Integer> uses = new EnumMap<>(Emblem.class);
        Arrays.stream(Emblem.values()).forEach(emblem -> uses.put(emblem, 0));
        sides.forEach(side -> uses.merge(side.emblem(), side.colour().equals(colour) ? sides.size() : 1, Integer::sum));
        return Collections.min(uses.entrySet(), Map.Entry.comparingByValue()).getKey();
    }
}
