<#-- Who is still missing. Variables: campaign, subject, due. -->
<#import "parts.ftl" as parts>
${heading(subject)}
<@parts.deadline due/>
${list(due.owed?map(owed -> owed.whole))}
