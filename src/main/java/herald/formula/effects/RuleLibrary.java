package herald.formula.effects;

import herald.game.text.Message;
import herald.game.text.Names;
import herald.game.text.Reading;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The rules that {@code do} may call, with a record of those that are actually called. */
public final class RuleLibrary {
    private final Names<RuleSource> names;
    private final Set<String> called = new HashSet<>();

    public RuleLibrary(List<RuleSource> rules) {
        names = new Names<>(Message.of("formula.kind.rule"), rules, rule -> List.of(rule.id()));
    }

    Reading<RuleSource> call(String id) {
        Reading<RuleSource> rule = names.exactly(id);
        rule.found().ifPresent(found -> called.add(found.id()));
        return rule;
    }

    public boolean isCalled(String id) {
        return called.contains(id);
    }
}
