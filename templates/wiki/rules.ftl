<#-- The rules as this campaign plays them. Variables: campaign, front. -->
<#import "../posts/parts.ftl" as parts>
${heading(say("publish.opening.rules", "rules", campaign.rulesTitle))}
${paragraph(pageLink(front.page, front.title))}
${paragraph(campaign.rulesSummary)}
${subheading(say("publish.heading.writing-orders"))}
${paragraph(say("publish.opening.orders"))}
<@parts.examples campaign.examples/>
<@parts.titledGrid campaign.settings/>
<#list campaign.tables as table><@parts.titledGrid table/></#list>
<#if campaign.dice>
  ${subheading(say("publish.heading.dice"))}
  ${paragraph(say("publish.dice.explained"))}
</#if>
