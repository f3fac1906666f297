// Errors and warnings, each with its source line, and the light in the header that sums them up.

/** @import { Excerpt, QuotedProblem } from "#api" */
/** @import { Entry } from "../pieces/filter.js" */
/** @import { HealthEvent, ListedProblem, Source } from "./health.js" */

import { byId, el, fill } from "../common/dom.js";
import { changed, kept, showPieces, state } from "../common/state.js";
import { grouped } from "../common/words.js";
import { chosenOf, entriesOf } from "../pieces/filter.js";
import { isListOpen, lightOf, listed, nextHealth, WELL } from "./health.js";

const MOST_LINKS = 24;
let health = WELL;
let drawn = "";

/** @param {HealthEvent} event */
function dispatch(event) {
  health = nextHealth(health, event);
  draw();
}

/**
 * Replaces what the source had found before.
 * @param {Source} source
 * @param {QuotedProblem[]} found
 */
export function report(source, found) {
  const problems = source === "project" ? found.map(withPiecesOfRow) : found;
  dispatch({ type: "reported", source, problems, isBroken: state.isBroken });
}

/** After a save, what a build found is dimmed until the next build has had its say. The next report draws that. */
export function doubtBuilds() {
  health = nextHealth(health, { type: "saved" });
}

/** @param {boolean} isOnline */
export const setOnline = (isOnline) => dispatch({ type: "connection changed", isOnline });

export const projectProblems = () => health.found.project;

const allEntries = () => entriesOf(state.project?.sets ?? []);

/**
 * While a save has errors, the pieces on screen are those of an earlier one, and may have stood in other rows.
 * @param {QuotedProblem} problem
 * @returns {QuotedProblem}
 */
function withPiecesOfRow(problem) {
  const entries = state.isBroken ? [] : allEntries();
  const there = entries.filter(({ piece }) => `${problem.place}:`.startsWith(`${piece.place}:`));
  return { ...problem, pieces: there.map(({ piece }) => piece.identity) };
}

/**
 * Makes a link to each piece that has the problem.
 * @param {QuotedProblem} problem
 * @param {Map<number, Entry>} byIdentity
 */
function links({ pieces = [], severity }, byIdentity) {
  const entries = pieces.flatMap((identity) => byIdentity.get(identity) ?? []);
  if (!entries.length) return null;
  const showAll = () => {
    showPieces({ faults: severity });
    changed();
  };
  const each = entries.slice(0, MOST_LINKS).map((entry) => {
    const onclick = () => {
      kept.chosen = chosenOf(entry);
      showAll();
      dispatchEvent(new Event("reveal"));
    };
    return el("button.link", { onclick }, entry.piece.name);
  });
  const show = entries.length > MOST_LINKS ? `and ${grouped(entries.length - MOST_LINKS)} more: show` : "Show";
  const all = el("button.link.all", { onclick: showAll }, `${show} all with ${severity}s`);
  return el("p.links", {}, each, entries.length > 1 && all);
}

/**
 * Marks the word that starts at a column.
 * @param {string} text
 * @param {number} column
 */
function withMark(text, column) {
  const [, before, word, after] = text.match(new RegExp(`^(.{0,${column - 1}})([^\\s,:}\\]]*)(.*)`, "su")) ?? [];
  return [before, el("mark", {}, word), after];
}

/** @param {Excerpt} excerpt */
function quotation({ line, column, lines, rows = [] }) {
  if (lines) {
    const numbered = lines.map(([number, text]) => {
      const isHere = number === line;
      const code = el("code", {}, isHere && column ? withMark(text, column) : text);
      return el(isHere ? "span.here" : "span", {}, el("b", {}, number), code);
    });
    return el("pre", { tabIndex: 0 }, numbered);
  }
  const [, header] = rows[0];
  const [, cells] = rows[rows.length - 1];
  const fields = cells.map((cell, index) => {
    const heading = header[index] || el("i", {}, "no heading");
    const content = index + 1 === column ? el("mark", {}, cell || " ") : cell;
    return el("tr", {}, el("th", {}, heading), el("td", {}, content));
  });
  return el("table.fields", {}, fields);
}

/**
 * @param {ListedProblem} problem
 * @param {Map<number, Entry>} byIdentity
 */
function card(problem, byIdentity) {
  return el(
    "article",
    { className: problem.isOutdated ? `${problem.severity} outdated` : problem.severity },
    el("p.where", {}, el("b", {}, problem.severity), " ", problem.place),
    el("p", {}, problem.message),
    links(problem, byIdentity),
    problem.source && quotation(problem.source),
    problem.hint && el("p.hint", {}, `Hint: ${problem.hint}`),
  );
}

function draw() {
  const all = listed(health);
  const isOpen = isListOpen(health);
  const now = JSON.stringify([all, isOpen, health.isOnline, health.isBroken]);
  if (now === drawn) return;
  drawn = now;
  const { kind, text } = lightOf(health);
  const light = byId("health");
  light.className = kind;
  light.textContent = text;
  light.ariaExpanded = String(isOpen);
  const entries = all.length ? allEntries() : [];
  const byIdentity = new Map(entries.map((entry) => [entry.piece.identity, entry]));
  const isStale = state.isBroken && state.project !== null;
  byId("problems").hidden = !isOpen;
  fill(
    byId("problems"),
    el("h2", {}, all.length ? "Problems" : "No problems found"),
    isStale && el("p.soft", {}, "The pictures are those of the last save without errors."),
    all.map((problem) => card(problem, byIdentity)),
  );
  changed();
}

byId("health").onclick = () => dispatch({ type: "list toggled" });
