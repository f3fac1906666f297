// The Statistics tab: how each column's values are spread over the printed copies.

import { byId, counted, el, fill, keepPlace } from "./dom.js";
import { kept, naturally, state, valuesOf } from "./state.js";

const MOST_BARS = 16;
const panel = byId("statistics");
const backToPlace = keepPlace(panel);
let drawn = null;

const numberOf = (text) => (/^[-+−]?\d+([.,]\d+)?$/.test(text) ? Number(text.replace(",", ".").replace("−", "-")) : NaN);
const short = (number) => String(+number.toFixed(2));
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function showPieces(set, column, value) {
  Object.assign(kept, { search: "", set: set.name, column, value });
  location.hash = "pieces";
}

/** Too many different numbers are gathered in ranges of equal width. */
function ranges(counts) {
  const [least, most] = [numberOf(counts[0][0]), numberOf(counts.at(-1)[0])];
  const power = 10 ** Math.floor(Math.log10((most - least) / 10 || 1));
  const step = [1, 2, 5, 10].map((factor) => factor * power).find((step) => (most - least) / step <= 10);
  const bins = new Map();
  for (const [value, copies] of counts) {
    const bin = Math.floor(numberOf(value) / step + 1e-9);
    bins.set(bin, (bins.get(bin) ?? 0) + copies);
  }
  return [...bins].map(([bin, copies]) => [`${short(bin * step)} to under ${short((bin + 1) * step)}`, copies]);
}

function chart(set, column, total) {
  const copies = new Map();
  const printed = set.pieces.filter((piece) => piece.count);
  for (const piece of printed) {
    for (const value of valuesOf(piece, column)) copies.set(value, (copies.get(value) ?? 0) + piece.count);
  }
  let counts = [...copies].filter(([value]) => value !== "");
  const isNumeric = counts.every(([value]) => !Number.isNaN(numberOf(value)));
  // Names, texts and file names, which differ from row to row, have no spread to show.
  const filled = printed.filter((piece) => valuesOf(piece, column)[0] !== "").length;
  const isProse = counts.some(([value]) => value.length > 60) || (counts.length >= filled && filled >= printed.length / 2);
  if (!counts.length || (!isNumeric && (isProse || ["id", "name"].includes(column)) && counts.length >= filled / 2)) return null;
  let facts = counted(counts.length, "value");
  counts.sort(isNumeric ? (a, b) => numberOf(a[0]) - numberOf(b[0]) : (a, b) => b[1] - a[1] || naturally(a[0], b[0]));
  if (isNumeric) {
    const whole = sum(counts.map(([value, times]) => numberOf(value) * times));
    facts = `mean ${short(whole / sum(counts.map(([, times]) => times)))} · sum ${short(whole)}`;
  }
  const isRanged = isNumeric && counts.length > MOST_BARS;
  if (isRanged) counts = ranges(counts);
  const rest = counts.splice(MOST_BARS);
  if (copies.has("")) counts.push(["", copies.get("")]);
  const most = Math.max(...counts.map(([, times]) => times));
  return el("article.chart", {}, el("h3", {}, column, el("small", {}, facts)), counts.map(([value, times]) =>
    el(`button.bar${value ? "" : ".blank"}`, { disabled: isRanged && value !== "", title: value, onclick: () => showPieces(set, column, value) },
      el("span", {}, value || "(empty)"),
      el("span", {}, el("i", { style: { width: `${(100 * times) / most}%` } })),
      el("b", {}, times.toLocaleString("en")),
      el("small", {}, `${Math.round((100 * times) / total)}%`))),
  rest.length > 0 && el("p.soft", {}, `and ${counted(rest.length, "rarer value")}`));
}

export function draw() {
  if (drawn === state.project) return backToPlace();
  const { sets, game } = (drawn = state.project);
  const totals = sets.map((set) => sum(set.pieces.map((piece) => piece.count)));
  const row = (tag, ...cells) => el("tr", {}, cells.map((cell) => el(tag, {}, cell)));
  const overview = el("article.chart", {}, el("h3", {}, "In the box", el("small", {}, counted(sum(totals), "piece"))),
    el("table", {}, row("th", "Set", "Size in mm", "Kinds", "Pieces"), sets.map((set, index) =>
      row("td", set.title, set.size.map((side) => +side.toFixed(1)).join(" × "), set.pieces.length, totals[index]))));
  const glance = game?.glance.length && el("article.chart.broad", {}, el("h3", {}, "The deck at a glance"), game.glance.map((line) => el("p", {}, line)));
  fill(panel, el("div.charts", {}, overview, glance || null), sets.flatMap((set, index) => {
    const charts = set.columns.map((column) => chart(set, column, totals[index])).filter(Boolean);
    return charts.length ? [el("h2", {}, set.title, el("small", {}, counted(totals[index], "piece"))), el("div.charts", {}, charts)] : [];
  }));
  backToPlace();
}

export const note = () => "Every printed copy counts. Click a bar to see its pieces.";
