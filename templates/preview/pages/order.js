// What the Sheets and Rulebook tabs ask the server to print.

/** @import { PrintFacts, PrintQuery } from "#api" */

/** @typedef {PrintQuery["part"]} Part */
/** @typedef {"bleed" | "low_ink" | "cmyk"} Switch */
/** @typedef {Partial<Record<Switch, boolean>>} Overruled It has only the switches that differ from the project's. */

/** @type {(name: Switch, overruled: Overruled, own: PrintFacts) => boolean} */
export const isOn = (name, overruled, own) => overruled[name] ?? Boolean(own[name]);

/**
 * A switch that is back at the project's value follows the project again.
 * @param {Switch} name
 * @param {Overruled} overruled
 * @param {PrintFacts} own
 * @returns {Overruled}
 */
export function toggled(name, overruled, own) {
  const next = { ...overruled, [name]: !isOn(name, overruled, own) };
  if (next[name] === Boolean(own[name])) delete next[name];
  return next;
}

/**
 * Gives the query for a part. What the user has not overruled is undefined.
 * @param {Part} part
 * @param {{ paper: string, backs: string, overruled: Overruled }} switches
 * @param {number} usualBleed
 */
export function orderOf(part, { paper, backs, overruled }, usualBleed) {
  /** @type {PrintQuery} */
  const order = { part, paper: paper || undefined, low_ink: overruled.low_ink, cmyk: overruled.cmyk };
  if (part === "sheets") {
    order.backs = backs || undefined;
    if (overruled.bleed !== undefined) order.bleed = overruled.bleed ? usualBleed : 0;
  }
  return order;
}
