<#-- A change to published history. Variables: campaign, subject, correction, due, link. -->
<#import "parts.ftl" as parts>
${heading(subject)}
${paragraph(correction.explanation)}
<@parts.chapters correction.changes/>
<#if due??>
  <@parts.due due/>
  <@parts.commitment due campaign/>
</#if>
<@parts.more link "publish.post.corrections"/>
