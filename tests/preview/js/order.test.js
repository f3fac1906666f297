import assert from "node:assert/strict";
import { test } from "node:test";
import { orderOf, toggled } from "../../../templates/preview/pages/order.js";

const own = { paper: "a4", backs: "duplex", bleed: 2, low_ink: false, cmyk: false, shop: null };

test("a switch that is back at the project's value follows the project again", () => {
  const off = toggled("bleed", {}, own);
  assert.deepEqual([off, toggled("bleed", off, own)], [{ bleed: false }, {}]);
});

test("bleed is asked for in millimetres, and only of the sheets", () => {
  /** @type {(part: "sheets" | "rulebook", bleed?: boolean) => string} */
  const asked = (part, bleed) => JSON.stringify(orderOf(part, { paper: "", backs: "fold", overruled: { bleed } }, 3));
  assert.equal(asked("sheets"), '{"part":"sheets","backs":"fold"}');
  assert.equal(asked("sheets", true), '{"part":"sheets","backs":"fold","bleed":3}');
  assert.equal(asked("sheets", false), '{"part":"sheets","backs":"fold","bleed":0}');
  assert.equal(asked("rulebook", true), '{"part":"rulebook"}');
});
