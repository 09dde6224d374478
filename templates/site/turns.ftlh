<#import "layout.ftlh" as layout><#import "parts.ftlh" as show>
<@layout.archive say("site.turns.title")>
<h1>${say("site.turns.title")}</h1>
<#if page.steps?has_content><@show.digests page.steps/><#else><p class="lede">${say("site.turns.none")}</p></#if>
</@layout.archive>
