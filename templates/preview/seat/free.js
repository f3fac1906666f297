// Draws a table without rules: its piles, this seat's hand, the counters and the dice.

/** @import { FreeCounter, FreePiece, FreePile, FreeView, SeatAnswer } from "#api" */

import { byId, el, find, putInOrder, setText } from "../common/dom.js";
import { readWith } from "../play/table/magnifier.js";
import { felt, handleWith, offerChanges, thingOf, things } from "./handling.js";
import { send } from "./line.js";
import { shortName } from "./people.js";
import { say } from "./words.js";

const HINT = say("free-help");

/** @type {(part: number, whole: number) => string} */
const share = (part, whole) => `${(100 * part) / whole}%`;

/** @param {FreePiece} piece */
const pictureOf = ({ face }) => el("img", { src: `faces/${face}`, alt: "", draggable: false });

/**
 * The mat lies at the top left, and what is left in the box beside it.
 * @param {FreePiece} mat
 * @param {FreeView["size"]} size
 */
function matPicture(mat, [across, down]) {
  const picture = pictureOf(mat);
  Object.assign(picture.style, { width: share(mat.size[0], across), height: share(mat.size[1], down) });
  return picture;
}

/**
 * @param {FreePile} pile
 * @param {FreeView["size"]} size
 */
function pileButton(pile, [across, down]) {
  const { top, count, name } = pile;
  const picture = pictureOf(top);
  picture.style.rotate = `${pile.turn}deg`;
  const place = { left: share(pile.x, across), top: share(pile.y, down) };
  const style = { ...place, width: share(top.size[0], across), height: share(top.size[1], down) };
  const ariaLabel = [name, count > 1 && say("pile", { n: count }), top.name || say("face-down")]
    .filter(Boolean)
    .join(", ");
  const caption = el("span.caption", { title: say("drag-pile") }, el("b", {}, count), el("small", {}, name));
  const button = el("button.thing", { style, ariaLabel }, picture, count > 1 && caption);
  button.classList.toggle("piled", count > 1);
  button.classList.toggle("fixed", pile.is_fixed);
  button.classList.toggle("last", pile.is_last_moved);
  button.dataset.key = `pile ${pile.id}`;
  things.set(button, { piece: top, pile });
  return button;
}

/**
 * @param {FreePiece} piece
 * @param {number} card
 */
function handButton(piece, card) {
  const button = el("button.thing", { ariaLabel: piece.name }, pictureOf(piece));
  button.style.cssText = `--width: ${piece.size[0]}; --height: ${piece.size[1]}`;
  button.dataset.key = `card ${card}`;
  things.set(button, { piece, card });
  return button;
}

/**
 * @param {FreeCounter} counter
 * @param {number} goal
 */
function counterRow({ name, value }, goal) {
  const buttons = [-1, 1, 5].map((number) => {
    const words = number < 0 ? `−${-number}` : `+${number}`;
    const onclick = () => send("handle", { does: "count", goal, number });
    const button = el("button", { ariaLabel: `${name} ${words}`, onclick }, words);
    button.dataset.key = `counter ${goal} ${number}`;
    return button;
  });
  return el("li", {}, el("span", {}, name), el("output", { ariaLabel: name }, value), buttons);
}

/**
 * @param {FreeCounter} counter
 * @param {number} goal
 * @param {FreeView["size"]} size
 */
function tallyButton({ name, value, at }, goal, size) {
  if (!at) return null;
  const style = { left: share(at[0], size[0]), top: share(at[1], size[1]) };
  const button = el("button.tally", { style, ariaLabel: `${name}: ${value}` }, value);
  button.onclick = () => offerChanges(button, goal);
  return button;
}

/**
 * Fills a part of the page, and keeps the elements that have not changed, so that nothing flickers or loses the focus.
 * @param {HTMLElement} parent
 * @param {(HTMLElement | null)[]} children
 */
function refill(parent, children) {
  const focused = parent.querySelector(":focus");
  const old = new Map([...parent.children].map((child) => [child.outerHTML, child]));
  const kept = children.flatMap((child) => {
    const same = child && old.get(child.outerHTML);
    const thing = child && things.get(child);
    if (same && thing) things.set(same, thing);
    if (child) old.delete(child.outerHTML);
    return same ?? child ?? [];
  });
  for (const child of [...parent.children]) if (!kept.includes(child)) child.remove();
  putInOrder(parent, kept);
  if (focused instanceof HTMLElement && !parent.contains(document.activeElement)) {
    const successor = parent.querySelector(`[data-key="${focused.dataset.key}"]`);
    if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
  }
}

/**
 * @param {FreeView} view
 * @param {SeatAnswer} answer
 */
export function drawFree(view, { seat, players, is_over }) {
  const { size, mat, piles, hand, counters } = view;
  felt.hidden = false;
  felt.style.cssText = `--width: ${size[0]}; --height: ${size[1]}`;
  const tallies = counters.map((counter, goal) => tallyButton(counter, goal, size));
  refill(felt, [mat && matPicture(mat, size), ...piles.map((pile) => pileButton(pile, size)), ...tallies]);
  refill(byId("hand"), hand.map(handButton));
  refill(
    byId("counters"),
    counters.map((counter, goal) => (counter.at ? null : counterRow(counter, goal))),
  );
  const canHandle = seat !== null && !is_over;
  byId("hand").hidden = seat === null;
  byId("free-tools").hidden = false;
  byId("free-tools").inert = !canHandle;
  setText(byId("prompt"), is_over ? say("over") : say("free"));
  setText(byId("remark"), canHandle ? HINT : "");
  handleWith(canHandle ? { view, seat, names: players.map(shortName) } : null);
  readWith(({ x, y }) => {
    const button = document.elementFromPoint(x, y)?.closest(".thing");
    const piece = thingOf(button)?.piece;
    if (!button || !piece?.piece) return null;
    return { ...piece, place: button.getBoundingClientRect(), picture: () => `faces/${piece.face}` };
  });
}

const dice = find("#dice", HTMLFormElement);
dice.onsubmit = (event) => {
  event.preventDefault();
  const typed = new FormData(dice);
  send("handle", { does: "throw", number: Number(typed.get("number")), sides: Number(typed.get("sides")) });
};
const newCounter = find("#new-counter", HTMLFormElement);
newCounter.onsubmit = async (event) => {
  event.preventDefault();
  const name = String(new FormData(newCounter).get("counter"));
  if (await send("handle", { does: "add counter", name })) newCounter.reset();
};
