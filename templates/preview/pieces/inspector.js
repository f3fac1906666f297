// The chosen piece, large, with its cells.

/** @import { Entry } from "./filter.js" */

import { byId, el, fill } from "../common/dom.js";
import { kept } from "../common/state.js";
import { sizeText, textOf } from "../common/words.js";
import { Face } from "./faces.js";

const inspector = byId("inspector");
const title = el("h2");
const facts = el("p.soft");
const cells = el("table.fields");
const shownSide = new Face();
const otherSide = new Face();
const close = el("button.close", { ariaLabel: "Close" }, "×");

close.onclick = () => document.body.classList.remove("inspecting");
fill(inspector, close, title, facts, shownSide.root, cells, otherSide.root);

/** @param {Entry | undefined} entry */
export function inspect(entry) {
  inspector.classList.toggle("vacant", !entry);
  if (!entry) return;
  const { set, piece } = entry;
  title.textContent = piece.name;
  const copies = `${piece.count} ${piece.count === 1 ? "copy" : "copies"}`;
  facts.textContent = `${copies} · ${sizeText((piece.own_cut ?? set).size)} mm · ${piece.place}`;
  shownSide.show(set, piece, kept.flip);
  otherSide.show(set, piece, !kept.flip);
  otherSide.root.hidden = !set.has_back;
  const rows = Object.entries(piece.fields).map(([name, cell]) => {
    return el("tr", {}, el("th", {}, name), el("td", {}, textOf(cell)));
  });
  fill(cells, rows);
}
