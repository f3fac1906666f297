// Handling the pieces of a free table: dragging them, and the menu of a click.

/** @import { FreePiece, FreePile, FreeView, Handling } from "#api" */
/** @import { Point } from "../common/dom.js" */
/** @typedef {{ piece: FreePiece, pile?: FreePile, card?: number }} Thing The top of a pile, or a card in hand. */
/** @typedef {{ view: FreeView, seat: number, names: string[] }} Sitting */

import { byId, el, findAll, toast, within } from "../common/dom.js";
import { isReading, shrink } from "../play/table/magnifier.js";
import { closeMenu, openMenu } from "../play/table/move-menu.js";
import { openNote } from "./feedback.js";
import { send } from "./line.js";
import { say } from "./words.js";

const DRAG_PIXELS = 6;
const DEALS = [1, 3, 5];
const GAP = 6;

export const felt = el("div", { id: "felt", hidden: true });
byId("cloth").append(felt);
/** @type {WeakMap<Element, Thing>} */
export const things = new WeakMap();
/** @param {Element | null | undefined} button */
export const thingOf = (button) => (button ? things.get(button) : undefined);

const hands = {
  /** @type {Sitting | null} */
  sitting: null,
  /** @type {{ button: HTMLElement, thing: Thing, from: Point, isWhole: boolean, picture?: HTMLElement } | null} */
  press: null,
  wasDragged: false,
  /** @type {Handling | null} It waits for a click on the pile that it goes to. */
  unplaced: null,
};

/** @param {Sitting | null} sitting Without one, the table can only be looked at. */
export function handleWith(sitting) {
  hands.sitting = sitting;
}

/** @param {Thing} thing */
const sourceOf = ({ pile, card }) => (pile ? { pile: pile.id } : { card });

/**
 * Finds room for a piece, as near to the middle of the table as there is any.
 * @param {FreePiece} piece
 * @param {FreeView} view
 */
function freeSpot({ size: [width, height] }, { size: [across, down], piles }) {
  const spots = [];
  for (let y = height / 2 + GAP; y < down - height / 2; y += (height + GAP) / 2) {
    for (let x = width / 2 + GAP; x < across - width / 2; x += width + GAP) spots.push({ x, y });
  }
  /** @type {(spot: Point, pile: FreePile) => boolean} */
  const clashes = ({ x, y }, { top, is_fixed, ...at }) =>
    !is_fixed && Math.abs(at.x - x) < (top.size[0] + width) / 2 && Math.abs(at.y - y) < (top.size[1] + height) / 2;
  const middle = { x: across / 2, y: down / 2 };
  /** @param {Point} spot */
  const distance = ({ x, y }) => Math.hypot(x - middle.x, 2 * (y - middle.y));
  spots.sort((one, other) => distance(one) - distance(other));
  return spots.find((spot) => !piles.some((pile) => clashes(spot, pile))) ?? middle;
}

/**
 * Lists what can be done with a thing, by the words of its menu.
 * @param {Thing} thing
 * @param {Sitting} sitting
 * @returns {Map<string, Handling>}
 */
function choicesFor(thing, { view, seat, names }) {
  const { piece, pile } = thing;
  const source = sourceOf(thing);
  const spot = { ...source, ...freeSpot(piece, view) };
  /** @type {Map<string, Handling>} */
  const choices = new Map();
  if (pile?.is_die) choices.set(say("roll"), { does: "roll", ...source });
  if (!pile) {
    choices.set(say("play-up"), { does: "put", ...spot, is_face_down: false });
    choices.set(say("play-down"), { does: "put", ...spot, is_face_down: true });
    for (const [goal, name] of names.entries()) {
      if (goal !== seat) choices.set(say("give", { who: name, n: goal + 1 }), { does: "give", ...source, goal });
    }
  } else if (pile.count > 1) {
    choices.set(say("draw"), { does: "give", ...source, goal: seat });
    choices.set(say("turn-up"), { does: "put", ...spot, is_face_down: false });
    choices.set(say("shuffle"), { does: "shuffle", ...source });
    for (const number of DEALS.filter((each) => each * names.length <= pile.count)) {
      choices.set(say("deal", { n: number }), { does: "deal", ...source, number });
    }
    choices.set(say("flip-pile"), { does: "flip", ...source, is_whole: true });
    choices.set(say("take-all"), { does: "give", ...source, goal: seat, is_whole: true });
  } else {
    if (!pile.is_fixed) choices.set(say("take"), { does: "give", ...source, goal: seat });
    if (!pile.is_die) choices.set(say("flip"), { does: "flip", ...source });
  }
  if (pile) choices.set(say("turn"), { does: "turn", ...source });
  if (!pile?.is_fixed) {
    choices.set(say("stack"), { does: "stack", ...source, is_whole: true });
    choices.set(say("tuck"), { does: "tuck", ...source, is_whole: true });
  }
  return choices;
}

