package herald.engine.simulation;

import static java.util.Objects.requireNonNull;

import herald.game.Form;
import herald.game.Position;
import herald.game.Step;
import herald.game.order.Choice;
import herald.game.report.Viewer;
import herald.game.table.Common;
import herald.game.table.Table;
import herald.game.table.TableSpec;
import herald.game.table.TableWriter;
import herald.game.text.Amount;
import herald.game.text.PlayerId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Makes random orders for a step from the choices that the position offers. The choice is weighted towards moves and attacks. */
record RandomOrderSheet(Position position, Step step, Random random) {
    /** The chance that a force or a place gets an order. */
    private static final double BUSY = 0.85;

    /** The chance that a player gives yet another order that is about no force or place, such as a purchase. */
    private static final double ANOTHER = 0.5;

    private static final int MOST_FOR_A_PLAYER = 4;

    Table of(List<PlayerId> players) {
        List<PlayerId> inTurn = new ArrayList<>(players);
        Collections.shuffle(inTurn, random);
        TableWriter sheet =
                new TableWriter(TableSpec.of(step.name(), TableSpec.Role.STEP, Common.PLAYER, Common.ORDER));
        for (PlayerId player : inTurn) {
            ordersOf(player)
                    .forEach(order -> sheet.row().set(Common.PLAYER, player).set(Common.ORDER, order));
        }
        return sheet.table();
    }

    private Set<String> ordersOf(PlayerId player) {
        Set<String> orders = new LinkedHashSet<>();
        grouped(choicesOf(player), Choice::subject).forEach((subject, choices) -> {
            int most = subject.equals(player) ? MOST_FOR_A_PLAYER : 1;
            for (int given = 0; given < most && random.nextDouble() < (given == 0 ? BUSY : ANOTHER); given++) {
                pick(player, choices).ifPresent(choice -> orders.add(choice.order()));
            }
        });
        return orders;
    }

    /** Returns a player's choices. If the rule set lists none, they are taken from the drop-downs in its form. */
    private List<Choice> choicesOf(PlayerId player) {
        List<Choice> choices = new ArrayList<>(position.choices(step, player));
        if (choices.isEmpty()) {
            List<Form.Line> lines = position.ask(step).seenBy(Viewer.of(player)).lines();
            for (int i = 0; i < lines.size(); i++) {
                Amount line = new Amount(i);
                lines.get(i).fields().stream()
                        .flatMap(field -> field.offers().stream())
                        .forEach(order -> choices.add(Choice.of(line, Choice.Kind.OTHER, order)));
            }
        }
        return choices;
    }

    /** Picks a choice by picking its kind first. Otherwise a unit with thirty supports and three moves would hardly ever move. */
    private Optional<Choice> pick(PlayerId player, List<Choice> choices) {
        Map<Choice.Kind, List<Choice>> byKind = grouped(choices, Choice::kind);
        List<Choice.Kind> lots = byKind.keySet().stream()
                .flatMap(kind -> Collections.nCopies(weight(kind), kind).stream())
                .toList();
        List<Choice> ofKind = requireNonNull(byKind.get(lots.get(random.nextInt(lots.size()))));
        Choice choice = ofKind.get(random.nextInt(ofKind.size()));
        return random.nextInt(oneIn(player, choice)) == 0 ? Optional.of(choice) : Optional.empty();
    }

    /**
     * Returns n, where the choice is ordered one time in n. A treaty, a disbanding or a surrender is often a subject's only choice, and
     * would otherwise be ordered in every turn.
     */
    private static int oneIn(PlayerId player, Choice choice) {
        return switch (choice.kind()) {
            case DIPLOMACY -> choice.subject().equals(player) ? 200 : 4;
            case REMOVE -> 4;
            default -> 1;
        };
    }

    private static int weight(Choice.Kind kind) {
        return switch (kind) {
            case ATTACK, RETREAT -> 8;
            case MOVE -> 6;
            case BUILD, OTHER -> 4;
            case SUPPORT -> 2;
            case HOLD, CONVOY, REMOVE, DIPLOMACY -> 1;
        };
    }

    private static <K> Map<K, List<Choice>> grouped(List<Choice> choices, Function<Choice, K> key) {
        return choices.stream().collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()));
    }
}
