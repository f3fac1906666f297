// The Sheets and Rulebook tabs: the pages of the very PDFs that a build writes.

import { byId, download, el, empty, fill, keepPlace, toast } from "./dom.js";
import { report } from "./problems.js";
import { changed, get, kept, request, state } from "./state.js";

const SWITCHES = { bled: "bleed", low_ink: "low_ink", cmyk: "cmyk" };
const isOn = (name) => kept.overruled[name] ?? Boolean(state.project.print[name]);

/** The switches show what applies: the project's `print:`, unless they overrule it. */
export function drawPrintSwitches() {
  const { print, usual_bleed } = state.project;
  for (const [id, name] of Object.entries(SWITCHES)) byId(id).setAttribute("aria-pressed", isOn(name));
  byId("bled").textContent = `Bleed ${+usual_bleed.toFixed(2)} mm`;
  for (const name of ["paper", "backs"]) {
    const [own, ...others] = byId(name).options;
    const text = `${others.find((option) => option.value === print[name])?.text ?? print[name]} (the project’s)`;
    if (own.text !== text) own.text = text;
  }
  // A print shop gets a page for each face.
  byId("paper").hidden = Boolean(print.shop) && state.tab === "sheets";
}

for (const [id, name] of Object.entries(SWITCHES)) {
  byId(id).onclick = () => {
    if (!state.project) return;
    kept.overruled[name] = !isOn(name);
    if (kept.overruled[name] === Boolean(state.project.print[name])) delete kept.overruled[name];
    changed();
  };
}

function order(part) {
  const { bleed, low_ink, cmyk } = kept.overruled;
  const flags = { paper: kept.paper, low_ink, cmyk };
  if (part === "sheets") Object.assign(flags, { backs: kept.backs, bleed: bleed && state.project?.usual_bleed });
  if (flags.bleed === false) flags.bleed = 0;
  return { part, ...Object.fromEntries(Object.entries(flags).filter(([, value]) => value !== undefined && value !== "")) };
}

export async function save(part) {
  toast(`Building ${part}.pdf…`);
  try {
    download(await (await request("pdf", order(part))).blob(), `${part}.pdf`);
    toast(`Downloaded ${part}.pdf.`);
  } catch (refusal) {
    report(part, refusal.problems);
    toast(`There is no ${part}.pdf: ${refusal.message}.`);
  }
}

class Pages {
  pages = [];
  inView = new Set();

  constructor(part) {
    [this.part, this.panel] = [part, byId(part)];
    this.backToPlace = keepPlace(this.panel);
    this.watcher = new IntersectionObserver((entries) => {
      for (const { target, isIntersecting } of entries) this.inView[isIntersecting ? "add" : "delete"](target);
      this.sharpen();
    }, { root: this.panel, rootMargin: "300px" });
  }

  /** The save and the switches that the pages should show. */
  wanted() {
    return JSON.stringify([state.goodVersion, order(this.part)]);
  }

  /** Builds, unless this version is built already. One build is asked for at a time. */
  async build() {
    const wanted = this.wanted();
    if (this.isBusy || this.built === wanted || state.isBroken) return;
    [this.isBusy, this.built] = [true, wanted];
    changed();
    const asked = order(this.part);
    const proof = await get("proof", asked).then(
      (found) => ({ ...found, asked, wanted }),
      ({ problems }) => ({ pages: [], ...this.proof, is_stale: true, problems }));
    [this.isBusy, this.proof] = [false, proof];
    if (wanted === this.wanted()) report(this.part, proof.problems);
    else this.build();
    changed();
  }

  forget() {
    this.built = null;
    for (const page of this.pages) page.address = null;
  }

  draw() {
    if (this.part === "rulebook" && !state.project.has_rulebook) {
      this.pages = [];
      return fill(this.panel, empty("No rulebook yet", "Write one in ", el("code", {}, "rulebook.md"), " and it appears here."));
    }
    this.build();
    const sizes = this.proof?.pages ?? [];
    if (!sizes.length) {
      this.pages = [];
      const why = this.part === "sheets" && !state.project.sets.length ? "The project has no pieces." : "The pages appear once the errors are mended.";
      return fill(this.panel, this.isBusy ? empty("Building…") : empty("Nothing to show", why));
    }
    if (!this.pages.length) fill(this.panel);
    for (const page of this.pages.splice(sizes.length)) this.watcher.unobserve(page), this.inView.delete(page), page.parentNode.remove();
    sizes.forEach(([width, height], index) => {
      if (!this.pages[index]) {
        this.watcher.observe((this.pages[index] = el("div.page", { index })));
        this.panel.append(el("figure", {}, this.pages[index], el("figcaption", {}, index + 1)));
      }
      this.pages[index].dataset.box = `0 0 ${width} ${height}`;
      this.pages[index].style.cssText = `--width: ${width}; --height: ${height}`;
    });
    this.backToPlace();
    this.sharpen();
    this.dimOldPages();
  }

  /** The page at the top of the view stays there while `resize` changes the size of all. */
  keepingPlace(resize) {
    const top = this.panel.getBoundingClientRect().top;
    const isUnmoved = this.place?.scrollTop === this.panel.scrollTop && this.place.page.isConnected;
    const page = isUnmoved ? this.place.page : this.pages.find((page) => page.getBoundingClientRect().bottom > top + 1);
    if (!page || (!isUnmoved && !this.panel.scrollTop)) return resize();
    const before = page.getBoundingClientRect();
    const share = isUnmoved ? this.place.share : (top - before.top) / before.height;
    resize();
    const after = page.getBoundingClientRect();
    this.backToPlace(this.panel.scrollTop + after.top - top + share * after.height);
    this.place = { page, share, scrollTop: this.panel.scrollTop };
  }

  /** The old picture stays until the new one is ready. */
  sharpen() {
    for (const page of this.inView) {
      const width = Math.min(Math.ceil((page.clientWidth * Math.max(devicePixelRatio, 1.5)) / 100) * 100, 5000);
      const address = `api/page?${new URLSearchParams({ ...this.proof.asked, page: page.index, width, serial: this.proof.serial })}`;
      if (!width || page.address === address) continue;
      const image = el("img.seen", { src: (page.address = address), alt: `Page ${page.index + 1}` });
      const { serial } = this.proof;
      const show = () => {
        if (page.address !== address) return;
        page.serial = serial;
        fill(page, image);
        this.dimOldPages();
      };
      image.decode().then(show, () => (page.address = null));
    }
  }

  /** A picture is old while a build is due or has failed, and then until that page's new picture has come. */
  dimOldPages() {
    const isBuilt = this.proof.wanted === this.wanted() && !this.proof.is_stale && !state.isBroken;
    for (const page of this.pages) page.classList.toggle("outdated", !isBuilt || page.serial !== this.proof.serial);
  }

  note() {
    const stale = this.proof?.is_stale || state.isBroken ? " · as of the last build without errors" : "";
    return this.isBusy ? "Building…" : this.pages.length ? `${this.part}.pdf · ${this.proof.note}${stale}` : "";
  }
}

export const sheets = new Pages("sheets");
export const rulebook = new Pages("rulebook");
