// The moderator's Copy buttons.
"use strict";

document.querySelectorAll(".copy").forEach(card => {
  const button = card.querySelector("button");
  const text = card.querySelector("textarea");

  async function copy() {
    text.select();
    try {
      await navigator.clipboard.writeText(text.value);
      return true;
    } catch {
      // Some browsers keep the clipboard from a page that was opened from a disk.
      return document.execCommand("copy");
    }
  }

  button.hidden = false;
  button.addEventListener("click", async () => {
    const copied = await copy();
    button.textContent = copied ? button.dataset.copied : button.dataset.refused;
    card.classList.toggle("copied", copied);
  });
});
