// Filtering and highlighting. The page reads without this.
"use strict";

/**
 * @param {string} selector
 * @param {ParentNode} within
 * @returns {HTMLElement[]}
 */
function all(selector, within = document) {
  return Array.from(within.querySelectorAll(selector));
}

const filter = /** @type {HTMLInputElement} */ (document.getElementById("filter"));
const matches = /** @type {HTMLOutputElement} */ (document.getElementById("matches"));
const nodes = all("a.node");
const items = all("[data-item]");

/**
 * @param {Element} element
 * @param {string[]} words
 * @returns {boolean}
 */
function holds(element, words) {
  const text = (element.textContent ?? "").toLowerCase();
  return words.every((word) => text.includes(word));
}

/** @returns {void} */
function applyFilter() {
  const words = filter.value.toLowerCase().split(/\s+/).filter(Boolean);
  for (const item of items) item.hidden = !holds(item, words);
  for (const node of nodes) node.classList.toggle("unmatched", !holds(node, words));
  for (const label of all(".claim > summary")) {
    label.parentElement?.classList.toggle("matched", words.length > 0 && holds(label, words));
  }
  for (const section of all("section:not(#map)")) {
    section.hidden = all("[data-item]", section).every((item) => item.hidden);
  }
  const shown = items.filter((item) => !item.hidden).length;
  matches.value = words.length > 0 ? `${shown} of ${items.length} shown` : "";
}

/**
 * Fades all but the chosen node and those that it is connected to.
 * @returns {void}
 */
function showChoice() {
  const card = all(".card").find((one) => `#${one.id}` === location.hash);
  const near = card ? [location.hash, ...all(".peers a", card).map((peer) => peer.getAttribute("href"))] : [];
  for (const node of nodes) {
    const target = node.getAttribute("href");
    node.classList.toggle("far", card !== undefined && !near.includes(target));
    node.ariaCurrent = card && target === location.hash ? "true" : null;
  }
  for (const arrow of all(".arrow")) {
    const touches = card !== undefined && (arrow.dataset.ends ?? "").split(" ").includes(card.id);
    arrow.classList.toggle("near", touches);
    arrow.classList.toggle("far", card !== undefined && !touches);
  }
}

/**
 * @param {KeyboardEvent} event
 * @returns {void}
 */
function onKey(event) {
  const chosen = nodes.find((node) => node.ariaCurrent);
  if (event.key === "/" && event.target !== filter) {
    event.preventDefault();
    filter.focus();
  } else if (event.key === "Escape" && chosen && event.target !== filter) {
    location.hash = "map";
    chosen.focus();
  }
}

filter.addEventListener("input", applyFilter);
addEventListener("hashchange", showChoice);
addEventListener("keydown", onKey);
showChoice();
