// What a player tells the designer: a note on a card or a moment, and the form at the end.

/** @import { FilledForm, LogEntry, Marking, SeatAnswer } from "#api" */

import { byId, el, find, findAll, offer, toast, within } from "../common/dom.js";
import { lastRead } from "../play/table/magnifier.js";
import { send } from "./line.js";
import { say } from "./words.js";

const JUST_READ_MS = 6000;
const dialog = find("#marking", HTMLDialogElement);
const noteForm = find("#marking form", HTMLFormElement);
const about = find("#marking select", HTMLSelectElement);
const form = find("#form", HTMLFormElement);
const seen = {
  /** @type {Map<string, string>} The name of each card that this seat has seen, by its reference. */
  cards: new Map(),
  /** @type {LogEntry[]} */
  log: [],
  game: "",
};

for (const group of findAll("fieldset[data-choices]")) {
  for (const choice of group.dataset.choices?.split(",") ?? []) {
    const [value, key] = choice.split(":");
    const input = el("input", { type: "radio", name: group.dataset.name, value, defaultChecked: value === "unclear" });
    group.append(el("label", {}, input, key ? say(key) : value));
  }
}

/**
 * @param {{ piece: string, name: string }[]} faces
 * @param {LogEntry[]} log
 */
export function noteWhatIsSeen(faces, log) {
  for (const { piece, name } of faces) if (piece) seen.cards.set(piece, name);
  seen.log = log;
}

/**
 * @param {string} piece The card's reference, or "" for a moment.
 * @param {LogEntry | undefined} entry
 */
export function openNote(piece, entry = seen.log.at(-1)) {
  if (byId("mark").hidden) return;
  noteForm.reset();
  const cards = [...seen.cards].sort(([, one], [, other]) => one.localeCompare(other));
  offer(about, [["", say("moment")], ...cards], piece);
  about.onchange = () => {
    byId("moment").textContent = about.value || !entry ? "" : entry.words.join(" ") || entry.move;
  };
  about.dispatchEvent(new Event("change"));
  noteForm.onsubmit = async (event) => {
    event.preventDefault();
    const typed = new FormData(noteForm);
    const kind = /** @type {Marking["kind"]} */ (typed.get("kind"));
    const note = { kind, piece: about.value, moves: entry?.number ?? 0, text: String(typed.get("text")) };
    if (!(await send("mark", note))) return;
    dialog.close();
    toast(say("noted"));
  };
  dialog.showModal();
}

/** @param {SeatAnswer} answer */
export function drawForm({ seat, is_over, is_free, has_answered, game }) {
  if (game !== seen.game) form.reset();
  seen.game = game;
  form.hidden = seat === null || !is_over || has_answered;
  byId("thanks").hidden = !is_over || !has_answered;
  byId("result").hidden = !is_free;
}

form.onsubmit = (event) => {
  event.preventDefault();
  // The host reads numbers, and yes and no, from their texts.
  const answers = /** @type {FilledForm} */ (Object.fromEntries([...new FormData(form)].filter(([, value]) => value)));
  send("form", answers);
};
find("#marking [type=button]", HTMLElement).onclick = () => dialog.close();
byId("mark").onclick = () => openNote(lastRead(JUST_READ_MS)?.piece ?? "");
byId("log").onclick = (event) => {
  const number = Number(within(event, "[data-number]")?.dataset.number);
  const entry = seen.log.find((one) => one.number === number);
  if (entry && !within(event, "summary")) openNote("", entry);
};
addEventListener("keydown", (event) => {
  if (event.key !== "m" || event.ctrlKey || event.metaKey || within(event, "input, textarea, dialog *")) return;
  event.preventDefault();
  openNote(lastRead(0)?.piece ?? "");
});
