package herald.publish.site;

import herald.engine.history.CampaignInfo;
import herald.game.Help;
import herald.game.table.TableSpec;
import herald.publish.context.PublicContext;
import herald.publish.context.RuleGist;
import herald.publish.page.Block;
import herald.publish.page.CampaignPageBuilder;
import java.util.List;
import java.util.stream.IntStream;

/** The rules as this campaign plays them. Its settings and order phrases are in the {@code campaign} variable of every page. */
record RulesPage(List<RuleGist> gists, List<RuleTable> tables) {
    record Heading(String name, String meaning) {}

    record RuleTable(Block.Grid grid, String meaning, List<Heading> columns) {}

    static RulesPage of(PublicContext context) {
        CampaignInfo info = context.info();
        Help help = new Help(info.rules().name(), context.narrator());
        List<TableSpec> specs = CampaignPageBuilder.ruleTables(info);
        List<Block.Grid> grids = context.campaign().tables();
        return new RulesPage(
                RuleGist.of(context),
                IntStream.range(0, grids.size())
                        .mapToObj(i -> explained(grids.get(i), specs.get(i), help))
                        .toList());
    }

    private static RuleTable explained(Block.Grid grid, TableSpec spec, Help help) {
        return new RuleTable(
                grid,
                help.table(spec),
                grid.headings().stream()
                        .flatMap(heading -> spec.column(heading.plain()).stream())
                        .map(column -> new Heading(column.name(), help.column(spec, column)))
                        .filter(heading -> !heading.meaning().isEmpty())
                        .toList());
    }
}
