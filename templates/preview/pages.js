// The Sheets and Rulebook tabs: the pages of the very PDFs that a build writes.

import { byId, download, el, empty, fill, keepPlace, toast } from "./dom.js";
import { report } from "./problems.js";
import { changed, get, kept, request, state } from "./state.js";

function order(part) {
  const flags = { paper: kept.paper, low_ink: kept.low_ink };
  if (part === "sheets") Object.assign(flags, { backs: kept.backs, bleed: kept.bled && "3" });
  return { part, ...Object.fromEntries(Object.entries(flags).filter(([, value]) => value)) };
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

  /** Builds, unless this version is built already. One build is asked for at a time. */
  async build() {
    const wanted = JSON.stringify([state.goodVersion, order(this.part)]);
    if (this.isBusy || this.built === wanted || state.isBroken) return;
    [this.isBusy, this.built] = [true, wanted];
    changed();
    const proof = await get("proof", order(this.part)).catch(({ problems }) => ({ pages: [], ...this.proof, problems }));
    [this.isBusy, this.proof] = [false, proof];
    if (wanted === JSON.stringify([state.goodVersion, order(this.part)])) report(this.part, proof.problems);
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
      return fill(this.panel, this.isBusy ? empty("Building…") : empty("Nothing to show", "The pages appear once the errors are mended."));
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
  }

  /** The old picture stays until the new one is ready. */
  sharpen() {
    for (const page of this.inView) {
      const width = Math.min(Math.ceil((page.clientWidth * Math.max(devicePixelRatio, 1.5)) / 100) * 100, 5000);
      const address = `api/page?${new URLSearchParams({ part: this.part, page: page.index, width, serial: this.proof.serial })}`;
      if (!width || page.address === address) continue;
      const image = el("img.seen", { src: (page.address = address), alt: `Page ${page.index + 1}` });
      image.decode().then(() => page.address === address && fill(page, image), () => (page.address = null));
    }
  }

  note() {
    const stale = this.proof?.is_stale || state.isBroken ? " · as of the last build without errors" : "";
    return this.isBusy ? "Building…" : this.pages.length ? `${this.part}.pdf · ${this.proof.note}${stale}` : "";
  }
}

export const sheets = new Pages("sheets");
export const rulebook = new Pages("rulebook");
