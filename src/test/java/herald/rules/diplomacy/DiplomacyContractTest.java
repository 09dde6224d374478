package herald.rules.diplomacy;

import static org.assertj.core.api.Assertions.assertThat;

import herald.game.RuleSet;
import herald.game.table.Table;
import herald.game.table.Tables;
import herald.rules.diplomacy.judge.Command;
import herald.rules.diplomacy.judge.Deployment;
import herald.rules.diplomacy.judge.Unit;
import herald.rules.diplomacy.orders.Phase;
import herald.testing.Game;
import herald.testing.RuleSetContract;
import herald.testing.Telling;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class DiplomacyContractTest extends RuleSetContract {
    @Override
    protected RuleSet rules() {
        return new Diplomacy();
    }

    @Override
    protected Table randomSheet(Game game, Random random) {
        return Game.sheet(randomLines(game, random).toArray(String[]::new));
    }

    /** One player is silent, and some retreats are sent ahead. */
    private static List<String> randomLines(Game game, Random random) {
        Situation situation = (Situation) game.open().position();
        Deployment units = situation.standing();
        List<String> lines = new ArrayList<>();
        if (Season.of(game.step()).phase == Phase.MOVEMENT) {
            for (Command command : RandomOrders.of(units, random)) {
                Unit unit = units.in(command.at());
                String ahead = PositionWriter.code(
                        units.chart(), RandomOrders.pick(units.chart().exits(unit), random));
                lines.add(unit.owner().name() + ": " + RandomOrders.written(command, units.chart())
                        + (random.nextBoolean() ? " (retreat: " + ahead + ")" : ""));
            }
        } else {
            situation
                    .ask(game.step())
                    .lines()
                    .forEach(line -> lines.add(line.player().name() + ": "
                            + RandomOrders.pick(line.fields().get(0).offers(), random)));
        }
        String silent = RandomOrders.pick(situation.players(), random).name();
        lines.removeIf(line -> line.startsWith(silent));
        return lines;
    }

    @Test
    void inRandomGamesTheOrderOfRowsChangesNothingAndNobodyOutgrowsHisCentres() {
        for (int seed = 0; seed < Integer.getInteger("herald.campaigns", 2); seed++) {
            Random random = new Random(seed);
            Game game = newGame(seed);
            while (!game.ended() && game.step().turn() <= 8) {
                List<String> lines = randomLines(game, random);
                Tables inOrder = game.preview(Game.sheet(lines.toArray(String[]::new)))
                        .outcome()
                        .position();
                boolean winter = game.step().name().equals("winter");
                if (!winter) {
                    Collections.shuffle(lines, random);
                }
                assertThat(Telling.of(game.orders(lines.toArray(String[]::new)).position()))
                        .isEqualTo(Telling.of(inOrder));
                Situation after = (Situation) game.open().position();
                assertThat(after.players())
                        .allMatch(player -> after.piecesOf(player).size()
                                        <= after.centresOf(player).size()
                                || game.step().name().equals("winter"));
            }
        }
    }
}
