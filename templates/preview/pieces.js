// The Pieces tab: every row as a face, and the chosen one large beside its cells.

import { byId, counted, el, empty, fill, keepPlace, offer } from "./dom.js";
import { Face } from "./faces.js";
import { changed, kept, naturally, state, textOf, valuesOf } from "./state.js";

const LARGE = 100;
const panel = byId("pieces");
const backToPlace = keepPlace(panel);
const groups = new Map();
const nothing = empty("No piece matches", "Clear the search or the filter to see them all.");
const large = [new Face(), new Face()];
const inspected = { title: el("h2"), facts: el("p.soft"), cells: el("table.fields") };
let tiles = [];
let current = null;
let filtered = "";

fill(byId("inspector"),
  el("button.close", { "aria-label": "Close", onclick: () => document.body.classList.remove("inspecting") }, "×"),
  inspected.title, inspected.facts, large[0].root, inspected.cells, large[1].root);

class Tile {
  constructor() {
    [this.face, this.name, this.count] = [new Face(), el("span.name"), el("span.count")];
    const onclick = () => (choose(this), document.body.classList.add("inspecting"));
    this.root = el("button.tile", { tabIndex: -1, onclick }, this.face.root, el("span.label", {}, this.name, this.count));
  }

  show(set, piece) {
    if (this.piece?.name !== piece.name || this.piece.count !== piece.count) {
      this.name.textContent = this.root.title = piece.name;
      this.count.textContent = piece.count === 1 ? "" : `×${piece.count}`;
      this.root.classList.toggle("unprinted", !piece.count);
    }
    [this.set, this.piece] = [set, piece];
    this.face.show(set, piece, kept.flip);
  }
}

function choose(tile) {
  current?.root.removeAttribute("aria-current");
  if (current) current.root.tabIndex = -1;
  byId("inspector").classList.toggle("vacant", !(current = tile));
  if (!tile) return;
  const { set, piece, root } = tile;
  kept.chosen = { set: set.name, name: piece.name, id: piece.id };
  root.tabIndex = 0;
  root.setAttribute("aria-current", true);
  inspected.title.textContent = piece.name;
  const size = set.size.map((side) => +side.toFixed(1)).join(" × ");
  inspected.facts.textContent = `${piece.count} ${piece.count === 1 ? "copy" : "copies"} · ${size} mm · ${piece.place}`;
  large.forEach((face, index) => face.show(set, piece, kept.flip !== Boolean(index)));
  large[1].root.hidden = !set.has_back;
  fill(inspected.cells, Object.entries(piece.fields).map(([name, field]) =>
    el("tr", {}, el("th", {}, name), el("td", {}, textOf(field)))));
}

function offerFilters(sets) {
  kept.set = offer(byId("set"), [["", "All sets"], ...sets.map((set) => [set.name, set.title])], kept.set);
  byId("set").hidden = sets.length < 2;
  const shown = sets.filter((set) => !kept.set || set.name === kept.set);
  const columns = [...new Set(shown.flatMap((set) => set.columns))];
  kept.column = offer(byId("column"), [["", "No filter"], ...columns.map((name) => [name, name])], kept.column);
  if (!(byId("value").hidden = !kept.column)) {
    const pieces = shown.filter((set) => set.columns.includes(kept.column)).flatMap((set) => set.pieces);
    const values = [...new Set(pieces.flatMap((piece) => valuesOf(piece, kept.column)))].sort(naturally);
    kept.value = offer(byId("value"), values.map((value) => [value, value.slice(0, 40).trim() || "(empty)"]), kept.value);
  }
}

const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function matcher() {
  const words = folded(kept.search).split(/\s+/).filter(Boolean);
  return (set, piece) => {
    if (kept.set && set.name !== kept.set) return false;
    if (kept.column && !(set.columns.includes(kept.column) && valuesOf(piece, kept.column).includes(kept.value))) return false;
    const text = words.length && folded([piece.name, ...Object.values(piece.fields).map(textOf)].join(" "));
    return words.every((word) => text.includes(word));
  };
}

