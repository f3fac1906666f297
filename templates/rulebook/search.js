// Marks what is typed wherever it stands in the rules, whatever its case, accents, emphasis and endings.

/** @typedef {{ node: Text, start: number, end: number }} Place Where a letter of the searched text stands. */
/** @typedef {[start: number, end: number]} Span */

/**
 * Finds an element that the page is known to have.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 */
function part(selector, kind) {
  const element = document.querySelector(selector);
  if (element instanceof kind) return element;
  throw new Error(`The page has no ${selector}.`);
}

const form = part("body > header form", HTMLFormElement);
const input = part("body > header input", HTMLInputElement);
const output = part("body > header output", HTMLOutputElement);
const [previous, next] = form.querySelectorAll("button");
const main = part("main", HTMLElement);
const menu = part("body > header details", HTMLDetailsElement);
const WORD = /[\p{L}\p{N}]+/gu;
const BLOCKS = "p, li, td, th, dt, dd, h1, h2, h3, h4, h5, h6, pre, div, nav a, .card";
/** @type {HTMLElement[][]} */
let found = [];
let current = 0;

/** @param {string} text */
const folded = (text) =>
  text
    .normalize("NFKD")
    .replace(/\p{M}|\u00ad/gu, "")
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/\s/g, " ")
    .toLowerCase();

/** Gives the page's letters as one text, and the place of each. The line break between two blocks has none. */
function letters() {
  const walker = document.createTreeWalker(main, NodeFilter.SHOW_TEXT);
  /** @type {(Place | null)[]} */
  const places = [];
  let text = "";
  let block;
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (!(node instanceof Text) || !node.parentElement?.getClientRects().length) continue;
    const own = node.parentElement.closest(BLOCKS);
    if (own !== block) {
      text += "\n";
      places.push(null);
      block = own;
    }
    let start = 0;
    for (const letter of node.data) {
      const plain = folded(letter);
      const end = start + letter.length;
      if (plain !== " " || !text.endsWith(" ")) {
        text += plain;
        for (let i = 0; i < plain.length; i++) places.push({ node, start, end });
      }
      start = end;
    }
  }
  return { text, places };
}

/**
 * Makes one mark for each node that a match runs through. The last comes first, as marking splits the node.
 * @param {(Place | null)[]} places
 */
function marked(places) {
  /** @type {Map<Text, Span>} */
  const spans = new Map();
  for (const place of places) {
    if (place) spans.set(place.node, [spans.get(place.node)?.[0] ?? place.start, place.end]);
  }
  return [...spans].reverse().map(([node, [start, end]]) => {
    const range = new Range();
    range.setStart(node, Math.min(start, node.length));
    range.setEnd(node, Math.min(end, node.length));
    const mark = document.createElement("mark");
    mark.className = "found";
    range.surroundContents(mark);
    return mark;
  });
}

/** @param {number} index */
function show(index) {
  for (const mark of found[current] ?? []) mark.classList.remove("current");
  current = (index + found.length) % found.length || 0;
  if (!found.length) return;
  for (const mark of found[current]) mark.classList.add("current");
  found[current][0].scrollIntoView({ block: "center" });
  output.value = `${current + 1}/${found.length}`;
}

/**
 * Finds what is wanted, letter for letter or in other forms of its words. No two of the spans overlap.
 * @param {string} text
 * @param {string} wanted
 */
function matches(text, wanted) {
  /** @type {Span[]} */
  const ranges = [];
  for (let at = text.indexOf(wanted); at >= 0; at = text.indexOf(wanted, at + wanted.length)) {
    ranges.push([at, at + wanted.length]);
  }
  // Signs such as those of "+1" must be found as they are.
  const sought = /^[\p{L}\p{N} ]+$/u.test(wanted) ? wanted.split(" ") : [];
  const words = [...text.matchAll(WORD)];
  for (let first = 0; sought.length && first + sought.length <= words.length; first++) {
    if (!sought.every((word, index) => isFormOf(word, words[first + index][0]))) continue;
    const last = words[first + sought.length - 1];
    /** @type {Span} */
    const range = [words[first].index, last.index + last[0].length];
    if (!text.slice(...range).includes("\n")) ranges.push(range);
  }
  ranges.sort((one, other) => one[0] - other[0] || other[1] - one[1]);
  /** @type {Span[]} */
  const apart = [];
  for (const range of ranges) if (range[0] >= (apart.at(-1)?.[1] ?? 0)) apart.push(range);
  return apart;
}

function search() {
  for (const mark of found.flat()) mark.replaceWith(...mark.childNodes);
  main.normalize();
  const wanted = folded(input.value).trim().replace(/ +/g, " ");
  // One Latin letter is in every word; one Chinese letter is a word.
  const isEnough = wanted.length > 1 || wanted > "\u2e7f";
  const { text, places } = isEnough ? letters() : { text: "", places: [] };
  const ranges = isEnough ? matches(text, wanted) : [];
  found = ranges
    .reverse()
    .map(([start, end]) => marked(places.slice(start, end)))
    .reverse();
  output.value = isEnough && !found.length ? (output.dataset.nothing ?? "") : "";
  for (const button of [previous, next]) button.hidden = found.length < 2;
  show(0);
}

form.hidden = false;
input.addEventListener("input", search);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  show(current + 1);
});
previous.addEventListener("click", () => show(current - 1));
part("body > header details nav", HTMLElement).addEventListener("click", () => menu.removeAttribute("open"));
