<#-- What a player fills in and sends back. Variables: campaign, subject, player, due, notices, drafts, hints, examples. -->
<#import "parts.ftl" as parts>
${heading(subject)}
${paragraph(say("publish.template.how", "player", player, "drafts", drafts?size))}
<@parts.deadline due/>
${code(drafts)}
<@parts.chapters notices/>
<@parts.titledGrid hints/>
<#if examples?has_content>
  ${subheading(say("publish.heading.writing-orders"))}
  <@parts.examples examples/>
</#if>
