package herald.rules.kingdoms;

import static herald.rules.kingdoms.Kingdoms.MESSAGES;

import herald.game.Wait;
import herald.game.battle.Contender;
import herald.game.battle.PendingBattle;
import herald.game.battle.Role;
import herald.game.board.Spot;
import herald.game.report.Audience;
import herald.game.report.Battle;
import herald.game.scene.Icon;
import herald.game.scene.Marker;
import herald.game.text.ForceId;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.text.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A battle that is due: two enemies in one province, or an invader and the militia (K13, K16). */
record Engagement(PendingBattle fixture, Side attacker, Side defender) {
    /** One side of a battle: an army with the detachments sent to it, or the militia if {@code army} is empty. */
    record Side(Contender contender, Optional<Army> army, int points, List<Detachment> detachments) {
        PlayerId player() {
            return contender.player();
        }

        Value name() {
            return contender.shown();
        }

        boolean supported() {
            return !detachments.isEmpty();
        }

        int total() {
            return points + detachments.stream().mapToInt(Detachment::points).sum();
        }
    }

    record Detachment(Army from, int points) {}

    static List<Engagement> all(KingdomsState state) {
        BattleRules battleRules = state.setup().battleRules();
        Map<ForceId, List<Detachment>> sent = new HashMap<>();
        for (Army army : state.armies()) {
            ForceId to = army.activity().supports();
            if (to != null
                    && state.find(to)
                            .filter(other -> state.relations().allied(army.player(), other.player()))
                            .isPresent()) {
                sent.computeIfAbsent(to, any -> new ArrayList<>())
                        .add(new Detachment(army, state.setup().detachment(army)));
            }
        }
        List<Engagement> battles = new ArrayList<>();
        state.armiesByPlace().forEach((place, present) -> {
            ProvinceState province = state.province(place);
            PlayerId owner = province.owner();
            // Where both armies marched in, the defender is the one on friendly ground, or else the one listed second.
            List<Side> sides = present.stream()
                    .sorted(Comparator.<Army, Boolean>comparing(
                                    army -> army.origin().isEmpty())
                            .thenComparing(army -> state.friendly(place, army.player()))
                            .thenComparing(army -> province.belongsTo(army.player()))
                            .thenComparing(army -> army.activity().listedSecond()))
                    .map(army -> new Side(
                            Contender.of(army.player(), army.id()),
                            Optional.of(army),
                            army.strength(),
                            sent.getOrDefault(army.id(), List.of())))
                    .toList();
            Army first = present.get(0);
            if (sides.size() > 1) {
                battles.add(between(place, sides.get(0), sides.get(1)));
            } else if (owner != null
                    && first.moved()
                    && state.hostile(place, first.player())
                    && !province.conceded()
                    && battleRules.militia(province) > 0) {
                Contender militia = Contender.of(owner, state.setup().board().place(place));
                Side defender = new Side(militia, Optional.empty(), battleRules.militia(province), List.of());
                battles.add(between(place, sides.get(0), defender));
            }
        });
        return battles;
    }

    private static Engagement between(PlaceId place, Side attacker, Side defender) {
        return new Engagement(new PendingBattle(place, attacker.contender(), defender.contender()), attacker, defender);
    }

    PlaceId place() {
        return fixture.place();
    }

    Side side(Role role) {
        return role == Role.ATTACKER ? attacker : defender;
    }

    boolean againstMilitia() {
        return defender.army().isEmpty();
    }

    boolean carriedOver() {
        return attacker.army().filter(Army::locked).isPresent();
    }

    /** The one or two armies in the province. */
    List<Army> fighting() {
        return Stream.concat(attacker.army().stream(), defender.army().stream()).toList();
    }

    /** The armies that fight, and those that send detachments. */
    List<Army> armies() {
        return Stream.concat(fighting().stream(), detachments().stream().map(Detachment::from))
                .toList();
    }

    /** Whether both armies were on the march, so that neither has a defender's advantages (K14). */
    boolean meeting() {
        return defender.army().filter(Army::moved).isPresent();
    }

    List<Detachment> detachments() {
        return Stream.concat(attacker.detachments().stream(), defender.detachments().stream())
                .toList();
    }

    Message title() {
        return againstMilitia()
                ? MESSAGES.of("battle.title-militia").with("place", place()).with("attacker", attacker.name())
                : fixture.title();
    }

    Wait awaited() {
        return new Wait(fixture.awaited().players(), MESSAGES.of("wait.result").with("battle", title()), false);
    }

    /** Names a side for use in a sentence. */
    Value describe(Role role) {
        return side(role).army().isPresent()
                ? side(role).name()
                : MESSAGES.of("battle.militia").with("place", place());
    }

    Marker marker() {
        return Marker.of(Spot.of(place()), Icon.BATTLE, null, carriedOver() ? fixture.carriedOver() : title());
    }

    /** Builds the battle's entry in a report, with details for each side. */
    Battle entry(Function<Role, List<Message>> details, List<Message> terms, @Nullable Message result) {
        List<Battle.Side> sides = Stream.of(Role.values())
                .map(role -> new Battle.Side(role.describe(), side(role).player(), describe(role), details.apply(role)))
                .toList();
        return new Battle(fixture.id(), title(), place(), sides, terms, result, Audience.PUBLIC);
    }
}
