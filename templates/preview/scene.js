// One position of the Play tab: the table, the moves to click, and what has happened.

import { byId, el, fill, svgUrl } from "./dom.js";

const MANY_MOVES = 12;
const PEEK_DELAY = 180;
let shownSvg = null;
let peeked = null;
let peekTimer;

async function drawTable({ svg, size }) {
  const scene = byId("scene");
  if (svg && svg !== shownSvg) {
    const [old, image] = [scene.querySelector("img"), el("img.seen", { src: svgUrl(svg), alt: "The table" })];
    await image.decode().catch(() => {});
    URL.revokeObjectURL(old.src);
    old.replaceWith(image);
    scene.style.cssText = `--width: ${size[0]}; --height: ${size[1]}`;
    scene.dataset.box = `0 0 ${size.join(" ")}`;
    shownSvg = svg;
  }
  scene.hidden = !shownSvg;
}

/** Moves that share a box share a spot, which then lists them. Small spots lie on top of large ones. */
function drawSpots({ spots, size, legal }, actions) {
  const boxes = new Map();
  for (const move of legal.filter((move) => Object.hasOwn(spots, move))) {
    boxes.set(`${spots[move]}`, [...(boxes.get(`${spots[move]}`) ?? []), move]);
  }
  const area = ([move]) => spots[move][2] * spots[move][3];
  const spotOf = new Map();
  fill(byId("spots"), [...boxes.values()].sort((a, b) => area(b) - area(a)).map((moves) => {
    const [left, top, width, height] = spots[moves[0]].map((side, index) => `${(100 * side) / size[index % 2]}%`);
    const onclick = () => (moves.length > 1 ? narrow(spot, moves) : actions.make(moves[0]));
    const spot = el("button.spot", { title: moves.join("\n"), tabIndex: -1, style: { left, top, width, height }, onclick });
    for (const move of moves) spotOf.set(move, spot);
    return spot;
  }));
  return spotOf;
}

function endPeek() {
  clearTimeout(peekTimer);
  peeked = null;
  byId("peek").hidden = true;
}

/** Resting on a move shows the table as that move would leave it. */
function startPeek(move, peek) {
  clearTimeout(peekTimer);
  peeked = move;
  peekTimer = setTimeout(async () => {
    const { svg } = await peek(move).catch(() => ({}));
    if (!svg || peeked !== move) return;
    const image = el("img.seen", { src: svgUrl(svg), alt: "" });
    await image.decode().catch(() => {});
    URL.revokeObjectURL(image.src);
    if (peeked !== move) return;
    fill(byId("peek"), image, el("figcaption", {}, `After “${move}”`));
    byId("peek").hidden = false;
  }, PEEK_DELAY);
}

function moveButton(move, { make, peek }, spot) {
  const enter = () => peeked === move || (spot?.classList.add("lit"), startPeek(move, peek));
  const leave = () => (spot?.classList.remove("lit"), endPeek());
  // Only a pointer that moves, or the Tab key, means this move: a new button may well come to lie under a still pointer.
  const onpointermove = ({ movementX, movementY }) => (movementX || movementY) && enter();
  const onkeyup = ({ key }) => key === "Tab" && enter();
  return el("button.move", { onclick: () => (leave(), make(move)), onpointermove, onkeyup, onpointerleave: leave, onblur: leave }, move);
}

/** Narrows the list to the moves of one spot. A menu on the table would hide the very place that they are about. */
function narrow(spot, moves) {
  const wasOpen = spot.classList.contains("open");
  for (const other of byId("spots").children) other.classList.toggle("open", other === spot && !wasOpen);
  const buttons = [...byId("legal").querySelectorAll(".move")];
  for (const button of buttons) button.hidden = !wasOpen && !moves.includes(button.textContent);
  Object.assign(byId("all-moves"), { hidden: wasOpen, onclick: () => narrow(spot, moves) });
  byId("find-move").value = "";
  buttons.find((button) => !button.hidden).focus();
}

function drawMoves(view, spotOf, actions) {
  const [list, find] = [byId("legal"), byId("find-move")];
  const hadFocus = [list, find, byId("prompt").parentNode].some((part) => part.contains(document.activeElement));
  const buttons = view.legal.map((move) => moveButton(move, actions, spotOf.get(move)));
  fill(list, buttons);
  byId("all-moves").hidden = true;
  byId("for-me").hidden = view.waits_for !== "person";
  Object.assign(find, { hidden: buttons.length <= MANY_MOVES, value: "" });
  find.oninput = () => {
    const words = find.value.toLowerCase().split(/\s+/);
    for (const button of buttons) button.hidden = !words.every((word) => button.textContent.toLowerCase().includes(word));
  };
  find.onkeydown = ({ key }) => key === "Enter" && buttons.find((button) => !button.hidden)?.click();
  // While bots move, the focus waits on the prompt, so that the keyboard never loses its place.
  if (hadFocus) (buttons[0] ?? byId("prompt")).focus({ preventScroll: true });
}

function drawLog({ log }) {
  const entries = log.filter((entry) => entry.move || entry.words.length).reverse();
  fill(byId("log"), entries.flatMap((entry, index) => [
    entry.turn !== entries[index - 1]?.turn && log.at(-1).turn > 0 && el("li.turn", {}, entry.turn ? `Turn ${entry.turn}` : "Set-up"),
    el("li", { "data-number": entry.number, title: "Go back to this move" },
      el(entry.seat === null ? "span.seat.seat-luck" : "span.seat", {}, entry.seat === null ? "luck" : `P${entry.seat + 1}`),
      el("div", {}, entry.move && el("b", {}, entry.move), entry.words.map((line) => el("p", {}, line)))),
  ]));
}

export async function drawView(view, actions) {
  await drawTable(view);
  endPeek();
  byId("prompt").textContent = view.prompt;
  Object.assign(byId("refusal"), { hidden: !view.refusal, textContent: view.refusal });
  drawMoves(view, drawSpots(view, actions), actions);
  fill(byId("standing"), view.status.map((line) => el("li", {}, line)));
  drawLog(view);
}
