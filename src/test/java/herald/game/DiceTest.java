package herald.game;

import static org.assertj.core.api.Assertions.assertThat;

import herald.game.dice.Dice;
import herald.game.dice.HandDice;
import herald.game.dice.Roll;
import herald.game.dice.Secret;
import herald.game.table.Faults;
import herald.testing.Csv;
import java.util.List;
import org.junit.jupiter.api.Test;

class DiceTest {
    private static final Secret SECRET = new Secret("secret");

    private static Dice dice(String handThrown, Faults faults) {
        return new Dice("battles", SECRET, HandDice.read(Csv.table("Dice", "For,Value\n" + handThrown)), faults);
    }

    /** The right values are those of openssl, run as the manual shows. */
    @Test
    void aRollAndACommitmentAreWhatAnyHmacToolGives() {
        assertThat(SECRET.commitment()).isEqualTo("2bb80d537b1da3e38bd30361aa855686bde0eacd7162fef6a25fe97bf527a25b");
        assertThat(dice("", new Faults()).roll("prisoners Kerbogha", 1000)).isEqualTo(0x39a688b72ee2L % 1000 + 1);
    }

    @Test
    void aRollDoesNotDependOnRollsUnderOtherLabels() {
        Dice busy = dice("", new Faults());
        busy.roll("something else", 6);
        assertThat(busy.roll("pass", 1_000_000))
                .isEqualTo(dice("", new Faults()).roll("pass", 1_000_000))
                .isNotEqualTo(busy.roll("pass", 1_000_000));
    }

    @Test
    void saltChangesItsOwnStepAlone() {
        int plain = dice("", new Faults()).roll("pass", 1_000_000);
        assertThat(dice("salt battles,17", new Faults()).roll("pass", 1_000_000))
                .isNotEqualTo(plain);
        assertThat(dice("salt orders,17", new Faults()).roll("pass", 1_000_000)).isEqualTo(plain);
    }

    @Test
    void handThrownDiceAreUsedInRowOrderAndMarked() {
        Dice dice = dice("Plague,0\nplague,3", new Faults());
        assertThat(List.of(dice.roll("plague", 10), dice.roll("plague", 10))).containsExactly(10, 3);
        dice.roll("plague", 10);
        assertThat(dice.rolls()).extracting(Roll::byHand).containsExactly(true, true, false);
    }

    @Test
    void aThrowThatTheDieCannotShowIsAFault() {
        Faults faults = new Faults();
        dice("pass,7", faults).roll("pass", 6);
        assertThat(faults.all())
                .singleElement()
                .matches(fault -> fault.at().cell().equals("B2"));
    }
}
