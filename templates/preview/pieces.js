// The Pieces tab: every row as a face, and the chosen one large beside its cells.

import { byId, counted, el, empty, fill, keepPlace, offer } from "./dom.js";
import { Face } from "./faces.js";
import { Grid } from "./grid.js";
import { changed, kept, naturally, state, textOf, valuesOf } from "./state.js";

const panel = byId("pieces");
const backToPlace = keepPlace(panel);
const grids = new Map();
const nothing = empty("No piece matches", "Clear the search or the filter to see them all.");
const large = [new Face(), new Face()];
const inspected = { title: el("h2"), facts: el("p.soft"), cells: el("table.fields") };
let shown = [];
let current = null;
let filtered = "";

fill(byId("inspector"),
  el("button.close", { "aria-label": "Close", onclick: () => document.body.classList.remove("inspecting") }, "×"),
  inspected.title, inspected.facts, large[0].root, inspected.cells, large[1].root);

/** Marks the chosen tile. The Tab key stops at that one, or at another if that is too far out of view to exist. */
function mark() {
  const tiles = [...grids.values()].flatMap((grid) => [...grid.tiles.values()]);
  const chosen = current?.grid.tiles.get(current.piece.id);
  for (const tile of tiles) {
    tile.root.tabIndex = tile === (chosen ?? tiles[Math.floor(tiles.length / 2)]) ? 0 : -1;
    tile.root.ariaCurrent = tile === chosen ? "true" : null;
  }
}

function choose(entry) {
  byId("inspector").classList.toggle("vacant", !(current = entry));
  mark();
  if (!entry) return;
  const { grid: { set }, piece } = entry;
  kept.chosen = { set: set.name, name: piece.name, id: piece.id };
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
  const inSight = sets.filter((set) => !kept.set || set.name === kept.set);
  const columns = [...new Set(inSight.flatMap((set) => set.columns))];
  kept.column = offer(byId("column"), [["", "No filter"], ...columns.map((name) => [name, name])], kept.column);
  if (!(byId("value").hidden = !kept.column)) {
    const pieces = inSight.filter((set) => set.columns.includes(kept.column)).flatMap((set) => set.pieces);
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

function clicked(grid, piece) {
  choose(shown.find((entry) => entry.piece === piece));
  document.body.classList.add("inspecting");
}

function follow() {
  if (panel.hidden) return;
  for (const grid of grids.values()) grid.follow();
  mark();
}

function arrange(place) {
  if (panel.hidden) return;
  for (const grid of grids.values()) grid.measure();
  backToPlace(place);
  follow();
}

export function draw() {
  const { sets } = state.project;
  offerFilters(sets);
  const matches = matcher();
  for (const [name, grid] of grids) {
    if (sets.some((set) => set.name === name)) continue;
    grid.keepOnly([]);
    grids.delete(name);
  }
  shown = sets.flatMap((set) => {
    if (!grids.has(set.name)) grids.set(set.name, new Grid(panel, clicked));
    const grid = grids.get(set.name);
    grid.show(set, set.pieces.filter((piece) => matches(set, piece)));
    return grid.pieces.map((piece) => ({ grid, piece }));
  });
  const roots = [...sets.map((set) => grids.get(set.name).root), nothing];
  if (roots.length !== panel.children.length || roots.some((root, i) => panel.children[i] !== root)) fill(panel, roots);
  nothing.hidden = shown.length > 0;
  const filter = JSON.stringify([kept.search, kept.set, kept.column, kept.value]);
  arrange(filter === filtered ? undefined : 0);
  filtered = filter;
  const named = shown.filter(({ grid, piece }) => grid.set.name === kept.chosen?.set && piece.name === kept.chosen.name);
  const placed = ({ piece }) => piece.id === kept.chosen?.id;
  choose(named.find(placed) ?? named[0] ?? shown.find(placed) ?? shown[0]);
}

export function note() {
  const all = state.project.sets.reduce((sum, set) => sum + set.pieces.length, 0);
  const copies = counted(shown.reduce((sum, { piece }) => sum + piece.count, 0), "piece");
  return `${copies} · ${shown.length < all ? `${shown.length.toLocaleString("en")} of ` : ""}${counted(all, "kind")}`;
}

panel.onkeydown = (event) => {
  const index = shown.findIndex(({ grid, piece }) => grid.tiles.get(piece.id)?.root === event.target);
  if (index < 0 || event.altKey) return;
  const { grid: { columns, pieces }, piece } = shown[index];
  // Past a set's first or last row, an arrow leads to the nearest piece of the next set.
  const [up, down] = [Math.min(columns, pieces.indexOf(piece) + 1), Math.min(columns, pieces.length - pieces.indexOf(piece))];
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -up, ArrowDown: down, Home: -Infinity, End: Infinity }[event.key];
  if (!step) return;
  event.preventDefault();
  const next = shown[Math.max(Math.min(index + step, shown.length - 1), 0)];
  next.grid.focus(next.piece);
  choose(next);
};

panel.addEventListener("scroll", follow);
new ResizeObserver(() => arrange()).observe(panel);
byId("search").oninput = ({ target }) => ((kept.search = target.value), changed());
