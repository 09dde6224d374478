<#-- The post to keep at the top of the thread. Variables: campaign, subject, asOf, maps, standings, records, missed, due, ending, link. -->
<#import "parts.ftl" as parts>
${heading(subject)}
${paragraph(italic(asOf))}
<@parts.ending ending/>
${table(standings)}
<#if missed?has_content>${paragraph(say("publish.standings.missed", "players", missed))}</#if>
<#if due??><@parts.due due/></#if>
<@parts.maps maps/>
<@parts.more link "publish.post.archive"/>
