<#-- A player's or a place's page. Variables: campaign, front, title, facts, records, history. -->
<#import "../posts/parts.ftl" as parts>
<#import "links.ftl" as links>
${heading(title)}
${paragraph(links.row([front]))}
${list(facts)}
<@parts.chapters records/>

${heading(say("publish.heading.history"))}
<#list history?filter(episode -> episode.blocks?has_content) as episode>
  ${subheading(episode.step.title)}
  ${paragraph(pageLink(episode.step.page, say("publish.wiki.whole-report")))}
  <@parts.blocks episode.blocks/>
</#list>
${list(history?filter(episode -> !episode.blocks?has_content)?map(episode -> links.row([episode.step])))}
