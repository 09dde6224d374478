<#-- What stands round every page. -->

<#-- A page of the archive. The summary and the picture are what a forum or a chat shows beside a link to it. -->
<#macro archive title summary=campaign.description picture="" scripts=[] listed=true>
<!DOCTYPE html>
<html lang="${say("common.language")}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<#local whole = (title == campaign.title)?then(title, title + " · " + campaign.title)>
<title>${whole}</title>
<#if !listed><meta name="robots" content="noindex"></#if>
<meta property="og:type" content="website">
<meta property="og:title" content="${whole}">
<meta property="og:site_name" content="${campaign.title}">
<#if summary?has_content>
<meta name="description" content="${summary}">
<meta property="og:description" content="${summary}">
</#if>
<#if campaign.siteUrl?has_content>
<meta property="og:url" content="${campaign.siteUrl}${address}">
<#if picture?has_content>
<meta property="og:image" content="${campaign.siteUrl}${picture}">
<meta name="twitter:card" content="summary_large_image">
</#if>
</#if>
<link rel="icon" href="${root}assets/icon.svg">
<link rel="stylesheet" href="${root}assets/fonts.css">
<link rel="stylesheet" href="${root}assets/style.css">
<link rel="stylesheet" href="${root}assets/custom.css">
<link rel="alternate" type="application/atom+xml" title="${campaign.title}" href="${root}feed.xml">
<#list ["herald"] + scripts as script>
<script defer src="${root}assets/${script}.js"></script>
</#list>
</head>
<body>
<a class="skip" href="#content">${say("site.skip")}</a>
<header class="banner"><div>
<a class="title" href="${root}index.html">${campaign.title}</a>
<nav><#list menu as item><a href="${root}${item.address}"<#if item.address == address> aria-current="page"</#if>>${item.title}</a> </#list></nav>
</div></header>
<main id="content">
<#nested>
</main>
<footer><p>${say("site.footer", "rules", campaign.rulesTitle)} <a href="${root}feed.xml">${say("site.feed")}</a> · <a href="${root}corrections.html">${say("site.corrections.title")}</a></p>
<#if campaign.publicKey && campaign.dice><p>${say("site.public-key")}</p></#if></footer>
</body>
</html>
</#macro>

<#-- A page for the moderator alone. It carries its style and script, so that it works without the archive. -->
<#macro private campaignTitle heading>
<!DOCTYPE html>
<html lang="${say("common.language")}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<title>${heading} · ${campaignTitle}</title>
<link rel="icon" href="data:,">
<style>
<#include "assets/style.css" parse=false>
<#include "assets/custom.css" parse=false>
</style>
</head>
<body>
<header class="banner"><div><span class="title">${campaignTitle}</span> <span class="meta">${say("site.private")}</span></div></header>
<main id="content">
<#nested>
</main>
<script>
<#include "assets/copy.js" parse=false>
</script>
</body>
</html>
</#macro>
