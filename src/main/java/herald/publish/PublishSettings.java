package herald.publish;

import herald.engine.history.CampaignInfo;
import herald.game.Setup;
import herald.game.table.Cell;
import herald.game.table.Faults;
import herald.game.table.Settings;
import herald.game.text.Message;
import herald.publish.context.MapSettings;
import herald.publish.markup.Profile;
import herald.publish.template.Templates;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The forum and the wiki that the settings name.
 *
 * @param wiki {@code mediawiki}, {@code dokuwiki} or {@code none}
 */
record PublishSettings(Profile forum, String wiki, Optional<Profile> wikiProfile) {
    private static final Pattern FOLDER_ADDRESS =
            Pattern.compile("(?i)https?://[^\\s/?#@\\\\]+(/[^?#\\\\\\p{Cntrl}]*)?");
    private static final int LONGEST_ADDRESS = 200;

    /** Reads the settings that affect the output, and reports faults in them and in the moderator's templates. */
    static PublishSettings read(PublishRequest request, Faults faults) {
        Templates.check(request.templates(), faults);
        CampaignInfo info = request.all().info();
        Setup setup = info.rulebook();
        Cell site = setup.setting(Settings.SITE_URL);
        if (!site.isBlank()
                && (site.text().length() > LONGEST_ADDRESS
                        || !FOLDER_ADDRESS.matcher(site.text()).matches())) {
            faults.add(site.at(), Message.of("publish.fault.site-url").with("text", site.text()));
        }
        MapSettings.read(info, faults);
        String wiki = setup.setting(Settings.WIKI).choice(Settings.WIKI.choices(), faults);
        return new PublishSettings(
                Profile.ofForum(setup.setting(Settings.FORUM), request.templates(), faults),
                wiki,
                wiki.equals("none")
                        ? Optional.empty()
                        : Optional.of(Profile.ofWiki(wiki, request.templates(), faults)));
    }
}
