// What a seat says, in the project's language. The host writes the phrases into the page.

import { filledIn } from "../play/hints.js";

/** @type {Record<string, string>} */
const phrases = JSON.parse(document.documentElement.dataset.words ?? "{}");

/**
 * @param {string} key
 * @param {Parameters<typeof filledIn>[1]} blanks
 */
export const say = (key, blanks = {}) => filledIn(phrases[key], blanks);
