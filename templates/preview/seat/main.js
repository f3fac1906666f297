// A hosted seat. It shows what the host sends, and keeps nothing that the host does not.

/** @import { FreeView, PositionView, SeatAnswer } from "#api" */

import { byId, setText } from "../common/dom.js";
import "../play/parts.js";
import { useHints } from "../play/hints.js";
import { drawLog } from "../play/log.js";
import { ignoreRepeats } from "../play/repeats.js";
import { drawForm, noteWhatIsSeen } from "./feedback.js";
import { drawFree } from "./free.js";
import { follow } from "./line.js";
import { drawPeople, fullName, shortName } from "./people.js";
import { drawRuled, wholeView } from "./ruled.js";
import { say } from "./words.js";

const ZOOMS = [1, 1.5, 2, 3, 4.5];
const OWN_HINTS = { "go-back": say("note-moment") };
/** @type {{ ruled: PositionView | null, free: FreeView | null, zoom: number, drawn: string }} */
const shown = { ruled: null, free: null, zoom: 0, drawn: "" };

/** @param {string} trouble */
function complain(trouble) {
  byId("trouble").hidden = !trouble;
  setText(byId("trouble"), trouble);
}

/**
 * Puts people's names in the place of their seats'. With ten seats, "Player 1" must not be found in "Player 10".
 * @param {string} words
 * @param {SeatAnswer["players"]} players
 */
function withNames(words, players) {
  const labels = players.map(({ label }) => label.replace(/[^\p{L}\p{N} ]/gu, ".")).reverse();
  return words.replace(new RegExp(labels.join("|"), "gu"), (label) => {
    const sitter = players.find((one) => one.label === label);
    return sitter ? fullName(sitter) : label;
  });
}

/**
 * @param {SeatAnswer} answer
 * @param {PositionView} view
 * @returns {PositionView}
 */
function withPeople({ players, seat, is_cut_short }, view) {
  const named = { ...view, names: players.map(shortName), hints: { ...view.hints, ...OWN_HINTS } };
  if (is_cut_short) return { ...named, legal: [], prompt: say("ended-early") };
  const mover = players.find((sitter) => sitter.is_to_move);
  if (!mover) return { ...named, prompt: withNames(view.prompt, players) };
  if (seat !== null && mover === players[seat]) return named;
  return { ...named, prompt: view.hints.waiting.replace("{who}", () => fullName(mover)) };
}

/** @param {SeatAnswer} answer */
async function drawGame(answer) {
  const names = answer.players.map(shortName);
  // A piece in hand is put back when the table is drawn, so a guest who comes or goes must not have that done.
  const drawn = JSON.stringify([answer.position, names]);
  if (drawn === shown.drawn) return;
  shown.drawn = drawn;
  const { ruled, free } = shown;
  if (ruled) {
    noteWhatIsSeen(ruled.faces, ruled.log);
    await drawRuled(withPeople(answer, ruled), answer.position);
  } else if (free) {
    noteWhatIsSeen([...free.hand, ...free.piles.map((pile) => pile.top)], free.log);
    useHints({ ...free, hints: { ...free.hints, ...OWN_HINTS } });
    drawFree(free, answer);
    drawLog({ log: free.log, names, scores: [] });
  }
  const size = (ruled ?? free)?.size;
  if (size) byId("play").style.setProperty("--tall", String(size[1] / size[0]));
}

/** @param {SeatAnswer} answer */
async function show(answer) {
  const { title, version, seat, players } = answer;
  if (answer.ruled) shown.ruled = wholeView(answer.ruled);
  if (answer.free) shown.free = answer.free;
  if (answer.ruled || answer.free) shown.drawn = "";
  const isToMove = seat !== null && players[seat].is_to_move;
  complain(answer.fault);
  setText(byId("title"), title);
  document.title = isToMove ? `● ${say("your-move")} · ${title}` : title;
  const logged = seat === null ? "" : ` · ${say("logged")}`;
  setText(byId("note"), say("version", { what: version }) + logged);
  byId("rulebook").hidden = !answer.has_rulebook;
  document.body.classList.toggle("to-move", isToMove);
  document.body.classList.toggle("is-over", answer.is_over);
  drawPeople(answer, shown.free?.hand_sizes ?? []);
  drawForm(answer);
  await drawGame(answer);
}

/**
 * Zooms about the middle of what is in view.
 * @param {1 | -1} way
 */
function zoom(way) {
  const cloth = byId("cloth");
  const across = (cloth.scrollLeft + cloth.clientWidth / 2) / cloth.scrollWidth;
  const down = (cloth.scrollTop + cloth.clientHeight / 2) / cloth.scrollHeight;
  shown.zoom = Math.min(Math.max(shown.zoom + way, 0), ZOOMS.length - 1);
  byId("play").style.setProperty("--zoom", String(ZOOMS[shown.zoom]));
  cloth.scrollTo(
    across * cloth.scrollWidth - cloth.clientWidth / 2,
    down * cloth.scrollHeight - cloth.clientHeight / 2,
  );
}

byId("zoom-in").onclick = () => zoom(1);
byId("zoom-out").onclick = () => zoom(-1);
ignoreRepeats("#undo, #again, #proposal");
follow(show, complain);
