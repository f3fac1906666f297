// What the page says beside the table, in the project's language.

/** @import { Story } from "#api" */

import { byId, inputById } from "../common/dom.js";

/** @type {{ phrases: Story["hints"], language: string }} */
const words = { phrases: {}, language: "en" };

/**
 * @param {string} phrase
 * @param {{ n?: number, move?: string, who?: string, what?: string }} blanks
 */
export function filledIn(phrase, { n = 0, move = "", who = "", what = "" }) {
  /** @type {Record<string, string>} */
  const blanks = { n: n.toLocaleString(words.language), move, who, what };
  return phrase.replace(/\{(n|move|who|what)\}/g, (_, name) => blanks[name]);
}

/**
 * @param {string} key
 * @param {Parameters<typeof filledIn>[1]} blanks
 */
export const say = (key, blanks = {}) => filledIn(words.phrases[key], blanks);

/** @param {Pick<Story, "hints" | "language">} view */
export function useHints(view) {
  words.phrases = view.hints;
  // The browser refuses a code that is not in its own form.
  words.language = /^[a-z]{2,3}(?![a-z])/i.exec(view.language)?.[0] ?? "en";
  byId("turn-piece").textContent = say("turn");
  byId("turn-piece").title = say("turn-help");
  byId("flip-piece").textContent = say("flip");
  byId("flip-piece").title = say("flip-help");
  byId("put-back").textContent = say("put-back");
  byId("put-back").title = say("put-back-help");
  inputById("find-move").placeholder = say("find-move");
  inputById("find-move").ariaLabel = say("find-move");
}
