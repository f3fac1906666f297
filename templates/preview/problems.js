// Errors and warnings, each with its source line, and the light in the header that sums them up.

import { byId, counted, el, fill } from "./dom.js";
import { changed, state } from "./state.js";

// A fault can be found twice: at once in a face on screen, and a little later by the check of the whole deck.
const found = { project: [], faces: [], play: [], sheets: [], rulebook: [] };
const outdated = new Set();
let wanted = null;
let isOnline = true;
let drawn = "";

export function report(source, problems) {
  found[source] = problems;
  outdated.delete(source);
  draw();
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
  const sources = state.isBroken ? ["project"] : ["project", "play", "sheets", "rulebook", "faces"];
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
    el("tr", {}, el("th", {}, header[index] ?? ""), el("td", {}, index + 1 === column ? el("mark", {}, cell || " ") : cell))));
}

function card(problem) {
  return el(`article.${problem.severity}${problem.isOutdated ? ".outdated" : ""}`, {},
    el("p.where", {}, el("b", {}, problem.severity), " ", problem.place),
    el("p", {}, problem.message),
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
  const stale = state.isBroken && state.project && el("p.soft", {}, "The pictures are those of the last save without errors.");
  fill(panel, el("h2", {}, all.length ? "Problems" : "No problems found"), stale, all.map(card));
  changed();
}
