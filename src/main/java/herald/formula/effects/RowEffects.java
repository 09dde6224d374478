package herald.formula.effects;

import herald.formula.language.Evaluation;
import herald.formula.language.Formula;
import herald.formula.language.FormulaCompiler;
import herald.formula.state.Datum;
import herald.formula.state.Datums;
import herald.formula.state.GameColumn;
import herald.formula.state.GameModel;
import herald.formula.state.GameRow;
import herald.formula.state.GameTable;
import herald.formula.state.ValueType;
import herald.formula.syntax.SourceText;
import herald.game.table.Common;
import herald.game.text.Message;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Compiles {@code move}, {@code remove}, {@code create} and {@code battle}. */
record RowEffects(EffectCompiler compiler, EffectLine line) {
    /** The variable that refers to the most recently created row. */
    private static final String NEW = "New";

    Effect compile() {
        SourceText rest = line.afterVerb();
        Optional<Effect> effect = switch (line.verb()) {
            case "move" -> rest.splitAtWord("to").map(this::move);
            case "remove" -> rest.isEmpty() ? Optional.empty() : Optional.of(remove(rest));
            case "battle" -> rest.splitAtWord("against").map(this::battle);
            default ->
                rest.splitAtSign(':')
                        .or(() -> model().table(rest.text())
                                .map(any -> new SourceText.Halves(rest, rest.after(rest.length()))))
                        .map(this::createRow)
                        .or(() -> rest.splitAtWord("for").map(this::createForce));
        };
        return effect.orElseGet(() -> compiler.malformed(line));
    }

    private GameModel model() {
        return compiler.formulas().model();
    }

    private Formula row(SourceText source, GameTable... tables) {
        return compiler.formulas().compile(source, compiler.scope(), ValueType.rowOf(tables));
    }

    private Formula rows(SourceText source, List<GameTable> tables) {
        return compiler.formulas().rows(source, compiler.scope(), tables);
    }

    private static List<GameRow> present(Formula rows, StepRun run) {
        return rows.on(run.evaluation()).items().stream()
                .map(GameRow.class::cast)
                .filter(run.state()::has)
                .toList();
    }

    /** Compiles {@code move}. A list of places is a path, and the force ends at the last place. */
    private Effect move(SourceText.Halves halves) {
        Formula forces = rows(halves.left(), List.of(model().forces()));
        Formula path = rows(halves.right(), List.of(model().places()));
        compiler.summary().add(EffectSummary.Action.MOVES);
        compiler.summary().add(model().forces().column(Common.PLACE));
        return run -> {
            List<GameRow> movers = present(forces, run);
            List<GameRow> stages = movers.isEmpty() ? List.of() : present(path, run);
            if (!stages.isEmpty()) {
                movers.forEach(force -> run.move(force, stages));
            }
        };
    }

    private Effect remove(SourceText source) {
        Formula rows = rows(
                source,
                model().tables().stream()
                        .filter(table ->
                                table.kind() == GameTable.Kind.FORCES || table.kind() == GameTable.Kind.CHANGING)
                        .toList());
        compiler.summary().add(EffectSummary.Action.REMOVES);
        if (rows.type().item().tables().contains(model().forces())) {
            compiler.summary().add(EffectSummary.Action.REMOVES_FORCE);
        }
        rows.type().item().tables().forEach(table -> compiler.summary().add(table.key()));
        return run -> present(rows, run).forEach(run::remove);
    }

    private Effect battle(SourceText.Halves sides) {
        GameTable[] kinds = {model().forces(), model().players(), model().places()};
        Optional<SourceText.Halves> located = sides.right().splitAtWord("at");
        Formula attacker = row(sides.left(), kinds);
        Formula defender = row(located.map(SourceText.Halves::left).orElse(sides.right()), kinds);
        Optional<Formula> place = located.map(halves -> row(halves.right(), model().places()));
        if (model().basis().sides().isEmpty()) {
            return compiler.mistake(line.source(), Message.of("formula.effect.no-battles-step"));
        }
        compiler.summary().add(EffectSummary.Action.FIGHTS);
        return run -> {
            List<GameRow> both = Stream.of(attacker, defender)
                    .flatMap(side -> present(side, run).stream())
                    .distinct()
                    .toList();
            if (both.size() == 2) {
                run.declareBattle(
                        both.get(0),
                        both.get(1),
                        place.map(at -> at.on(run.evaluation())).orElse(Datums.BLANK));
            }
        };
    }

