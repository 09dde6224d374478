package herald.rules.diplomacy;

import herald.game.GameTerms;
import herald.game.GameTerms.ValueKind;
import herald.game.Setup;
import herald.game.order.Intent;
import herald.game.table.Column;
import herald.game.table.Common;
import herald.game.table.Faults;
import herald.kit.OrderKinds;
import herald.rules.diplomacy.judge.Unit;
import herald.rules.diplomacy.judge.UnitCommand;
import herald.rules.diplomacy.orders.Instruction;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Diplomacy's orders as house rules see them. A unit has no name, so it is given as its province. */
final class DiplomacyTerms {
    static final OrderKinds<DiplomacyState> ORDERS = orders();

    /** An order reduced to its kind, its unit's province and its target province, however it was worded. */
    private record Aim(String id, int at, int to) {}

    private DiplomacyTerms() {}

    static GameTerms of(Setup setup) {
        boolean fog = setup.setting(DiplomacyColumns.FOG_OF_WAR).yes(new Faults());
        Set<Column> secrets =
                fog ? Set.of(DiplomacyColumns.RETREATS, Common.PLAYER) : Set.of(DiplomacyColumns.RETREATS);
        return new GameTerms(ORDERS.all(), Map.of(), secrets, null, fog);
    }

    private static OrderKinds<DiplomacyState> orders() {
        OrderKinds<DiplomacyState> kinds = new OrderKinds<>();
        for (String id : List.of("move", "support", "convoy", "hold")) {
            var kind = kinds.addRecognised(
                            order -> aim(order).filter(aim -> aim.id().equals(id)), id)
                    .part("Unit", ValueKind.FORCE, (state, aim) -> state.graph().id(aim.at()));
            if (!id.equals("hold")) {
                kind.part("To", ValueKind.PLACE, (state, aim) -> state.graph().id(aim.to()));
            }
        }
        kinds.add(Instruction.Retreat.class, "retreat")
                .part("Unit", ValueKind.FORCE, (state, order) -> state.graph().id(order.at()))
                .part(
                        "Where",
                        ValueKind.PLACES,
                        (state, order) -> order.preferences().stream()
                                .map(site -> state.graph().id(site.province()))
                                .toList());
        kinds.add(Instruction.Disband.class, "disband", "remove")
                .part("Unit", ValueKind.FORCE, (state, order) -> state.graph().id(order.at()));
        kinds.addRecognised(DiplomacyTerms::build, "build")
                .part(
                        "Where",
                        ValueKind.PLACE,
                        (state, build) -> state.graph().id(build.site().province()))
                .part("Kind", ValueKind.TEXT, DiplomacyTerms::kindBuilt);
        kinds.add(Instruction.Waive.class, "waive");
        kinds.add(Instruction.DrawVote.class, "draw").when(Instruction.DrawVote::inFavour);
        kinds.add(Instruction.Concession.class, "concede").when(Instruction.Concession::inFavour);
        return kinds;
    }

    private static Optional<Aim> aim(Intent order) {
        if (order instanceof Instruction.Direct direct) {
            return Optional.of(aim(direct.command()));
        } else if (order instanceof Instruction.HelpInto help) {
            return Optional.of(new Aim(
                    help.convoy() ? "convoy" : "support", help.at(), help.to().province()));
        } else if (order instanceof Instruction.TrailingSupport help) {
            return Optional.of(new Aim("support", help.at(), help.to().province()));
        } else if (order instanceof Instruction.PassiveSupport help) {
            return Optional.of(new Aim("support", help.at(), help.unit()));
        }
        return order instanceof Instruction.SupportInPlace help
                ? Optional.of(new Aim("support", help.at(), help.unit()))
                : Optional.empty();
    }

    private static Aim aim(UnitCommand command) {
        if (command instanceof UnitCommand.Move move) {
            return new Aim("move", move.at(), move.to().province());
        } else if (command instanceof UnitCommand.Support support) {
            return new Aim("support", support.at(), support.to().province());
        }
        return command instanceof UnitCommand.Convoy convoy
                ? new Aim("convoy", convoy.at(), convoy.to())
                : new Aim("hold", command.at(), command.at());
    }

    private static Optional<Instruction.Build> build(Intent order) {
        return Optional.of(order instanceof Instruction.Mention mention ? mention.build() : order)
                .filter(Instruction.Build.class::isInstance)
                .map(Instruction.Build.class::cast);
    }

    /** Returns the kind of unit that is built. A build that names no kind is a fleet if it names a coast, and otherwise an army. */
    private static Unit.Kind kindBuilt(Instruction.Build build) {
        return Objects.requireNonNullElse(
                build.kind(), build.site().coast().isEmpty() ? Unit.Kind.ARMY : Unit.Kind.FLEET);
    }
}
