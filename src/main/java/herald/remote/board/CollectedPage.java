package herald.remote.board;

import java.nio.charset.StandardCharsets;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/**
 * One message as a small HTML page for the import. Its bytes change only if the message does, and contain no session key.
 *
 * @param anchor the message's id in a saved page of the thread, so that the import recognises the two as the same message
 * @param edited the time of the last edit, or blank if the message is not marked as edited
 */
record CollectedPage(String anchor, String author, String sent, String edited, Element body, List<String> attachments) {
    private static final Set<String> KEPT_ATTRIBUTES = Set.of("class", "style", "alt", "href");

    /** Selects the parts that can change without an edit, such as download counts and the dates in quotation headings. */
    private static final String CHANGING =
            "script, cite, .inline-attachment dd, .codebox > p, .codeheader, .codeblock > .title";

    private static final String ATTACHMENT =
            "a[href*=download/file.php?id], a[href*=attachment.php], a[href*=action=dlattach],"
                    + " :is(.attachbox, .inline-attachment, .attachments) img.postimage, img.attachment, img.atc_img";
    private static final Pattern SESSION_KEY =
            Pattern.compile("(?i)(?<=[?&;])(sid|PHPSESSID|my_post_key|logoutkey)=\\w*[&;]?");
    private static final Pattern FILE_NAME = Pattern.compile("[^\\s:]+\\.\\w{2,5}(?!\\S)");

    static CollectedPage of(ShownMessage message, Element body, String sent, String edited) {
        // On MyBB, the name of a picture that Herald has uploaded begins with its item's mark.
        Predicate<String> heralds = name -> name.contains("-") && message.carries(name.substring(0, name.indexOf('-')));
        List<Element> attached = message.whole().select(ATTACHMENT).stream()
                .filter(link -> link.closest("blockquote, .signature, .poster, .postprofile") == null)
                .toList();
        List<String> names = attached.stream()
                .flatMap(link -> fileName(link).stream())
                .distinct()
                .toList();
        return new CollectedPage(
                message.anchor(),
                message.author(),
                sent,
                edited,
                cleaned(body),
                names.isEmpty() && !attached.isEmpty()
                        ? List.of("?")
                        : names.stream().filter(heralds.negate()).toList());
    }

    /** Returns an attachment's file name. A picture has its name in a tooltip, among other text that changes. */
    private static Optional<String> fileName(Element link) {
        if (link.hasText()) {
            return Optional.of(link.text());
        }
        return FILE_NAME
                .matcher(link.attr("alt") + " " + link.attr("title"))
                .results()
                .map(MatchResult::group)
                .findFirst();
    }

    private static Element cleaned(Element body) {
        Element copy = body.clone();
        copy.select(CHANGING).remove();
        copy.select(ATTACHMENT).remove();
        for (Element element : copy.getAllElements()) {
            element.attributes().asList().stream()
                    .map(Attribute::getKey)
                    .filter(key -> !KEPT_ATTRIBUTES.contains(key))
                    .forEach(element::removeAttr);
            if (element.hasAttr("href")) {
                element.attr(
                        "href",
                        SESSION_KEY.matcher(element.attr("href")).replaceAll("").replaceFirst("[?&;]$", ""));
            }
        }
        return copy.tagName("div").clearAttributes().addClass("text");
    }

    /** Returns the page with another anchor. Posts and private messages are numbered separately, so their ids may collide. */
    CollectedPage anchoredAt(String id) {
        return new CollectedPage(id, author, sent, edited, body, attachments);
    }

    byte[] bytes(BoardClock clock) {
        Document page = Jsoup.parse("<!DOCTYPE html><meta charset=\"utf-8\">");
        page.outputSettings().prettyPrint(false);
        Element article =
                page.body().appendElement("article").addClass("collected").id(anchor);
        article.appendElement("h1").addClass("author").text(author);
        article.appendElement("p").addClass("sent").text(sent);
        article.appendElement("p").addClass("edited").text(edited);
        article.appendChild(body.clone());
        attachments.forEach(name -> article.appendElement("p")
                .appendElement("a")
                .addClass("attachment")
                .text(name));
        ZoneId zone = clock.zone();
        // The import needs the zone for the hour that repeats when the clocks go back, and expects it in phpBB's
        // wording.
        if (zone != null && !(zone instanceof ZoneOffset)) {
            page.body()
                    .appendElement("footer")
                    .text("All times are ")
                    .appendElement("span")
                    .attr("title", zone.getId())
                    .text(zone.getId());
        }
        return (page.outerHtml() + "\n").getBytes(StandardCharsets.UTF_8);
    }
}
