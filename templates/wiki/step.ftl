<#-- A step's page. Variables: campaign, front, previous, following, page, maps. -->
<#import "../posts/parts.ftl" as parts>
${heading(page.title)}
${paragraph(pageLink(front.page, front.title),
    previous???then(" · " + pageLink(previous.page, say("publish.wiki.previous", "step", previous.title)), ""),
    following???then(" · " + pageLink(following.page, say("publish.wiki.next", "step", following.title)), ""))}
<#if page.revision gt 1>${paragraph(italic(say("publish.post.revised", "revision", page.revision)))}</#if>
${list(page.headlines?map(headline -> bold(headline)))}
<@parts.ending page.ending/>
<@parts.maps maps/>
<@parts.next page/>
<@parts.report page/>

${subheading(say("publish.heading.dice"))}
<#if page.rolls?has_content><@parts.rolls page.rolls/></#if>
<#if page.commitment?has_content><@parts.commitment page campaign/></#if>
<#if page.secret?has_content><@parts.reveal page.step.turn page.secret/></#if>