/** Tiles are kept by their position, so that a save changes only the faces that differ. */
function drawGroup(set, matches) {
  if (!groups.has(set.name)) {
    const [title, grid] = [el("h2"), el("div.grid")];
    groups.set(set.name, { title, grid, root: el("div.group", {}, title, grid), tiles: [] });
  }
  const group = groups.get(set.name);
  const [width, height] = set.size.map((side, way) => side + (kept.bleed ? 2 * set.margin[way] : 0));
  group.grid.style.cssText = `--width: ${width}; --height: ${height}`;
  group.grid.classList.toggle("large", set.pieces.length > LARGE);
  for (const tile of group.tiles.splice(set.pieces.length)) tile.face.remove(), tile.root.remove();
  set.pieces.forEach((piece, index) => {
    if (!group.tiles[index]) group.grid.append((group.tiles[index] = new Tile()).root);
    group.tiles[index].show(set, piece);
    const isHidden = !matches(set, piece);
    if (group.tiles[index].root.hidden !== isHidden) group.tiles[index].root.hidden = isHidden;
  });
  const shown = group.tiles.filter((tile) => !tile.root.hidden);
  const copies = shown.reduce((sum, tile) => sum + tile.piece.count, 0);
  fill(group.title, set.title, el("small", {}, `${counted(copies, "piece")} of ${counted(shown.length, "kind")}`));
  group.root.hidden = !shown.length;
  return shown;
}

export function draw() {
  const { sets } = state.project;
  offerFilters(sets);
  const matches = matcher();
  tiles = sets.flatMap((set) => drawGroup(set, matches));
  for (const [name, group] of groups) {
    if (sets.some((set) => set.name === name)) continue;
    group.tiles.forEach((tile) => tile.face.remove());
    groups.delete(name);
  }
  const roots = [...sets.map((set) => groups.get(set.name).root), nothing];
  if (roots.length !== panel.children.length || roots.some((root, i) => panel.children[i] !== root)) fill(panel, roots);
  nothing.hidden = tiles.length > 0;
  const named = tiles.filter(({ set, piece }) => set.name === kept.chosen?.set && piece.name === kept.chosen.name);
  const placed = (tile) => tile.piece.id === kept.chosen?.id;
  choose(named.find(placed) ?? named[0] ?? tiles.find(placed) ?? tiles[0]);
  const filter = JSON.stringify([kept.search, kept.set, kept.column, kept.value]);
  backToPlace(filter === filtered ? undefined : 0);
  filtered = filter;
}

export function note() {
  const all = state.project.sets.reduce((sum, set) => sum + set.pieces.length, 0);
  const copies = counted(tiles.reduce((sum, tile) => sum + tile.piece.count, 0), "piece");
  return `${copies} · ${tiles.length < all ? `${tiles.length.toLocaleString("en")} of ` : ""}${counted(all, "kind")}`;
}

function neighbour(key) {
  const index = tiles.indexOf(current);
  const steps = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: tiles.length - 1 };
  if (key in steps) return tiles[steps[key]];
  const way = { ArrowUp: -1, ArrowDown: 1 }[key];
  const from = current.root.getBoundingClientRect();
  let best = null;
  for (let i = index + way; tiles[i]; i += way) {
    const { top, left } = tiles[i].root.getBoundingClientRect();
    if (top === from.top) continue;
    if (best && top !== best.top) break;
    if (!best || Math.abs(left - from.left) < Math.abs(best.left - from.left)) best = { top, left, tile: tiles[i] };
  }
  return best?.tile;
}

panel.onkeydown = (event) => {
  if (!current || event.altKey || !/^(Arrow|Home|End)/.test(event.key)) return;
  event.preventDefault();
  choose(neighbour(event.key) ?? current);
  current.root.focus();
};

byId("search").oninput = ({ target }) => ((kept.search = target.value), changed());
