<#import "layout.ftlh" as layout><#import "parts.ftlh" as show>
<@layout.archive say("site.menu." + page.folder)>
<h1>${say("site.menu." + page.folder)}</h1>
<#list page.groups>
<p class="lede">${say("site.names.lede")}</p>
<div class="cards">
<#items as group>
<section class="card<#if group.names?size gt 30 || page.groups?size == 1> whole</#if>">
<#if !group.title.empty><h3><@show.text group.title true/></h3><#elseif page.groups?size gt 1><h3>${say("site.names.others")}</h3></#if>
<ul class="index"><#list group.names as name><li><@show.text name true/></li></#list></ul>
</section>
</#items>
</div>
<#else>
<p class="lede">${say("site.names.none")}</p>
</#list>
</@layout.archive>
