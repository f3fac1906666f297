// The switches that say how to print, and the download of a PDF.

/** @import { ProjectFacts } from "#api" */
/** @import { Part, Switch } from "./order.js" */

import { addressOf, getFile, Refusal } from "../common/api.js";
import { byId, download, selectById, setText, toast } from "../common/dom.js";
import { changed, kept, state } from "../common/state.js";
import { report } from "../frame/problems.js";
import { isOn, orderOf, toggled } from "./order.js";

/** @type {Record<string, Switch>} */
const SWITCH_OF_BUTTON = { bled: "bleed", low_ink: "low_ink", cmyk: "cmyk" };

/** @param {Part} part */
export const currentOrder = (part) => orderOf(part, kept, state.project?.usual_bleed ?? 0);

/**
 * The switches show what applies: the project's `print:`, unless they overrule it.
 * @param {ProjectFacts} project
 */
export function drawPrintSwitches({ print, usual_bleed }) {
  for (const [id, name] of Object.entries(SWITCH_OF_BUTTON)) {
    byId(id).ariaPressed = String(isOn(name, kept.overruled, print));
  }
  byId("bled").textContent = `Bleed ${Number(usual_bleed.toFixed(2))} mm`;
  for (const name of /** @type {const} */ (["paper", "backs"])) {
    const [own, ...others] = selectById(name).options;
    const label = others.find((option) => option.value === print[name])?.text ?? print[name];
    setText(own, `${label} (the project’s)`);
  }
  // A print shop gets a page for each face.
  byId("paper").hidden = Boolean(print.shop) && state.tab === "sheets";
}

/** @param {Part} part */
export async function save(part) {
  toast(`Building ${part}.pdf…`);
  const pdf = await getFile(addressOf("pdf", currentOrder(part)));
  if (pdf instanceof Refusal) {
    report(part, pdf.problems);
    toast(`There is no ${part}.pdf: ${pdf.message}.`);
  } else {
    download(pdf, `${part}.pdf`);
    toast(`Downloaded ${part}.pdf.`);
  }
}

for (const [id, name] of Object.entries(SWITCH_OF_BUTTON)) {
  byId(id).onclick = () => {
    if (!state.project) return;
    kept.overruled = toggled(name, kept.overruled, state.project.print);
    changed();
  };
}
