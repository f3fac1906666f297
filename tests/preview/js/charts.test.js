import assert from "node:assert/strict";
import { test } from "node:test";
import { chartOf, shareOf } from "../../../templates/preview/statistics/charts.js";
import { setOf } from "./samples.js";

/** @param {ReturnType<typeof chartOf>} chart */
const barsOf = (chart) => chart?.bars.map(({ label, copies }) => `${label}=${copies}`);

test("every printed copy counts, and an empty cell is no zero", () => {
  const rows = [
    { cost: "10", count: 3 },
    { cost: "2", count: 1 },
    { cost: "", count: 1 },
    { cost: "99", count: 0 },
  ];
  const chart = chartOf(setOf("cards", rows), "cost");
  assert.equal(chart?.facts, "mean 8 · sum 32");
  assert.deepEqual(barsOf(chart), ["2=1", "10=3", "=1"]);
  assert.equal(chartOf(setOf("cards", [{ cost: "" }]), "cost"), null);
});

test("a piece counts once for a value, however often its list has it", () => {
  const chart = chartOf(setOf("cards", [{ cost: ["wood", "wood", "ore"], count: 2 }, { cost: ["wood"] }]), "cost");
  assert.deepEqual(barsOf(chart), ["wood (5 in all)=3", "ore=2"]);
});

test("many numbers are gathered in ranges, and one on an edge belongs to the upper", () => {
  const rows = Array.from({ length: 20 }, (_, index) => ({ weight: String(index / 10) }));
  const chart = chartOf(setOf("cards", rows), "weight");
  assert.deepEqual(barsOf(chart)?.slice(2, 4), ["0.4 to under 0.6=2", "0.6 to under 0.8=2"]);
  assert.ok(chart?.bars.every((bar) => bar.isRange));
});

test("of many names that each come once, only a few are shown", () => {
  const chart = chartOf(
    setOf(
      "cards",
      Array.from({ length: 20 }, (_, index) => ({ name: `Card ${20 - index}` })),
    ),
    "name",
  );
  assert.deepEqual(barsOf(chart), ["Card 1=1", "Card 2=1", "Card 3=1", "Card 4=1", "Card 5=1"]);
  assert.deepEqual(chart?.notes, ["and 15 other values, on 15 pieces"]);
});

test("a number that could be read in two ways gives no mean, and says why", () => {
  const set = setOf("cards", [{ cost: "1,200", count: 2 }, { cost: "1" }]);
  set.numbers.unclear = { "1,200": "the comma is unclear" };
  const chart = chartOf(set, "cost");
  assert.deepEqual([chart?.facts, chart?.notes], ["2 values", ["No mean or sum: the comma is unclear."]]);
  assert.deepEqual(barsOf(chart), ["1=1", "1,200=2"]);
});

test("a share is never rounded to none or to all", () => {
  assert.deepEqual(
    [1, 500, 999, 1000].map((copies) => shareOf(copies, 1000)),
    ["<1%", "50%", "99%", "100%"],
  );
});
