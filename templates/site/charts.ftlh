<#import "layout.ftlh" as layout><#import "parts.ftlh" as show>
<@layout.archive say("site.menu.charts")>
<h1>${say("site.menu.charts")}</h1>
<p class="lede">${say(page.charts?has_content?then("site.charts.lede", "site.charts.none"))}</p>
<div class="cards wide"><#list page.charts as chart><@show.chart chart/></#list></div>
</@layout.archive>
