// What is wrong with the project, as one value that named events change.

/** @import { QuotedProblem } from "#api" */

import { counted } from "../common/words.js";

/** A fault can be found twice: at once in a face on screen, and later by a build. The earlier source here tells it. */
const SOURCES = /** @type {const} */ (["project", "play", "pieces", "sheets", "rulebook", "faces"]);

/** @typedef {typeof SOURCES[number]} Source */
/** @typedef {QuotedProblem & { isOutdated: boolean }} ListedProblem */

/**
 * @typedef {object} Health
 * @property {Record<Source, QuotedProblem[]>} found
 * @property {Source[]} outdated These have not had their say since the last save.
 * @property {boolean} isBroken While the last save has errors, only those are listed.
 * @property {boolean} isOnline
 * @property {boolean | null} isListWanted It is null until the user opens or closes the list.
 */

/**
 * @typedef {{ type: "reported", source: Source, problems: QuotedProblem[], isBroken: boolean }
 *   | { type: "saved" }
 *   | { type: "connection changed", isOnline: boolean }
 *   | { type: "list toggled" }} HealthEvent
 */

/** @type {Health} */
export const WELL = {
  found: { project: [], play: [], pieces: [], sheets: [], rulebook: [], faces: [] },
  outdated: [],
  isBroken: false,
  isOnline: true,
  isListWanted: null,
};

/**
 * Gives a key that is the same for two reports of one fault.
 * @param {QuotedProblem} problem
 */
export const faultKey = (problem) => `${problem.place} ${problem.hint}`;

/** @param {QuotedProblem} problem */
const isError = (problem) => problem.severity === "error";

/**
 * Lists the problems, errors first. What an outdated source says counts only if no other has said it.
 * @param {Health} health
 */
export function listed({ found, outdated, isBroken }) {
  const sources = SOURCES.filter((source) => !isBroken || source === "project");
  sources.sort((a, b) => Number(outdated.includes(a)) - Number(outdated.includes(b)));
  /** @type {ListedProblem[]} */
  const all = [];
  for (const source of sources) {
    const known = new Set(all.map(faultKey));
    const fresh = found[source].filter((problem) => !known.has(faultKey(problem)));
    all.push(...fresh.map((problem) => ({ ...problem, isOutdated: outdated.includes(source) })));
  }
  return all.sort((a, b) => Number(isError(b)) - Number(isError(a)));
}

/**
 * Gives the class and the text of the light in the header.
 * @param {Health} health
 */
export function lightOf(health) {
  const all = listed(health);
  const errors = all.filter(isError);
  if (!health.isOnline) return { kind: "offline", text: "Not running" };
  if (errors.length) return { kind: "error", text: counted(errors.length, "error") };
  if (all.length) return { kind: "warning", text: counted(all.length, "warning") };
  return { kind: "well", text: "Live" };
}

/** @param {Health} health */
export const isListOpen = (health) => health.isListWanted ?? listed(health).some(isError);

/**
 * Errors that are new open the list again, though the user had closed it.
 * @param {Health} before
 * @param {Health} after
 * @returns {Health}
 */
function openedByNewErrors(before, after) {
  const isNew = lightOf(before).kind !== "error" && listed(after).some(isError);
  return isNew ? { ...after, isListWanted: null } : after;
}

/**
 * @param {Health} health
 * @param {HealthEvent} event
 * @returns {Health}
 */
export function nextHealth(health, event) {
  switch (event.type) {
    case "reported":
      return openedByNewErrors(health, {
        ...health,
        found: { ...health.found, [event.source]: event.problems },
        outdated: health.outdated.filter((source) => source !== event.source),
        isBroken: event.isBroken,
      });
    case "saved":
      return { ...health, outdated: ["pieces", "sheets", "rulebook"] };
    case "connection changed":
      return openedByNewErrors(health, { ...health, isOnline: event.isOnline });
    case "list toggled":
      return { ...health, isListWanted: !isListOpen(health) };
  }
}