    private Effect createForce(SourceText.Halves halves) {
        Optional<SourceText.Halves> located = halves.right().splitAtWord("at|in");
        Formula name = compiler.formulas().compile(halves.left(), compiler.scope(), ValueType.TEXT);
        Formula player = row(located.map(SourceText.Halves::left).orElse(halves.right()), model().players());
        Optional<Formula> place = located.map(parts -> row(parts.right(), model().places()));
        int slot = created(model().forces());
        compiler.summary().addNewName(halves.left().text());
        compiler.summary().add(model().forces().column(Common.PLACE));
        return run -> {
            Evaluation evaluation = run.evaluation();
            Datum id = name.on(evaluation);
            Datum owner = player.on(evaluation);
            Datum at = place.map(formula -> formula.on(evaluation)).orElse(Datums.BLANK);
            boolean blank = id.isBlank() || owner.isBlank() || (place.isPresent() && at.isBlank());
            evaluation.bind(slot, blank ? Datums.BLANK : run.createForce(id.text(), owner, at));
        };
    }

    private int created(GameTable table) {
        compiler.summary().add(EffectSummary.Action.CREATES);
        compiler.summary().add(table.key());
        return compiler.name(NEW, table.rowType(), Optional.empty());
    }

    private Effect createRow(SourceText.Halves halves) {
        Optional<GameTable> found = model().table(halves.left().text());
        if (found.isEmpty() || found.get().kind() != GameTable.Kind.CHANGING) {
            compiler.name(NEW, ValueType.UNKNOWN, Optional.empty());
            return compiler.mistake(
                    halves.left(),
                    found.isEmpty()
                            ? model().noTable(halves.left().text())
                            : Message.of("formula.effect.cannot-create"));
        }
        GameTable table = found.get();
        Map<GameColumn, Formula> values = new LinkedHashMap<>();
        SourceText rest = halves.right();
        while (!rest.isEmpty()) {
            SourceText.Halves next =
                    rest.splitAtSign(';').orElse(new SourceText.Halves(rest, rest.after(rest.length())));
            addValue(table, next.left(), values);
            rest = next.right();
        }
        int slot = created(table);
        return run -> {
            Map<GameColumn, Datum> cells = new LinkedHashMap<>();
            values.forEach((column, value) -> cells.put(column, value.on(run.evaluation())));
            run.evaluation().bind(slot, run.createRow(table, cells));
        };
    }

    private void addValue(GameTable table, SourceText pair, Map<GameColumn, Formula> values) {
        Optional<SourceText.Halves> halves = pair.splitAtSign('=');
        if (halves.isEmpty()) {
            compiler.malformed(new EffectLine(line.source(), List.of()));
            return;
        }
        SourceText heading = halves.get().left();
        Optional<GameColumn> column = table.column(heading.text());
        Formula value = compiler.formulas()
                .compile(
                        halves.get().right(),
                        compiler.scope(),
                        column.map(GameColumn::type).orElse(ValueType.UNKNOWN));
        if (column.isEmpty()) {
            compiler.mistake(heading, FormulaCompiler.noColumn(table, heading.text()));
            return;
        }
        CellEffects.objection(column.get())
                .filter(any -> !column.get().isKey())
                .ifPresent(why -> compiler.mistake(heading, why));
        compiler.summary().add(column.get());
        if (column.get().isKey()) {
            compiler.summary().addNewName(halves.get().right().text());
        }
        values.put(column.get(), value);
    }
}
