<#-- The whole position in words. Variables: as in standings.ftl. -->
<#import "parts.ftl" as parts>
${heading(subject)}
${paragraph(italic(asOf))}
<@parts.chapters records/>
<@parts.more link "publish.post.archive"/>
