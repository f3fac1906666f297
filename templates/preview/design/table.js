// The rows of the set as a table whose cells can be typed in.

/** @import { Cell, PieceFacts, SetFacts } from "#api" */

import { byId, el, fill, find, madeOnce, putInOrder } from "../common/dom.js";
import { having } from "../pieces/survey.js";
import { goTo, inView } from "./rows.js";
import { edit, session } from "./session.js";
import { typedField } from "./typing.js";

const WIDEST = 40;
const table = byId("design-table");
const head = el("tr");
const body = el("tbody");
const dialog = find("#new-column", HTMLDialogElement);
/** @type {Map<string, ReturnType<typeof rowFor>>} */
const rows = new Map();
let drawnColumns = "";

fill(table, el("table", {}, el("thead", {}, head), body));

/**
 * Writes a cell as it is typed. A list has brackets, as in YAML.
 * @param {Cell | undefined} cell
 * @returns {string}
 */
function asTyped(cell) {
  if (typeof cell === "string") return cell;
  return JSON.stringify(cell ?? "")
    .replace(/"([\p{L}\d]+)"|"(?:[^"\\]|\\.)*"|([,:])/gu, (all, word, sign) => word ?? (sign ? `${sign} ` : all))
    .replace(/^""$/, "");
}

/**
 * @param {string} id
 * @param {(string | null)[]} columns The copies are the column null.
 */
function rowFor(id, columns) {
  const pieces = () => inView()?.set.pieces ?? [];
  let began = { saves: 0, identity: 0 };
  /** @type {(column: string | null, value: string) => Promise<void>} */
  function commit(column, value) {
    const { saves, identity } = began;
    return edit(() => {
      // A save elsewhere may have put another piece in this row while the cell was typed.
      const now = saves === session.savesElsewhere ? id : pieces().find((piece) => piece.identity === identity)?.id;
      if (!now) session.refusal = "that row was changed elsewhere meanwhile, so this edit was not made";
      return now ? [{ do: "cell", id: now, column, value }] : [];
    });
  }
  const cells = columns.map((column) => typedField("textarea", (value) => commit(column, value)));
  const number = el("th", { scope: "row" }, id.split("/#").at(-1));
  const root = el(
    "tr",
    {},
    number,
    cells.map(({ input }) => el("td", {}, input)),
  );
  root.addEventListener("focusin", () => goTo(id));
  root.addEventListener("beforeinput", () => {
    if (root.querySelector(".typing")) return;
    began = { saves: session.savesElsewhere, identity: pieces().find((piece) => piece.id === id)?.identity ?? 0 };
  });
  number.onclick = () => goTo(id);
  return { root, cells };
}

/** @param {string | null} column With none, the heading is that of a new column. */
function askForHeading(column) {
  const input = find("#new-column input", HTMLInputElement);
  input.value = column ?? "";
  byId("new-column-title").textContent = column === null ? "New column" : `The column “${column}”`;
  find("#new-column .primary", HTMLElement).textContent = column === null ? "Add column" : "Rename";
  find("#new-column form", HTMLFormElement).onsubmit = () => {
    const name = input.value;
    edit(() => [column === null ? { do: "new column", name } : { do: "column", column, name }]);
  };
  byId("column-remove").hidden = column === null;
  byId("column-remove").onclick = () => {
    dialog.close();
    if (column !== null) edit(() => [{ do: "column", column, name: null }]);
  };
  dialog.showModal();
}

/**
 * @param {SetFacts} set
 * @param {PieceFacts[]} pieces
 */
export function drawTable(set, pieces) {
  const columns = [...set.columns.slice(0, 1), null, ...set.columns.slice(1)];
  if (JSON.stringify([set.name, columns]) !== drawnColumns) {
    drawnColumns = JSON.stringify([set.name, columns]);
    rows.clear();
    const headings = columns.map((column) => {
      const letters = Math.max(...pieces.map((piece) => (column === null ? 0 : asTyped(piece.fields[column]).length)));
      return el(
        "th",
        { scope: "col", style: { minWidth: `${Math.min(Math.max(letters + 3, 8), WIDEST)}ch` } },
        column === null ? "copies" : el("button.link", { onclick: () => askForHeading(column) }, column),
      );
    });
    fill(head, el("td"), headings);
    fill(body);
  }
  for (const [id, { root }] of rows) {
    if (pieces.some((piece) => piece.id === id)) continue;
    root.remove();
    rows.delete(id);
  }
  const isBroken = having("error");
  const roots = pieces.map((piece) => {
    const { root, cells } = madeOnce(rows, piece.id, () => rowFor(piece.id, columns));
    for (const [index, column] of columns.entries()) {
      cells[index].show(column === null ? String(piece.count) : asTyped(piece.fields[column]));
      cells[index].input.ariaLabel = `${column ?? "copies"} of ${piece.name}`;
      cells[index].input.readOnly = Boolean(session.view?.read_only);
    }
    root.classList.toggle("failing", isBroken(piece));
    return root;
  });
  putInOrder(body, roots);
  for (const [id, { root }] of rows) {
    const isNew = id === session.view?.id && !root.ariaCurrent;
    root.ariaCurrent = id === session.view?.id ? "true" : null;
    if (isNew && !table.contains(document.activeElement)) root.firstElementChild?.scrollIntoView({ block: "nearest" });
  }
}

byId("row-add").onclick = () => edit(() => [{ do: "new row" }]);
byId("row-duplicate").onclick = () => edit(() => [{ do: "duplicate row" }]);
byId("row-remove").onclick = () => edit(() => [{ do: "remove row" }]);
byId("column-add").onclick = () => askForHeading(null);
byId("column-cancel").onclick = () => dialog.close();
