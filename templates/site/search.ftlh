<#import "layout.ftlh" as layout>
<@layout.archive title=say("site.menu.search") scripts=["search"]>
<h1>${say("site.menu.search")}</h1>
<noscript><p class="callout">${say("site.search.no-script")} <a href="turns.html">${say("site.menu.turns")}</a> · <a href="players/index.html">${say("site.menu.players")}</a> · <a href="places/index.html">${say("site.menu.places")}</a></p></noscript>
<form id="search" class="controls needs-script" role="search" data-index="${page.parts?join(" ")}" hidden>
<input type="search" name="q" placeholder="${say("site.search.hint")}" aria-label="${say("site.menu.search")}" autocomplete="off">
<button class="main">${say("site.menu.search")}</button>
</form>
<p id="count" class="meta" role="status" data-found="${say("site.search.found")}" data-none="${say("site.search.none")}" data-missing="${say("site.missing-file")}"></p>
<ol id="results" class="timeline"></ol>
<button id="more" type="button" hidden>${say("site.search.more")}</button>
</@layout.archive>
