<#import "layout.ftlh" as layout><#import "parts.ftlh" as show>
<@layout.private title say("site.desk.title")>
<#if address != "index.html"><nav class="pager"><a href="index.html">← ${say("site.desk.latest")}</a></nav></#if>
<h1>${say("site.desk.title")}</h1>
<p class="lede">${say(groups?has_content?then("site.desk.lede", "site.desk.none"))}</p>
<#if turns?size gt 1><@show.chips turns/></#if>
<#list groups as group>
<section><h2>${group.title}</h2><@show.posts group/></section>
</#list>
</@layout.private>
