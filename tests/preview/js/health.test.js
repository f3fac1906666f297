/** @import { QuotedProblem } from "#api" */
/** @import { Health, HealthEvent, Source } from "../../../templates/preview/frame/health.js" */

import assert from "node:assert/strict";
import { test } from "node:test";
import { isListOpen, lightOf, listed, nextHealth, WELL } from "../../../templates/preview/frame/health.js";
import { frozen, problemAt } from "./samples.js";

/** @type {(health: Health, ...events: HealthEvent[]) => Health} */
const after = (health, ...events) => events.reduce((state, event) => nextHealth(frozen(state), event), health);
/** @type {(source: Source, ...problems: QuotedProblem[]) => HealthEvent} */
const found = (source, ...problems) => ({ type: "reported", source, problems, isBroken: false });
const error = problemAt("error", "cards.csv:2");
const warning = problemAt("warning", "cards.csv:3");

test("a fault that is found twice is listed once, and errors come first", () => {
  const health = after(WELL, found("sheets", warning), found("faces", warning, error));
  assert.deepEqual(
    listed(health).map((problem) => problem.severity),
    ["error", "warning"],
  );
  assert.deepEqual(lightOf(health), { kind: "error", text: "1 error" });
});

test("after a save, a build's problem is outdated until something finds it again", () => {
  const saved = after(WELL, found("sheets", warning), { type: "saved" });
  assert.deepEqual(listed(saved), [{ ...warning, isOutdated: true }]);
  assert.deepEqual(listed(after(saved, found("faces", warning))), [{ ...warning, isOutdated: false }]);
  assert.equal(lightOf(after(saved, found("sheets"))).text, "Live");
});

test("a save with errors hides what earlier saves had", () => {
  const health = after(WELL, found("sheets", warning), {
    type: "reported",
    source: "project",
    problems: [error],
    isBroken: true,
  });
  assert.deepEqual(listed(health), [{ ...error, isOutdated: false }]);
});

test("errors open the list, and once it is closed only new errors open it again", () => {
  assert.equal(isListOpen(after(WELL, found("faces", warning))), false);
  const closed = after(WELL, found("faces", error), { type: "list toggled" }, found("sheets", error));
  assert.equal(isListOpen(closed), false);
  assert.equal(isListOpen(after(closed, found("faces"), found("sheets"), found("faces", error))), true);
});
