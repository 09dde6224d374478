<#import "layout.ftlh" as layout><#import "parts.ftlh" as show>
<@layout.archive title=say("site.menu.map") picture=page.latest.png scripts=["explore"]>
<h1 id="shown">${page.frames?last.step.title}</h1>
<div class="columns">
<div>
<div class="controls needs-script" hidden>
<button id="play" type="button" class="main" data-play="${say("site.map.play")}" data-pause="${say("site.map.pause")}">${say("site.map.play")}</button>
<button id="back" type="button" aria-label="${say("site.map.back")}">←</button>
<input id="slider" type="range" min="0" max="${page.frames?size - 1}" value="${page.frames?size - 1}" aria-label="${say("site.map.slider")}">
<button id="forward" type="button" aria-label="${say("site.map.forward")}">→</button>
<button id="zoom-out" type="button" aria-label="${say("site.map.zoom-out")}">−</button>
<button id="zoom-in" type="button" aria-label="${say("site.map.zoom-in")}">+</button>
</div>
<div class="window"><div class="canvas" data-missing="${say("site.missing-file")}"><img src="${page.latest.best}" alt="${say("site.map.alt", "title", page.latest.title)}"></div></div>
</div>
<aside class="needs-script" hidden>
<section id="details" class="card" aria-live="polite" data-empty="${say("site.now.nothing.places")}"><p class="meta">${say("site.map.hint")}</p></section>
<select id="places" aria-label="${say("site.map.find")}"><option value="">${say("site.map.find")}</option><#list page.places as place><option value="${place.id}" data-page="${place.page.address}">${place.page.title}</option></#list></select>
<ul id="headlines"></ul>
</aside>
</div>
<details><summary>${say("site.front.all-turns")}</summary>
<ol id="frames" class="index">
<#list page.frames as frame><li data-step="${frame.id}" data-patches="${frame.base}" data-state="${frame.data}"><@show.link frame.step/></li>
</#list>
</ol>
</details>
</@layout.archive>
