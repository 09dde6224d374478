<#-- Every change to published history. Variables: campaign, front, corrections. -->
<#import "../posts/parts.ftl" as parts>
${heading(say("publish.heading.corrections"))}
${paragraph(pageLink(front.page, front.title))}
<#list corrections?reverse as correction>
  ${subheading(correction.title)}
  ${paragraph(italic(correction.made))}
  ${paragraph(correction.explanation)}
  <@parts.minorChapters correction.changes/>
</#list>
