package herald.rules.warlord.state;

import static herald.rules.warlord.Warlord.MESSAGES;

import herald.game.text.ForceId;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** A galley or a cargo ship. All the ships of a fleet are one player's and lie at one point. */
public record Ship(
        String name,
        PlayerId player,
        ForceId fleet,
        PlaceId place,
        Hull hull,
        Repair repair,
        Cargo cargo,
        Tactics tactics) {
    /** Orders ships by code, with shorter codes first so that CG9 comes before CG10. */
    public static final Comparator<Ship> BY_CODE =
            Comparator.comparingInt((Ship ship) -> ship.name().length()).thenComparing(Ship::name);

    public enum Hull {
        GALLEY,
        CARGO;

        public Message label() {
            return MESSAGES.of("hull", this);
        }
    }

    /** A ship's state of repair. A prize also counts as damaged, and cannot be used until it is repaired (W31). */
    public enum Repair {
        SOUND,
        DAMAGED,
        PRIZE
    }

    /**
     * What a ship carries.
     *
     * @param passengers the commanders who have troops aboard, or are aboard themselves
     * @param unled troops whose commander is lost
     */
    public record Cargo(List<ForceId> passengers, TroopMix unled, double ep) {
        public static final Cargo NONE = new Cargo(List.of(), TroopMix.NONE, 0);

        public Cargo with(ForceId passenger) {
            Stream<ForceId> all = Stream.concat(passengers.stream(), Stream.of(passenger));
            return new Cargo(all.distinct().toList(), unled, ep);
        }

        public Cargo without(ForceId passenger) {
            Stream<ForceId> others = passengers.stream().filter(other -> !other.equals(passenger));
            return new Cargo(others.toList(), unled, ep);
        }

        public Cargo withUnled(TroopMix troops) {
            return new Cargo(passengers, troops, ep);
        }

        public Cargo withEp(double sum) {
            return new Cargo(passengers, unled, sum);
        }

        public boolean hasTroops() {
            return !passengers.isEmpty() || !unled.isEmpty();
        }
    }

    /**
     * The standing orders of a ship's fleet.
     *
     * @param breaksOff the losses after which the fleet breaks off, or empty if it fights to the end
     * @param avoids whether the fleet makes no attempt to intercept on the high seas
     * @param passing whether the fleet arrived too late in the last turn to patrol, and so does not blockade
     */
    public record Tactics(OptionalInt breaksOff, boolean avoids, boolean passing) {
        public static final Tactics USUAL = new Tactics(OptionalInt.empty(), false, false);
    }

    /** Whether the ship is a galley that is fit to fight. */
    public boolean fights() {
        return hull == Hull.GALLEY && repair != Repair.PRIZE;
    }

    public boolean isPrize() {
        return repair == Repair.PRIZE;
    }

    public boolean damaged() {
        return repair != Repair.SOUND;
    }

    public Ship at(PlaceId point) {
        return new Ship(name, player, fleet, point, hull, repair, cargo, tactics);
    }

    public Ship in(Repair condition) {
        return new Ship(name, player, fleet, place, hull, condition, cargo, tactics);
    }

    public Ship carrying(Cargo load) {
        return new Ship(name, player, fleet, place, hull, repair, load, tactics);
    }

    public Ship withTactics(Tactics orders) {
        return new Ship(name, player, fleet, place, hull, repair, cargo, orders);
    }

    public Ship joining(PlayerId owner, ForceId other) {
        return new Ship(name, owner, other, place, hull, repair, cargo, tactics);
    }
}
