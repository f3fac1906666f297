// The way to the server. Its types are made from generator/preview/api by scripts/check-js.

/** @import { Api, QuotedProblem } from "#api" */

/** What a request gives in place of its answer. It is returned, not thrown, so that no caller can forget it. */
export class Refusal {
  /** @param {QuotedProblem[]} problems */
  constructor(problems) {
    this.problems = problems;
    this.message = [problems[0]?.message, problems[0]?.hint].filter(Boolean).join("; ");
  }
}

/**
 * @param {string} name
 * @param {object} query Keys whose value is undefined are left out.
 */
function address(name, query) {
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  return given.length ? `api/${name}?${new URLSearchParams(given)}` : `api/${name}`;
}

/** @param {string} message */
const refusalSaying = (message) => new Refusal([{ severity: "error", message, place: "", hint: "", source: null }]);

/**
 * @template T
 * @param {Promise<Response>} sent
 * @param {(response: Response) => Promise<T>} read
 * @returns {Promise<T | Refusal>}
 */
async function answerTo(sent, read) {
  try {
    const response = await sent;
    if (response.ok) return await read(response);
    const text = await response.text();
    if (!text.startsWith("{")) return refusalSaying(text);
    /** @type {Api["refusal"]} */
    const refusal = JSON.parse(text);
    return new Refusal(refusal.problems);
  } catch {
    return refusalSaying("the preview is not running");
  }
}

/**
 * @template {keyof Api["GET"]} Name
 * @param {Name} name
 * @param {Api["GET"][Name]["request"]} query
 * @returns {Promise<Api["GET"][Name]["answer"] | Refusal>}
 */
export function get(name, query) {
  return answerTo(fetch(address(name, query)), (response) => response.json());
}

/**
 * @template {keyof Api["POST"]} Name
 * @param {Name} name
 * @param {Api["POST"][Name]["request"]} body
 * @returns {Promise<Api["POST"][Name]["answer"] | Refusal>}
 */
export function post(name, body) {
  const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  return answerTo(fetch(address(name, {}), options), (response) => response.json());
}

/**
 * Gives the address of an answer that is not JSON.
 * @template {keyof Api["files"]} Name
 * @param {Name} name
 * @param {Api["files"][Name]["request"]} query
 */
export const addressOf = (name, query) => address(name, query);

/** @param {string} url */
export const getFile = (url) => answerTo(fetch(url), (response) => response.blob());
