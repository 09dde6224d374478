package herald.game.battle;

import herald.game.dice.Dice;
import herald.game.table.Column;
import herald.game.table.Faults;
import herald.game.table.Row;
import herald.game.table.Table;
import herald.game.table.TableSpec;
import herald.game.text.Message;
import java.util.Comparator;
import java.util.List;

/** Settles a battle that nobody played, by one d10 against the ratio of the two strengths. */
public final class Odds {
    public static final Column RATIO = Column.number("Ratio").required();
    public static final Column STRONGER_WINS = Column.number("Stronger wins").required();
    public static final Column WINNER_LOSES = Column.number("Winner loses");
    public static final Column LOSER_LOSES = Column.number("Loser loses");
    public static final TableSpec TABLE =
            TableSpec.of("Odds", TableSpec.Role.HOUSE_RULES, RATIO, STRONGER_WINS, WINNER_LOSES, LOSER_LOSES);

    /** The default rows, for a rule set's {@link herald.game.Schema#defaults}. */
    public static final Table DEFAULTS = Table.of(TABLE, """
            1|5|20|35
            1.2|6|20|35
            1.5|7|15|35
            2|8|10|40
            3|9|5|50""");

    private static final int SIDES = 10;

    private final List<Band> bands;

    private record Band(double ratio, int strongerWins, int winnerLoses, int loserLoses) {}

    /**
     * How the dice settled a battle.
     *
     * @param account the sentence that reports that the battle was not played, with the odds and the roll
     */
    public record Throw(Role winner, int winnerPercent, int loserPercent, Message account) {
        /** How many of its {@code size} elements or points a side loses, to the nearest whole number. */
        public int losses(Role role, int size) {
            return (int) Math.round((double) size * (role == winner ? winnerPercent : loserPercent) / 100);
        }
    }

    private Odds(List<Band> bands) {
        this.bands = bands;
    }

    /** Reads the Odds table; one with no rows takes the defaults. */
    public static Odds read(List<Row> rows, Faults faults) {
        return new Odds((rows.isEmpty() ? DEFAULTS.rows() : rows)
                .stream()
                        .map(row -> new Band(
                                row.cell(RATIO).number(faults),
                                row.cell(STRONGER_WINS).whole(0, SIDES, faults),
                                row.cell(WINNER_LOSES).whole(0, 100, faults),
                                row.cell(LOSER_LOSES).whole(0, 100, faults)))
                        .sorted(Comparator.comparingDouble(Band::ratio))
                        .toList());
    }

    /**
     * Settles a battle by the roll labelled {@code battle ID}. With equal strengths the defender counts as the
     * stronger.
     */
    public Throw settle(PendingBattle battle, double attack, double defence, Dice dice) {
        Role stronger = attack > defence ? Role.ATTACKER : Role.DEFENDER;
        double ratio = attack == defence ? 1 : Math.max(attack, defence) / Math.min(attack, defence);
        Band band = bands.stream()
                .filter(one -> one.ratio() <= ratio)
                .reduce((lower, higher) -> higher)
                .orElse(bands.get(0));
        int roll = dice.roll("battle " + battle.id(), SIDES);
        Message account = Message.of("battle.by-dice")
                .with("attack", attack)
                .with("defence", defence)
                .with("stronger", battle.side(stronger).shown())
                .with("needs", band.strongerWins())
                .with("roll", roll);
        return new Throw(
                roll <= band.strongerWins() ? stronger : stronger.other(),
                band.winnerLoses(),
                band.loserLoses(),
                account);
    }
}
