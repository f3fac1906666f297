// Which pieces the Pieces tab shows, and which of them is the chosen one.

/** @import { PieceFacts, SetFacts } from "#api" */

import { naturally, textOf, valuesOf } from "../common/words.js";

/** @typedef {{ set: SetFacts, piece: PieceFacts }} Entry */
/** @typedef {{ set: string, name: string, id: string, identity: number }} Chosen */
/** @typedef {Record<"search" | "set" | "column" | "value" | "faults", string>} Filter An empty text lets all pass. */
/** @typedef {{ control: keyof Filter, value: string }} FilterEvent The user has changed a control. */

/**
 * @param {SetFacts[]} sets
 * @returns {Entry[]}
 */
export const entriesOf = (sets) => sets.flatMap((set) => set.pieces.map((piece) => ({ set, piece })));

/** @type {(sets: SetFacts[], filter: Filter) => SetFacts[]} */
const setsInSight = (sets, filter) => sets.filter((set) => !filter.set || set.name === filter.set);

/** @type {(sets: SetFacts[], filter: Filter) => string[]} */
export const columnsInSight = (sets, filter) => [...new Set(setsInSight(sets, filter).flatMap((set) => set.columns))];

/**
 * @param {SetFacts[]} sets
 * @param {Filter} filter
 */
export function valuesInSight(sets, filter) {
  const withColumn = setsInSight(sets, filter).filter((set) => set.columns.includes(filter.column));
  const values = entriesOf(withColumn).flatMap(({ piece }) => valuesOf(piece, filter.column));
  return [...new Set(values)].sort(naturally);
}

/**
 * A new set or column takes the narrower controls along, so that they still match something.
 * @param {Filter} before
 * @param {FilterEvent} event
 * @param {SetFacts[]} sets
 * @returns {Filter}
 */
export function nextFilter(before, { control, value }, sets) {
  const filter = { ...before, [control]: value };
  if (control !== "set" && control !== "column") return filter;
  if (control === "set" && !columnsInSight(sets, filter).includes(filter.column)) return { ...filter, column: "" };
  const values = valuesInSight(sets, filter);
  if (control === "set" && values.includes(filter.value)) return filter;
  return { ...filter, value: values[0] ?? "" };
}

/** @param {string} text */
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/**
 * Gives a test of whether a piece passes the filter.
 * @param {Filter} filter
 * @param {(piece: PieceFacts) => boolean} hasFault Says whether it has a problem of the filter's severity.
 * @param {(piece: PieceFacts) => string} printedOn
 * @returns {(set: SetFacts, piece: PieceFacts) => boolean}
 */
export function matcher(filter, hasFault, printedOn) {
  const { column, value } = filter;
  const words = folded(filter.search).split(/\s+/).filter(Boolean);
  return (set, piece) => {
    if (filter.set && set.name !== filter.set) return false;
    if (column && !(set.columns.includes(column) && valuesOf(piece, column).includes(value))) return false;
    if (filter.faults && !hasFault(piece)) return false;
    if (!words.length) return true;
    const text = folded([piece.name, printedOn(piece), ...Object.values(piece.fields).map(textOf)].join(" "));
    return words.every((word) => text.includes(word));
  };
}

/** @type {(entry: Entry) => Chosen} */
export const chosenOf = ({ set, piece }) => ({
  set: set.name,
  name: piece.name,
  id: piece.id,
  identity: piece.identity,
});

/**
 * Finds the chosen piece after a save or a new filter: by its name if that is still there, or else by its row.
 * @template {Entry} T
 * @param {T[]} shown
 * @param {Chosen | null} chosen
 * @returns {T | undefined}
 */
export function findAgain(shown, chosen) {
  if (!chosen) return shown[0];
  /** @param {Entry} entry */
  const isInRow = ({ piece }) => piece.id === chosen.id;
  const named = shown.filter(({ set, piece }) => set.name === chosen.set && piece.name === chosen.name);
  const same = named.find(({ piece }) => piece.identity === chosen.identity);
  return same ?? named.find(isInRow) ?? named[0] ?? shown.find(isInRow) ?? shown[0];
}
