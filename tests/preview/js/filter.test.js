/** @import { Filter } from "../../../templates/preview/pieces/filter.js" */

import assert from "node:assert/strict";
import { test } from "node:test";
import { NO_FILTER } from "../../../templates/preview/common/state.js";
import { chosenOf, entriesOf, findAgain, matcher, nextFilter } from "../../../templates/preview/pieces/filter.js";
import { setOf } from "./samples.js";

const sets = [
  setOf("goods", [
    { name: "Crème", cost: "10", tags: ["food", "rare"] },
    { name: "Salt", cost: "9", tags: ["food"] },
  ]),
  setOf("ships", [{ name: "Cog", cost: "30" }]),
];

/** @param {Partial<Filter>} given */
function names(given) {
  const matches = matcher(
    { ...NO_FILTER, ...given },
    ({ name }) => name === "Salt",
    ({ name }) => (name === "Cog" ? "Sails twice" : ""),
  );
  return entriesOf(sets)
    .filter(({ set, piece }) => matches(set, piece))
    .map(({ piece }) => piece.name);
}

test("a search finds all of its words, in cells or in print, whatever their case and accents", () => {
  assert.deepEqual(names({ search: "RARE creme" }), ["Crème"]);
  assert.deepEqual(names({ search: "twice" }), ["Cog"]);
  assert.deepEqual(names({ search: "salt rare" }), []);
});

test("a column matches each item of a list, and no piece of a set without that column", () => {
  assert.deepEqual(names({ column: "tags", value: "food" }), ["Crème", "Salt"]);
  assert.deepEqual(names({ column: "tags", value: "" }), []);
  assert.deepEqual([names({ faults: "error" }), names({ set: "ships" })], [["Salt"], ["Cog"]]);
});

test("a new column or set takes the narrower controls along", () => {
  const byCost = nextFilter(NO_FILTER, { control: "column", value: "cost" }, sets);
  assert.equal(byCost.value, "9");
  assert.equal(nextFilter(byCost, { control: "set", value: "ships" }, sets).value, "30");
  assert.equal(nextFilter({ ...byCost, value: "10" }, { control: "set", value: "goods" }, sets).value, "10");
  assert.equal(nextFilter({ ...byCost, column: "tags" }, { control: "set", value: "ships" }, sets).column, "");
});

test("the chosen piece is found again when its row has moved, or its name has changed", () => {
  const chosen = chosenOf(entriesOf(sets)[1]);
  /** @param {string[]} rows */
  const foundAmong = (...rows) =>
    findAgain(
      entriesOf([
        setOf(
          "goods",
          rows.map((name) => ({ name })),
        ),
      ]),
      chosen,
    )?.piece.name;
  assert.equal(foundAmong("Wine", "Crème", "Salt"), "Salt");
  assert.equal(foundAmong("Crème", "Sea salt"), "Sea salt");
  assert.equal(foundAmong("Crème"), "Crème");
});
