package example;

import static org.assertj.core.api.Assertions.assertThat;

import herald.game.RuleSet;
import herald.game.board.Place;
import herald.game.table.Table;
import herald.testing.Game;
import herald.testing.RuleSetContract;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LandgrabTest extends RuleSetContract {
    @Override
    protected RuleSet rules() {
        return new Landgrab();
    }

    @Override
    protected Table randomSheet(Game game, Random random) {
        List<Place> places = game.referee().board().places();
        return Game.sheet(Stream.of("Red", "Blue")
                .map(player -> player + ": claim "
                        + places.get(random.nextInt(places.size())).name())
                .toArray(String[]::new));
    }

    @Test
    void rivalClaimsAreSettledByLot() {
        Game game = newGame(1).dice("claim Moor", 2).orders("Red: claim Moor", "Blue: claim Moor");
        assertThat(game.value("Holdings", "Moor", "Player")).isEqualTo("Red");
        assertThat(game.report()).contains("Blue: Claim Moor: FAILED the lot fell to Red (L2)");
    }
}
