<#-- Links to other pages of the wiki, on one line. -->
<#function row leaves>
  <#local line = "">
  <#list leaves as leaf><#local line = line + pageLink(leaf.page, leaf.title) + leaf?has_next?then(" · ", "")></#list>
  <#return line>
</#function>
