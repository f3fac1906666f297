// Errors and warnings, each with its source line, and the light in the header that sums them up.

import { byId, counted, el, fill } from "./dom.js";
import { changed, kept, state } from "./state.js";

// A fault can be found twice: at once in a face on screen, and a little later by the check of the whole deck.
const found = { project: [], pieces: [], faces: [], play: [], sheets: [], rulebook: [] };
const LINKS = 24;
const outdated = new Set();
let wanted = null;
let isOnline = true;
let drawn = "";

export function report(source, problems) {
  found[source] = source === "project" ? problems.map(withRows) : problems;
  outdated.delete(source);
  draw();
}

export const reported = (source) => found[source];

const allPieces = () => state.project?.sets.flatMap((set) => set.pieces.map((piece) => ({ set, piece }))) ?? [];

/** While a save has errors, the pieces on screen are those of an earlier one, and may have stood in other rows. */
function withRows(problem) {
  const there = state.isBroken ? [] : allPieces().filter(({ piece }) => `${problem.place}:`.startsWith(`${piece.place}:`));
  return { ...problem, pieces: there.map(({ piece }) => piece.identity) };
}

function showPieces(filter, chosen = kept.chosen) {
  Object.assign(kept, { search: "", set: "", column: "", value: "", ...filter, chosen });
  location.hash = "pieces";
  changed();
}

/** A link to each piece that has the problem. */
function links({ pieces = [], severity }, byIdentity) {
  const entries = pieces.map((identity) => byIdentity.get(identity)).filter(Boolean);
  const link = ({ set, piece: { name, id, identity } }) =>
    el("button.link", { onclick: () => (showPieces({ faults: severity }, { set: set.name, name, id, identity }), dispatchEvent(new Event("reveal"))) }, name);
  const all = entries.length > 1 && el("button.link.all", { onclick: () => showPieces({ faults: severity }) },
    `${entries.length > LINKS ? `and ${(entries.length - LINKS).toLocaleString("en")} more: show` : "Show"} all with ${severity}s`);
  return entries.length > 0 && el("p.links", {}, entries.slice(0, LINKS).map(link), all);
}

/** After a save, what a build found is dimmed until the next build has had its say. */
export function doubt(...sources) {
  for (const source of sources) outdated.add(source);
}

export function setOnline(online) {
  isOnline = online;
  draw();
}

byId("health").onclick = () => {
  wanted = byId("problems").hidden;
  draw();
};

function gathered() {
  const all = [];
  const kind = (problem) => `${problem.place} ${problem.hint}`;
  const sources = state.isBroken ? ["project"] : ["project", "play", "pieces", "sheets", "rulebook", "faces"];
  for (const source of sources.sort((a, b) => outdated.has(a) - outdated.has(b))) {
    const known = new Set(all.map(kind));
    for (const problem of found[source].filter((problem) => !known.has(kind(problem)))) {
      all.push({ ...problem, isOutdated: outdated.has(source) });
    }
  }
  return all.sort((a, b) => (b.severity === "error") - (a.severity === "error"));
}

function excerpt({ line, column, lines, rows }) {
  if (lines) {
    return el("pre", { tabIndex: 0 }, lines.map(([number, text]) => {
      const [, before, word, after] = text.match(new RegExp(`^(.{0,${Math.max(column - 1, 0)}})([^\\s,:}\\]]*)(.*)`, "su"));
      const parts = number === line && column ? [before, el("mark", {}, word), after] : [text];
      return el(number === line ? "span.here" : "span", {}, el("b", {}, number), el("code", {}, parts));
    }));
  }
  const [header, cells] = [rows[0][1], rows.at(-1)[1]];
  return el("table.fields", {}, cells.map((cell, index) =>
    el("tr", {}, el("th", {}, header[index] || el("i", {}, "no heading")), el("td", {}, index + 1 === column ? el("mark", {}, cell || " ") : cell))));
}

function card(problem, byIdentity) {
  return el(`article.${problem.severity}${problem.isOutdated ? ".outdated" : ""}`, {},
    el("p.where", {}, el("b", {}, problem.severity), " ", problem.place),
    el("p", {}, problem.message),
    links(problem, byIdentity),
    problem.source && excerpt(problem.source),
    problem.hint && el("p.hint", {}, `Hint: ${problem.hint}`));
}

function draw() {
  const all = gathered();
  const errors = all.filter((problem) => problem.severity === "error").length;
  const [health, panel] = [byId("health"), byId("problems")];
  const now = JSON.stringify([all, isOnline, wanted, state.isBroken]);
  if (now === drawn) return;
  if (errors && health.className !== "error") wanted = null;
  drawn = now;
  health.className = !isOnline ? "offline" : errors ? "error" : all.length ? "warning" : "well";
  health.textContent = !isOnline ? "Not running" : errors ? counted(errors, "error") : all.length ? counted(all.length, "warning") : "Live";
  panel.hidden = !(wanted ?? errors);
  health.setAttribute("aria-expanded", !panel.hidden);
  const byIdentity = new Map(all.length ? allPieces().map((entry) => [entry.piece.identity, entry]) : []);
  const stale = state.isBroken && state.project && el("p.soft", {}, "The pictures are those of the last save without errors.");
  fill(panel, el("h2", {}, all.length ? "Problems" : "No problems found"), stale, all.map((problem) => card(problem, byIdentity)));
  changed();
}