/** @param {Element} button */
function middleOf(button) {
  const { x, y, width, height } = button.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * @param {Thing} thing
 * @param {Point} at
 * @param {Sitting} sitting
 */
function offerChoices(thing, at, sitting) {
  const choices = choicesFor(thing, sitting);
  const words = [...choices.keys(), ...(thing.piece.piece ? [say("note-piece")] : [])];
  openMenu(words, at, (chosen) => {
    closeMenu();
    const handling = choices.get(chosen);
    if (!handling) openNote(thing.piece.piece);
    else if (handling.does === "stack" || handling.does === "tuck") {
      hands.unplaced = handling;
      toast(say("click-pile"));
    } else send("handle", handling);
  });
}

/**
 * @param {Element} button
 * @param {number} goal The counter.
 */
export function offerChanges(button, goal) {
  if (!hands.sitting) return;
  openMenu(["+1", "+2", "+5", "−1", "−2", "−5"], middleOf(button), (chosen) => {
    closeMenu();
    send("handle", { does: "count", goal, number: Number(chosen.replace("−", "-")) });
  });
}

/**
 * Says what letting go of a thing here would do, and which element would get it.
 * @param {Thing} thing
 * @param {Point} at
 * @param {Sitting} sitting
 * @returns {{ handling: Handling, goal?: Element } | null}
 */
function dropAt(thing, { x, y }, { view, seat }) {
  const source = sourceOf(thing);
  const under = document.elementFromPoint(x, y);
  const taker = under?.closest("#hand, #players li");
  if (taker instanceof HTMLElement) {
    const goal = Number(taker.dataset.seat ?? seat);
    return thing.pile || goal !== seat ? { handling: { does: "give", ...source, goal }, goal: taker } : null;
  }
  if (!under || !felt.contains(under)) return null;
  const button = under.closest(".thing");
  const pile = thingOf(button)?.pile;
  // A piece joins a pile of its own size. On anything else, such as a token on a card, it just lies.
  if (button && pile && !pile.is_fixed && !pile.is_die && pile.id !== thing.pile?.id) {
    const isAlike = pile.top.size.every((side, way) => Math.abs(side - thing.piece.size[way]) < 2);
    if (isAlike) return { handling: { does: "stack", ...source, goal: pile.id }, goal: button };
  }
  const box = felt.getBoundingClientRect();
  const scale = view.size[0] / box.width;
  return { handling: { does: "put", ...source, x: (x - box.x) * scale, y: (y - box.y) * scale } };
}

function letGo() {
  hands.press?.picture?.remove();
  for (const marked of findAll(".goal, .lifted")) marked.classList.remove("goal", "lifted", "whole");
  hands.press = null;
}

addEventListener("pointerdown", (event) => {
  if (!event.isPrimary) return;
  hands.wasDragged = false;
  const button = within(event, ".thing");
  const thing = thingOf(button);
  if (event.button || !hands.sitting || !button || !thing || thing.pile?.is_fixed) return;
  const from = { x: event.clientX, y: event.clientY };
  hands.press = { button, thing, from, isWhole: Boolean(within(event, ".caption")) };
});

addEventListener("pointermove", (event) => {
  const { press, sitting } = hands;
  if (!press || !sitting || !event.isPrimary) return;
  const at = { x: event.clientX, y: event.clientY };
  if (!press.picture) {
    if (Math.hypot(at.x - press.from.x, at.y - press.from.y) < DRAG_PIXELS) return;
    const { piece, pile } = press.thing;
    const width = `${(piece.size[0] * felt.clientWidth) / sitting.view.size[0]}px`;
    const style = { width, rotate: `${pile?.turn ?? 0}deg` };
    press.picture = el("img", { id: "carried", src: `faces/${piece.face}`, alt: "", style });
    document.body.append(press.picture);
    press.button.classList.add("lifted");
    press.button.classList.toggle("whole", press.isWhole);
    hands.wasDragged = true;
    shrink();
  }
  Object.assign(press.picture.style, { left: `${at.x}px`, top: `${at.y}px` });
  for (const marked of findAll(".goal")) marked.classList.remove("goal");
  dropAt(press.thing, at, sitting)?.goal?.classList.add("goal");
});

addEventListener("pointerup", (event) => {
  const { press, sitting } = hands;
  if (!event.isPrimary) return;
  const drop = press?.picture && sitting && dropAt(press.thing, { x: event.clientX, y: event.clientY }, sitting);
  // With Shift, a card from the hand is laid face down.
  const side = event.shiftKey ? { is_face_down: true } : {};
  if (drop) send("handle", { ...drop.handling, ...side, is_whole: press.isWhole });
  letGo();
});

addEventListener("pointercancel", letGo);

addEventListener("click", (event) => {
  const { sitting, unplaced, wasDragged } = hands;
  if (!sitting || !within(event, "#felt, #hand") || (wasDragged && event.detail) || isReading()) return;
  const button = within(event, ".thing");
  const thing = thingOf(button);
  hands.unplaced = null;
  if (!button || !thing) return;
  // A click that comes from the keyboard has no place of its own.
  const at = event.detail ? { x: event.clientX, y: event.clientY } : middleOf(button);
  if (unplaced && thing.pile) send("handle", { ...unplaced, goal: thing.pile.id });
  else offerChoices(thing, at, sitting);
});

addEventListener("contextmenu", (event) => {
  if (within(event, ".thing")) event.preventDefault();
});
