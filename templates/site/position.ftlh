<#import "layout.ftlh" as layout><#import "parts.ftlh" as show>
<#assign title = page.after???then(say("site.position.after", "step", page.after.title), say("site.position.start"))>
<@layout.archive title>
<h1>${title}</h1>
<ul class="chips">
<#list page.records as chapter><#list chapter.blocks as block>
<#if block.kind == "grid" && !block.title.empty><li><a href="#record-${chapter?counter}-${block?counter}">${block.title}</a></li></#if>
</#list></#list>
<#if page.after??><li><a href="${root}${page.after.address}">${say("site.position.report")}</a></li></#if>
</ul>
<#if page.standings.rows?has_content><h2>${page.standings.title}</h2><@show.grid of=page.standings caption=false/></#if>
<@show.chapters page.records "record"/>
</@layout.archive>
