// The Version menu. It shows what is in force, with the choices that are still on their way laid over that.

/** @import { Choice, VersionMenu } from "#api" */
/** @import { Option } from "../common/dom.js" */

import { post, Refusal } from "../common/api.js";
import { byId, el, fill, madeOnce, offer, toast } from "../common/dom.js";
import { state } from "../common/state.js";

const menu = byId("switches");
const failing = el("p.failing", {}, "This version has errors.");
// A control is made once, so that a save never takes it from under the pointer.
const language = chooser("Language", "language");
const preset = chooser("Preset", "preset");
/** @type {Map<string, { root: HTMLElement, box: HTMLInputElement }>} */
const ticks = new Map();
/** @type {Choice[]} */
const underWay = [];
/** @type {VersionMenu | null} */
let inForce = null;

/**
 * @param {string} label
 * @param {Choice["name"]} name
 */
function chooser(label, name) {
  const select = el("select", { name });
  return { name, select, root: el("label", {}, label, select) };
}

/**
 * Gives the chooser's element, unless there is nothing to choose.
 * @param {ReturnType<typeof chooser>} chooser
 * @param {Option[]} options
 * @param {string} chosen
 */
function drawChooser({ name, select, root }, options, chosen) {
  const latest = underWay.findLast((choice) => choice.name === name);
  offer(select, options, latest?.value ?? chosen, chosen);
  return select.length > 1 ? root : null;
}

/**
 * @param {string} module
 * @param {VersionMenu} versions
 */
function drawTick(module, { offered, chosen }) {
  const { root, box } = madeOnce(ticks, module, () => {
    const box = el("input", { type: "checkbox", name: "module", value: module });
    return { box, root: el("label.tick", {}, box, module) };
  });
  const latest = underWay.findLast((choice) => choice.name === "module" && choice.value === module);
  box.disabled = offered.fixed_modules.includes(module);
  box.checked = box.disabled || (latest?.is_on ?? chosen.modules.includes(module));
  return root;
}

/** @type {(name: string) => Option} */
const named = (name) => [name, name];

/** @param {VersionMenu} versions */
export function drawVersions(versions) {
  inForce = versions;
  const { offered, chosen } = versions;
  const languages = offered.languages.map(named);
  if (!languages.length) languages.push(["", "the project’s"]);
  const ownPreset = offered.preset ? `the project’s (${offered.preset})` : "the project’s";
  const modules = new Set([...offered.modules, ...chosen.modules]);
  const parts = [
    drawChooser(language, languages, chosen.language ?? offered.language),
    drawChooser(preset, [["", ownPreset], ...offered.presets.map(named)], chosen.preset ?? ""),
    ...[...modules].map((module) => drawTick(module, versions)),
  ].filter((part) => part !== null);
  byId("version").hidden = !parts.length;
  failing.hidden = !state.isBroken;
  parts.push(failing);
  if (parts.some((part, index) => menu.children[index] !== part)) fill(menu, parts);
}

/**
 * @param {EventTarget | null} control
 * @returns {Choice}
 */
function choiceOf(control) {
  if (control instanceof HTMLInputElement) return { name: "module", value: control.value, is_on: control.checked };
  const { name, select } = control === language.select ? language : preset;
  return { name, value: select.value };
}

/**
 * Sends choices one at a time, so that they arrive in the order in which they were made.
 * @param {() => Promise<void>} follow Reads the project again.
 */
export function sendChoices(follow) {
  /** @param {Choice} choice */
  async function send(choice) {
    const answer = await post("choose", choice);
    if (answer instanceof Refusal) toast(answer.message);
    else await follow().catch(reportError);
    underWay.shift();
    menu.ariaBusy = String(underWay.length > 0);
    if (inForce) drawVersions(inForce);
  }

  let sending = Promise.resolve();
  menu.onchange = ({ target }) => {
    const choice = choiceOf(target);
    underWay.push(choice);
    menu.ariaBusy = "true";
    sending = sending.then(() => send(choice));
  };
}
