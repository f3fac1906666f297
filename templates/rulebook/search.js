// Marks what is typed wherever it stands in the rules, whatever its case, accents, emphasis and endings.
const form = document.querySelector("body > header form");
const [input, output, previous, next] = form.elements;
const main = document.querySelector("main");
const menu = document.querySelector("body > header details");
const WORD = /[\p{L}\p{N}]+/gu;
let found = [];
let current = 0;

const folded = (text) =>
  text.normalize("NFKD").replace(/\p{M}|\u00ad/gu, "").replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/\s/g, " ").toLowerCase();

// The page's letters as one text, and for each the node and the place that it came from.
function letters() {
  const walker = document.createTreeWalker(main, NodeFilter.SHOW_TEXT);
  const places = [];
  let text = "";
  let block;
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (!node.parentElement.getClientRects().length) continue;
    const own = node.parentElement.closest("p, li, td, th, dt, dd, h1, h2, h3, h4, h5, h6, pre, div, nav a, .card");
    if (own !== block) (text += "\n"), places.push(null), (block = own);
    let offset = 0;
    for (const letter of node.data) {
      const plain = folded(letter);
      if (plain !== " " || !text.endsWith(" ")) {
        text += plain;
        for (let i = 0; i < plain.length; i++) places.push([node, offset, offset + letter.length]);
      }
      offset += letter.length;
    }
  }
  return { text, places };
}

// One mark for each node that a match runs through. The last comes first, as marking splits the node.
function marked(places) {
  const ranges = new Map();
  for (const [node, start, end] of places) ranges.set(node, [ranges.get(node)?.[0] ?? start, end]);
  return [...ranges].reverse().map(([node, [start, end]]) => {
    const range = new Range();
    range.setStart(node, Math.min(start, node.length));
    range.setEnd(node, Math.min(end, node.length));
    const mark = Object.assign(document.createElement("mark"), { className: "found" });
    range.surroundContents(mark);
    return mark;
  });
}

function show(index) {
  found[current]?.forEach((mark) => mark.classList.remove("current"));
  current = (index + found.length) % found.length || 0;
  found[current]?.forEach((mark) => mark.classList.add("current"));
  found[current]?.[0].scrollIntoView({ block: "center" });
  if (found.length) output.value = `${current + 1}/${found.length}`;
}

// Where the text has what is wanted, letter for letter or in other forms of its words. No two of them overlap.
function matches(text, wanted) {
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
    const range = [words[first].index, last.index + last[0].length];
    if (!text.slice(...range).includes("\n")) ranges.push(range);
  }
  ranges.sort((one, other) => one[0] - other[0] || other[1] - one[1]);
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
  const { text, places } = isEnough ? letters() : { text: "" };
  const ranges = isEnough ? matches(text, wanted) : [];
  found = ranges.reverse().map(([start, end]) => marked(places.slice(start, end))).reverse();
  output.value = isEnough && !found.length ? output.dataset.nothing : "";
  previous.hidden = next.hidden = found.length < 2;
  show(0);
}

form.hidden = false;
input.addEventListener("input", search);
form.addEventListener("submit", (event) => (event.preventDefault(), show(current + 1)));
previous.addEventListener("click", () => show(current - 1));
menu.querySelector("nav").addEventListener("click", () => (menu.open = false));
