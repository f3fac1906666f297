// Works out how a column's values are spread over the printed copies of a set.

/** @import { SetFacts } from "#api" */

import { copiesOf, counted, grouped, naturally, valuesOf } from "../common/words.js";

/** @typedef {{ count: number, values: string[] }} Row A printed piece, and what it has in the column. */
/** @typedef {[value: string, copies: number]} Count */
/** @typedef {{ value: string, label: string, copies: number, share: string, isRange: boolean }} Bar */
/** @typedef {{ facts: string, bars: Bar[], notes: string[] }} Chart */

const MOST_BARS = 16;
const MOST_EQUAL_BARS = 5;
const MOST_RANGES = 10;

/** @param {number} number */
const short = (number) => String(Number(Math.abs(number) < 1 ? number.toPrecision(3) : number.toFixed(2)));

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/**
 * Adds up an amount over all copies.
 * @param {Row[]} rows
 * @param {(values: string[]) => number} amountOf
 */
const overCopies = (rows, amountOf) => sum(rows.map((row) => row.count * amountOf(row.values)));

/**
 * Counts the copies that have each key. A piece counts once, however often its list has the key.
 * @template Key
 * @param {Row[]} rows
 * @param {(value: string) => Key} keyOf
 */
function tally(rows, keyOf) {
  /** @type {Map<Key, number>} */
  const copies = new Map();
  for (const row of rows) {
    for (const key of new Set(row.values.map(keyOf))) copies.set(key, (copies.get(key) ?? 0) + row.count);
  }
  return [...copies];
}

/**
 * Gathers numbers in ranges of equal width.
 * @param {Row[]} rows
 * @param {(value: string) => number} numberOf
 * @param {number} span How far the least and the greatest lie apart.
 * @returns {Count[]}
 */
function ranges(rows, numberOf, span) {
  const power = 10 ** Math.floor(Math.log10(span / MOST_RANGES || 1));
  const step = [power, 2 * power, 5 * power].find((width) => span / width <= MOST_RANGES) ?? 10 * power;
  /** @param {number} bin */
  const edge = (bin) => Number((bin * step).toPrecision(15));
  const bins = tally(rows, (value) => Math.floor(numberOf(value) / step + 1e-9)).sort(([a], [b]) => a - b);
  return bins.map(([bin, copies]) => [`${edge(bin)} to under ${edge(bin + 1)}`, copies]);
}

/**
 * Words a share. It is never rounded to none or to all.
 * @param {number} copies
 * @param {number} total
 */
export function shareOf(copies, total) {
  const percent = (100 * copies) / total;
  if (percent < 1) return "<1%";
  return `${Math.min(Math.round(percent), copies < total ? 99 : 100)}%`;
}

/**
 * @param {Row[]} rows
 * @param {Count[]} counts
 * @param {SetFacts["numbers"]} numbers
 */
function spreadOfNumbers(rows, counts, numbers) {
  /** @param {string} value */
  const numberOf = (value) => numbers.values[value];
  const whole = overCopies(rows, (values) => sum(values.map(numberOf)));
  const mean = whole / overCopies(rows, (values) => values.length);
  const sorted = counts.toSorted(([a], [b]) => numberOf(a) - numberOf(b));
  const span = numberOf(sorted[sorted.length - 1][0]) - numberOf(sorted[0][0]);
  const isRanged = counts.length > MOST_BARS;
  return {
    facts: `mean ${short(mean)} · sum ${short(whole)}`,
    counts: isRanged ? ranges(rows, numberOf, span) : sorted,
    mostBars: MOST_BARS,
    isRanged,
    doubt: undefined,
  };
}

/**
 * The commonest value comes first, unless all would be numbers but for a doubt about how to read some.
 * @param {Count[]} counts
 * @param {SetFacts["numbers"]} numbers
 */
function spreadOfWords(counts, numbers) {
  const words = counts.map(([value]) => value).filter((value) => !Object.hasOwn(numbers.values, value));
  const doubt = words.every((word) => Object.hasOwn(numbers.unclear, word)) ? numbers.unclear[words[0]] : undefined;
  const sorted = counts.toSorted(([a], [b]) => naturally(a, b));
  if (!doubt) sorted.sort(([, a], [, b]) => b - a);
  const isFlat = counts.length > MOST_BARS && counts.every(([, copies]) => copies === counts[0][1]);
  return {
    facts: counted(counts.length, "value"),
    counts: sorted,
    mostBars: isFlat ? MOST_EQUAL_BARS : MOST_BARS,
    isRanged: false,
    doubt,
  };
}

/**
 * @param {SetFacts} set
 * @param {string} column
 * @returns {Chart | null} There is none if no printed piece has anything in the column.
 */
export function chartOf(set, column) {
  const rows = set.pieces
    .filter((piece) => piece.count)
    .map((piece) => ({ count: piece.count, values: valuesOf(piece, column).filter(Boolean) }));
  const all = tally(rows, (value) => value);
  if (!all.length) return null;
  const isNumeric = all.every(([value]) => Object.hasOwn(set.numbers.values, value));
  const spread = isNumeric ? spreadOfNumbers(rows, all, set.numbers) : spreadOfWords(all, set.numbers);
  const { facts, counts, mostBars, isRanged, doubt } = spread;
  const isList = rows.some((row) => row.values.length > 1);
  const total = copiesOf(set.pieces);

  const shown = counts.slice(0, mostBars);
  const blank = overCopies(rows, (values) => Number(!values.length));
  if (blank) shown.push(["", blank]);
  const bars = shown.map(([value, copies]) => {
    const times = isList ? overCopies(rows, (values) => values.filter((item) => item === value).length) : 0;
    const label = times > copies ? `${value} (${grouped(times)} in all)` : value;
    return { value, label, copies, share: shareOf(copies, total), isRange: isRanged && value !== "" };
  });

  const notes = [];
  const rest = new Set(counts.slice(mostBars).map(([value]) => value));
  const onRest = overCopies(rows, (values) => Number(values.some((value) => rest.has(value))));
  if (rest.size) notes.push(`and ${counted(rest.size, "other value")}, on ${counted(onRest, "piece")}`);
  if (isList) notes.push("The pieces that have each value. One can have several.");
  if (doubt) notes.push(`No mean or sum: ${doubt}.`);
  return { facts, bars, notes };
}
