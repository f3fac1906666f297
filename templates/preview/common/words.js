// Numbers and cells as the page words them.

/** @import { Cell, PieceFacts } from "#api" */

export const naturally = new Intl.Collator(undefined, { numeric: true }).compare;

/** @param {number} number */
export const grouped = (number) => number.toLocaleString("en");

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number[]} size In millimetres. */
export const sizeText = (size) => size.map((side) => Number(side.toFixed(1))).join(" × ");

/** @param {PieceFacts[]} pieces */
export const copiesOf = (pieces) => pieces.reduce((total, piece) => total + piece.count, 0);

/**
 * @param {Cell} cell
 * @returns {string}
 */
export function textOf(cell) {
  if (cell === null) return "";
  if (Array.isArray(cell)) return cell.map(textOf).join(", ");
  if (typeof cell !== "object") return String(cell);
  const fields = Object.entries(cell).map(([key, item]) => `${key}: ${textOf(item)}`);
  return fields.join(", ");
}

/**
 * Gives what a piece counts as in a column: each item of a list, or else the whole cell.
 * @param {PieceFacts} piece
 * @param {string} column
 */
export function valuesOf(piece, column) {
  const cell = Object.hasOwn(piece.fields, column) ? piece.fields[column] : "";
  return Array.isArray(cell) && cell.length ? cell.map(textOf) : [textOf(cell)];
}
