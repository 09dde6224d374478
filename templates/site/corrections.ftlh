<#import "layout.ftlh" as layout><#import "parts.ftlh" as show>
<@layout.archive say("site.corrections.title")>
<h1>${say("site.corrections.title")}</h1>
<p class="lede">${say(page.corrections?has_content?then("site.corrections.lede", "site.corrections.none"))}</p>
<#list page.corrections?reverse as one>
<section id="correction-${one.correction.number}">
<h2>${one.correction.title}</h2>
<p class="meta">${one.correction.made}</p>
<p>${one.correction.explanation}</p>
<@show.chapters one.correction.changes/>
<#list one.superseded><p class="meta">${say("site.corrections.superseded")} <#items as old><@show.link old/><#sep> · </#items></p></#list>
</section>
</#list>
</@layout.archive>
