// The way to the host: asking for the next change again and again, and sending what this seat does.

/** @import { FilledForm, Handling, Marking, MoveRequest, Naming, Proposing, Reply, SeatAnswer } from "#api" */

import { toast } from "../common/dom.js";
import { say } from "./words.js";

/**
 * @typedef {{ move: MoveRequest, peek: MoveRequest, handle: Handling, name: Naming, mark: Marking, form: FilledForm,
 *   propose: Proposing, reply: Reply }} Deeds
 */

const RETRY_MS = 1000;
/** The host answers within 25 seconds. A connection that a phone has dropped may never say so. */
const PATIENCE_MS = 35000;
const OFFLINE = say("offline");

/**
 * Gives the host's answer, or null once the user has been told why there is none.
 * @template {keyof Deeds} Name
 * @param {Name} name
 * @param {Deeds[Name]} deed
 */
export async function send(name, deed) {
  const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(deed) };
  const response = await fetch(`api/${name}`, { ...options, signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => {});
  if (response?.ok) return response;
  // A peek is only a look ahead, which nobody misses. A proxy's error is a whole page.
  if (name !== "peek") toast(response && response.status < 500 ? await response.text() : OFFLINE);
  return null;
}

/**
 * Follows the table for as long as the page is open.
 * @param {(answer: SeatAnswer) => Promise<void>} show
 * @param {(trouble: string) => void} complain
 */
export async function follow(show, complain) {
  const known = { after: "", has: "" };
  let asking = new AbortController();
  // A page that wakes, or is online again, starts afresh.
  const wake = () => document.hidden || asking.abort();
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  for (;;) {
    asking = new AbortController();
    const timer = setTimeout(() => asking.abort(), PATIENCE_MS);
    const answer = await ask(`api/view?${new URLSearchParams(known)}`, asking.signal);
    clearTimeout(timer);
    if (typeof answer === "string") {
      known.after = "";
      if (asking.signal.aborted) continue;
      complain(answer);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    } else {
      known.after = answer.revision;
      if (answer.ruled || answer.free) known.has = answer.position;
      await show(answer).catch(reportError);
    }
  }
}

/**
 * @param {string} address
 * @param {AbortSignal} signal
 * @returns {Promise<SeatAnswer | string>}
 */
async function ask(address, signal) {
  try {
    const response = await fetch(address, { signal });
    if (response.ok) return await response.json();
    const isTheHosts = response.status < 500 && response.headers.get("Content-Type")?.startsWith("text/plain");
    return isTheHosts ? await response.text() : OFFLINE;
  } catch {
    return OFFLINE;
  }
}
