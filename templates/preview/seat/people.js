// Who sits at the table, and what one of them has proposed.

/** @import { SeatAnswer, Sitter } from "#api" */

import { buttonById, byId, el, fill, find, inputById, setText, toast } from "../common/dom.js";
import { send } from "./line.js";
import { say } from "./words.js";

/** @type {SeatAnswer | null} */
let before = null;

/** @param {Sitter} sitter */
export const shortName = ({ label, name }) => name || label;

/** @param {Sitter} sitter */
export function fullName({ label, name, bot }) {
  if (bot) return say("bot", { who: label, what: bot });
  return name ? `${name} (${label})` : label;
}

/** @param {SeatAnswer} answer */
function drawProposal(answer) {
  const { proposal, players, seat } = answer;
  byId("proposal").hidden = !proposal;
  if (!proposal) {
    const wasOwn = before?.proposal?.seat === seat && before?.position === answer.position;
    if (wasOwn) toast(say("not-agreed"));
    return;
  }
  const isOwn = proposal.seat === seat;
  const isAsked = seat !== null && proposal.waits_for.includes(seat);
  const awaited = proposal.waits_for.map((other) => shortName(players[other])).join(` ${say("and")} `);
  const wish = say(`wishes-${proposal.proposal}`, { who: fullName(players[proposal.seat]) });
  const parts = [!isOwn && wish, !isAsked && say("awaited", { who: awaited })];
  setText(find("#proposal p", HTMLElement), parts.filter(Boolean).join(" "));
  byId("agree").hidden = !isAsked;
  byId("refuse").hidden = !isAsked && !isOwn;
  byId("refuse").textContent = isOwn ? say("withdraw") : say("refuse");
  byId("agree").onclick = () => send("reply", { number: proposal.number, agrees: true });
  byId("refuse").onclick = () => send("reply", { number: proposal.number, agrees: false });
}

/**
 * @param {SeatAnswer} answer
 * @param {number[]} handSizes Only a free table tells these here.
 */
export function drawPeople(answer, handSizes) {
  const { players, seat, is_over, proposal } = answer;
  const items = players.map((sitter, number) => {
    const isAway = !sitter.is_here && !sitter.bot;
    const held = number in handSizes && say("in-hand", { n: handSizes[number] });
    const notes = [number === seat && say("you"), isAway && say("away"), held];
    const item = el("li", {}, el("bdi", {}, fullName(sitter)), el("small", {}, notes.filter(Boolean).join(" · ")));
    item.classList.toggle("here", !isAway);
    item.classList.toggle("mover", sitter.is_to_move);
    item.dataset.seat = String(number);
    return item;
  });
  fill(byId("players"), items);
  setText(byId("whoami"), seat === null ? say("watching") : say("you-are", { who: players[seat].label }));
  if (seat !== null && document.activeElement !== byId("name")) inputById("name").value = players[seat].name;
  for (const id of ["naming", "mark", "undo"]) byId(id).hidden = seat === null;
  buttonById("undo").disabled = !answer.can_undo;
  byId("end").hidden = seat === null || is_over;
  byId("again").hidden = seat === null || !is_over || proposal !== null;
  drawProposal(answer);
  before = answer;
}

byId("name").onchange = () => send("name", { name: inputById("name").value });
byId("undo").onclick = () => send("propose", { proposal: "undo" });
byId("again").onclick = () => send("propose", { proposal: "again" });
byId("end").onclick = () => confirm(say("end-sure")) && send("propose", { proposal: "end" });
