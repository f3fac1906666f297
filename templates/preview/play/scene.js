// One position of the Play tab: the table, the moves to click, and what has happened.

/** @import { LogEntry, PlayAnswer } from "#api" */

import { byId, decoded, el, fill, find, madeOnce, putInOrder, svgUrl } from "../common/dom.js";
import { say, useHints } from "./hints.js";
import { drawMoves } from "./move-list.js";
import { drawTargets } from "./table/table.js";
import { targetsOf } from "./table/targets.js";

/**
 * @typedef {object} Actions
 * @property {(move: string) => void} make
 * @property {(move: string) => Promise<string | null>} peek Gives the table as the move would leave it, as SVG.
 */

const LONG_ENTRY = 8;
/**
 * The items of the log, by what they say. Only those that are new are made anew.
 * @type {Map<string, HTMLElement>}
 */
const logItems = new Map();
let shownSvg = "";

/** @param {PlayAnswer} view */
async function drawTable({ svg, size }) {
  const scene = byId("scene");
  if (svg && size && svg !== shownSvg) {
    const image = el("img.seen", { src: svgUrl(svg), alt: "The table" });
    await decoded(image);
    const old = find("#scene img", HTMLImageElement);
    URL.revokeObjectURL(old.src);
    old.replaceWith(image);
    scene.style.cssText = `--width: ${size[0]}; --height: ${size[1]}`;
    scene.dataset.box = `0 0 ${size.join(" ")}`;
    shownSvg = svg;
  }
  scene.hidden = !shownSvg;
}

/**
 * @param {LogEntry} entry
 * @param {string} name
 * @param {boolean} isFolded
 */
function logItem({ number, seat, move, words }, name, isFolded) {
  const lines = words.map((line) => el("p", {}, line));
  const told = isFolded ? el("details", {}, el("summary", {}, say("scoring")), lines) : lines;
  const who = el(seat === null ? "span.seat.seat-luck" : "span.seat", {}, name);
  const item = el("li", { title: say("go-back") }, who, el("div", {}, move && el("b", {}, move), told));
  item.dataset.number = String(number);
  return item;
}

/** @param {PlayAnswer} view */
function drawLog({ log, names, scores }) {
  const entries = log.filter((entry) => entry.move || entry.words.length).reverse();
  const hasTurns = Boolean(log.at(-1)?.turn);
  /** @type {Set<HTMLElement>} */
  const items = new Set();
  for (const [index, entry] of entries.entries()) {
    if (hasTurns && entry.turn !== entries[index - 1]?.turn) {
      const heading = entry.turn ? say("turn-number", { n: entry.turn }) : say("set-up");
      items.add(madeOnce(logItems, `${heading} ${entry.number}`, () => el("li.turn", {}, heading)));
    }
    const name = entry.seat === null ? say("luck") : names[entry.seat];
    const isFolded = index === 0 && scores.length > 1 && entry.words.length > LONG_ENTRY;
    items.add(madeOnce(logItems, JSON.stringify([entry, name, isFolded]), () => logItem(entry, name, isFolded)));
  }
  for (const [key, item] of logItems) {
    if (items.has(item)) continue;
    item.remove();
    logItems.delete(key);
  }
  putInOrder(byId("log"), [...items]);
}

/** @param {PlayAnswer} view */
function drawScores({ scores, names }) {
  const header = el("tr", {}, el("td"), ...names.map((name) => el("th", { scope: "col" }, name)));
  const rows = scores.map(({ label, points }) => {
    const cells = points.map((number) => el("td", {}, `${number}`.replace("-", "−")));
    return el("tr", {}, el("th", { scope: "row" }, label), cells);
  });
  byId("scores").hidden = !rows.length;
  fill(byId("scores"), rows.length > 0 && header, rows);
}

/**
 * @param {PlayAnswer} view
 * @param {Actions} actions
 */
export async function drawView(view, actions) {
  await drawTable(view);
  useHints(view);
  byId("prompt").textContent = view.prompt;
  drawScores(view);
  // With no picture there is nothing to click, so every move is a button.
  const targets = targetsOf(view.svg ? view : { ...view, starts: {}, spots: {} });
  drawTargets(view, targets, actions.make);
  drawMoves(view, targets.loose, actions);
  fill(byId("standing"), ...view.status.map((line) => el("li", {}, line)));
  // At the end, the table of scores says it better.
  byId("standing").hidden = view.scores.length > 1;
  drawLog(view);
}
