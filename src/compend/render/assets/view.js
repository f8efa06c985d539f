// Ties a summary's sentences to their sources. Without this script, the links still jump there.
"use strict";

(() => {
  const targetOf = (link) => document.getElementById(link.hash.slice(1));

  function trigrams(text) {
    const plain = text.toLowerCase().replace(/\s+/g, " ");
    return new Set(Array.from(plain.slice(2), (_, place) => plain.slice(place, place + 3)));
  }

  // Runs of letters need no word list, so they serve in every language.
  function closestSentence(source, text) {
    if (source.querySelector(".gap")) return null; // the closest may not be on show
    const wanted = trigrams(text);
    let closest = null;
    let best = 0;
    for (const sentence of source.querySelectorAll(".text > span, .text > mark")) {
      const own = trigrams(sentence.textContent);
      const shared = [...own].filter((trigram) => wanted.has(trigram)).length;
      const likeness = shared / Math.sqrt(own.size);
      if (likeness > best) [closest, best] = [sentence, likeness];
    }
    return closest;
  }

  function select(item) {
    for (const old of item.closest(".view").querySelectorAll(".current, .agrees")) {
      old.classList.remove("current", "agrees");
    }
    const sentence = item.querySelector(".sentence");
    item.classList.add("current");
    targetOf(sentence).classList.add("current");
    for (const link of item.querySelectorAll(".supporter")) {
      closestSentence(targetOf(link), sentence.textContent)?.classList.add("agrees");
    }
  }

  function reveal(element) {
    const pane = element.closest(".sources");
    if (!pane) return element.scrollIntoView({ block: "nearest" });
    const above = element.matches(".source") ? 0 : pane.clientHeight / 3;
    pane.scrollTop += element.getBoundingClientRect().top - pane.getBoundingClientRect().top - above;
    const { top, bottom } = element.getBoundingClientRect();
    if (top < 0 || Math.min(bottom, top + 150) > innerHeight) {
      pane.parentElement.scrollIntoView({ block: "nearest" });
    }
  }

  document.addEventListener("click", (event) => {
    const item = event.target.closest(".summary > li");
    const link = event.target.closest(".view a") ?? item?.querySelector(".sentence");
    if (!link) return;
    event.preventDefault();
    const target = targetOf(link);
    if (item || link.matches(".badge")) select(item ?? target);
    reveal((link.matches(".supporter") && target.querySelector(".agrees")) || target);
    // The keyboard stays in the summary, unless it asks for the way back.
    if (!item) (target.querySelector(".sentence") ?? target).focus({ preventScroll: true });
  });
})();
