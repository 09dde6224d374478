// Makes every published roll again from its turn's secret.
"use strict";

(() => {
  const verdict = document.getElementById("verdict");
  const words = verdict.dataset;
  const roll = (secret, input, sides) => parseInt(Sha256.sign(secret, input).slice(0, 12), 16) % sides + 1;

  /** What does not fit in one turn, as sentences. */
  function flaws(hash, secret, rolls) {
    if (Sha256.hash(secret) !== hash) return [words.wrongSecret];
    return rolls
      .map(published => ({ ...published, due: roll(secret, published.input, published.sides) }))
      .filter(checked => checked.due !== checked.value)
      .map(checked => Herald.fill(words.wrongRoll, checked));
  }

  async function check(row) {
    const hash = row.querySelector(".hash").textContent;
    const secret = row.querySelector(".secret").textContent;
    const rolls = (await Herald.load(row.dataset.rolls))[hash] ?? [];
    const found = flaws(hash, secret, rolls);
    const cell = row.querySelector(".result");
    cell.textContent = found.join(" ") || words.sound;
    cell.classList.add(found.length ? "bad" : "good");
    return { rolls: rolls.length, flaws: found.length };
  }

  async function checkAll() {
    const results = await Promise.all([...document.querySelectorAll("[data-rolls]")].map(check));
    const total = name => results.reduce((sum, result) => sum + result[name], 0);
    const sentence = total("flaws") ? words.failed : results.length ? words.passed : words.nothing;
    verdict.textContent = Herald.fill(sentence, { rolls: total("rolls"), flaws: total("flaws") });
    verdict.classList.add(total("flaws") ? "alarm" : "passed");
  }

  checkAll().catch(missing => {
    verdict.textContent = Herald.fill(words.missing, { file: missing.message });
    verdict.classList.add("alarm");
  }).finally(() => verdict.removeAttribute("aria-busy"));

  const form = document.getElementById("one-roll");
  form.addEventListener("submit", event => event.preventDefault());
  form.addEventListener("input", () => {
    const { secret, input, sides, result } = form.elements;
    result.value = form.checkValidity() ? roll(secret.value.trim(), input.value.trim(), sides.valueAsNumber) : "";
  });
})();
