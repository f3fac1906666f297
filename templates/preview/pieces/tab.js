// The Pieces tab: every row as a face, and the controls that filter them.

/** @import { ProjectFacts, SetFacts } from "#api" */
/** @import { Option } from "../common/dom.js" */
/** @import { FilterEvent } from "./filter.js" */

import { byId, inputById, offer, selectById } from "../common/dom.js";
import { changed, kept, state } from "../common/state.js";
import { copiesOf, counted, grouped } from "../common/words.js";
import { columnsInSight, matcher, nextFilter, valuesInSight } from "./filter.js";
import { Gallery } from "./gallery.js";
import { having, makeSurvey, printedOn, survey } from "./survey.js";

const LONGEST_LABEL = 40;
const gallery = new Gallery(byId("pieces"));
/** What was drawn last. Going through every piece takes a moment, so that is only done when something is new. */
const drawn = { everything: "", filter: "" };

/** @param {string} value */
const labelOf = (value) => value.slice(0, LONGEST_LABEL).trim() || "(empty)";

/** @param {SetFacts[]} sets */
function faultOptions(sets) {
  const pieces = sets.flatMap((set) => set.pieces);
  /** @type {Option[]} */
  const options = [];
  for (const severity of ["error", "warning"]) {
    const count = pieces.filter(having(severity)).length;
    if (count || severity === kept.filter.faults) options.push([severity, `With ${severity}s (${count})`]);
  }
  return options;
}

/**
 * Only the user changes a filter. What a save has taken away stays chosen, and matches nothing.
 * @param {SetFacts[]} sets
 */
function offerFilters(sets) {
  const { filter } = kept;
  /** @type {Option[]} */
  const titles = sets.map((set) => [set.name, set.title]);
  offer(selectById("set"), [["", "All sets"], ...titles], filter.set);
  byId("set").hidden = sets.length < 2 && !filter.set;

  /** @type {Option[]} */
  const columns = columnsInSight(sets, filter).map((name) => [name, name]);
  offer(selectById("column"), [["", "No filter"], ...columns], filter.column);

  byId("value").hidden = !filter.column;
  if (filter.column) {
    /** @type {Option[]} */
    const values = valuesInSight(sets, filter).map((value) => [value, labelOf(value)]);
    offer(selectById("value"), values, filter.value, `${labelOf(filter.value)} (gone)`);
  }

  const faults = faultOptions(sets);
  offer(selectById("faults"), [["", "All pieces"], ...faults], filter.faults);
  byId("faults").hidden = !faults.length;
}

const isSurveying = () => Boolean(kept.filter.search || kept.filter.faults) && survey.version !== state.goodVersion;

/** @param {ProjectFacts} project */
export function draw({ sets }) {
  const { game, earlierGames, chosen, ...switches } = kept;
  const everything = JSON.stringify([state.version, survey.version, switches]);
  if (everything === drawn.everything) return;
  const filter = JSON.stringify(kept.filter);
  const toTop = filter !== drawn.filter;
  drawn.everything = everything;
  drawn.filter = filter;
  if (isSurveying()) makeSurvey();
  offerFilters(sets);
  const matches = matcher(kept.filter, having(kept.filter.faults), printedOn);
  gallery.show(sets, matches, { toTop, mayFindMore: isSurveying() });
}

export function leave() {
  drawn.everything = "";
}

/** @param {ProjectFacts} project */
export function note({ sets }) {
  const shown = gallery.shown.map(({ piece }) => piece);
  const all = sets.reduce((total, set) => total + set.pieces.length, 0);
  const some = shown.length < all ? `${grouped(shown.length)} of ` : "";
  const parts = [counted(copiesOf(shown), "piece"), some + counted(all, "kind")];
  if (isSurveying()) parts.push("looking through the faces…");
  return parts.join(" · ");
}

/** Scrolls to the chosen piece, as soon as the tab is open and drawn. */
function reveal() {
  setTimeout(() => {
    if (gallery.panel.hidden) addEventListener("hashchange", reveal, { once: true });
    else gallery.current?.grid.focus(gallery.current.piece);
  });
}

/** @param {FilterEvent} event */
function dispatch(event) {
  kept.filter = nextFilter(kept.filter, event, state.project?.sets ?? []);
  changed();
}

addEventListener("reveal", reveal);
byId("search").oninput = () => dispatch({ control: "search", value: inputById("search").value });
for (const control of /** @type {const} */ (["set", "column", "value", "faults"])) {
  byId(control).onchange = () => dispatch({ control, value: selectById(control).value });
}
