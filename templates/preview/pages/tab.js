// The Sheets and Rulebook tabs: the pages of the very PDFs that a build writes.

/** @import { PageQuery, PrintQuery, ProjectFacts, ProofAnswer } from "#api" */
/** @import { Part } from "./order.js" */

import { addressOf, get, Refusal } from "../common/api.js";
import { byId, el, empty, fill, keepPlace } from "../common/dom.js";
import { changed, state } from "../common/state.js";
import { report } from "../frame/problems.js";
import { currentOrder } from "./switches.js";

/** @typedef {ProofAnswer & { order: PrintQuery, version: string }} Proof */

const WIDEST_PICTURE = 5000;

class Page {
  sheet = el("div.page");
  isInView = false;
  /** The address of the picture that is shown, or on its way. */
  address = "";
  /**
   * Names the proof that the picture is of.
   * @type {number | null}
   */
  serial = null;

  /** @param {number} index */
  constructor(index) {
    this.index = index;
    this.root = el("figure", {}, this.sheet, el("figcaption", {}, index + 1));
  }

  /** @param {[number, number]} size */
  resize([width, height]) {
    this.sheet.dataset.box = `0 0 ${width} ${height}`;
    this.sheet.style.cssText = `--width: ${width}; --height: ${height}`;
  }

  /**
   * Fetches a picture that is sharp at the page's size. The old one stays until the new one is ready.
   * @param {Proof} proof
   * @param {() => void} onShown
   */
  sharpen({ order, serial }, onShown) {
    const pixels = this.sheet.clientWidth * Math.max(devicePixelRatio, 1.5);
    const width = Math.min(Math.ceil(pixels / 100) * 100, WIDEST_PICTURE);
    /** @type {PageQuery} */
    const query = { ...order, page: this.index, width, serial };
    const address = addressOf("page", query);
    if (!width || this.address === address) return;
    this.address = address;
    const image = el("img.seen", { src: address, alt: `Page ${this.index + 1}` });
    const show = () => {
      if (this.address !== address) return;
      this.serial = serial;
      fill(this.sheet, image);
      onShown();
    };
    image.decode().then(show, () => this.forget());
  }

  forget() {
    this.address = "";
  }
}

class Pages {
  /** @type {Page[]} */
  pages = [];
  /** @type {Proof | null} */
  proof = null;
  /** The version that was asked for last. */
  asked = "";
  isBusy = false;
  /**
   * The page at the top of the view after the last zoom, and the share of it that lay above the view.
   * @type {{ sheet: HTMLElement, share: number, scrollTop: number } | null}
   */
  place = null;

  /** @param {Part} part */
  constructor(part) {
    this.part = part;
    this.panel = byId(part);
    this.backToPlace = keepPlace(this.panel);
    const options = { root: this.panel, rootMargin: "300px" };
    this.watcher = new IntersectionObserver((entries) => this.noteWhatIsInView(entries), options);
  }

  /** @param {IntersectionObserverEntry[]} entries */
  noteWhatIsInView(entries) {
    for (const { target, isIntersecting } of entries) {
      const page = this.pages.find(({ sheet }) => sheet === target);
      if (page) page.isInView = isIntersecting;
    }
    this.sharpen();
  }

  /** Names the save and the switches that the pages should show. */
  wanted() {
    return JSON.stringify([state.goodVersion, currentOrder(this.part)]);
  }

  /** Builds, unless this version is built already. One build is asked for at a time. */
  async build() {
    const version = this.wanted();
    if (this.isBusy || this.asked === version || state.isBroken) return;
    this.isBusy = true;
    this.asked = version;
    changed();
    const order = currentOrder(this.part);
    const answer = await get("proof", order);
    this.isBusy = false;
    if (!(answer instanceof Refusal)) this.proof = { ...answer, order, version };
    else if (this.proof) this.proof.is_stale = true;
    if (version === this.wanted()) report(this.part, answer.problems);
    else this.build();
    changed();
  }

  /** Makes it ask for everything again, as a server that comes back may be another. */
  forget() {
    this.asked = "";
    for (const page of this.pages) page.forget();
  }

  /** @param {ProjectFacts} project */
  draw(project) {
    if (this.part === "rulebook" && !project.has_rulebook) {
      const file = el("code", {}, "rulebook.md");
      this.showInstead(empty("No rulebook yet", "Write one in ", file, " and it appears here."));
      return;
    }
    this.build();
    if (this.proof?.pages.length) this.drawPages(this.proof.pages);
    else if (this.isBusy) this.showInstead(empty("Building…"));
    else if (this.part === "sheets" && !project.sets.length) {
      this.showInstead(empty("Nothing to show", "The project has no pieces."));
    } else this.showInstead(empty("Nothing to show", "The pages appear once the errors are mended."));
  }

  /** @param {HTMLElement} message */
  showInstead(message) {
    this.keepFirst(0);
    fill(this.panel, message);
  }

  /** @param {number} count */
  keepFirst(count) {
    for (const page of this.pages.splice(count)) {
      this.watcher.unobserve(page.sheet);
      page.root.remove();
    }
  }

  /** @param {[number, number][]} sizes */
  drawPages(sizes) {
    if (!this.pages.length) fill(this.panel);
    this.keepFirst(sizes.length);
    while (this.pages.length < sizes.length) {
      const page = new Page(this.pages.length);
      this.pages.push(page);
      this.panel.append(page.root);
      this.watcher.observe(page.sheet);
    }
    for (const page of this.pages) page.resize(sizes[page.index]);
    this.backToPlace();
    this.sharpen();
    this.dimOldPages();
  }

  /** Gives the page at the top of the view. If the user has not scrolled, it is the same as at the last zoom. */
  pageAtTop() {
    const { panel, place } = this;
    if (place?.scrollTop === panel.scrollTop && place.sheet.isConnected) return place;
    const { top } = panel.getBoundingClientRect();
    const page = this.pages.find(({ sheet }) => sheet.getBoundingClientRect().bottom > top + 1);
    if (!page || !panel.scrollTop) return null;
    const box = page.sheet.getBoundingClientRect();
    return { sheet: page.sheet, share: (top - box.top) / box.height };
  }

  /**
   * The page at the top of the view stays there while `resize` changes the size of all.
   * @param {() => void} resize
   */
  keepingPlace(resize) {
    const { panel } = this;
    const atTop = this.pageAtTop();
    resize();
    if (!atTop) return;
    const box = atTop.sheet.getBoundingClientRect();
    this.backToPlace(panel.scrollTop + box.top - panel.getBoundingClientRect().top + atTop.share * box.height);
    this.place = { ...atTop, scrollTop: panel.scrollTop };
  }

  sharpen() {
    for (const page of this.pages) {
      if (page.isInView && this.proof) page.sharpen(this.proof, () => this.dimOldPages());
    }
  }

  /** A picture is old while a build is due or has failed, and then until that page's new picture has come. */
  dimOldPages() {
    const { proof } = this;
    const isBuilt = proof?.version === this.wanted() && !proof.is_stale && !state.isBroken;
    for (const page of this.pages) page.sheet.classList.toggle("outdated", !isBuilt || page.serial !== proof.serial);
  }

  note() {
    if (this.isBusy) return "Building…";
    if (!this.proof || !this.pages.length) return "";
    const stale = this.proof.is_stale || state.isBroken ? " · as of the last build without errors" : "";
    return `${this.part}.pdf · ${this.proof.note}${stale}`;
  }
}

export const sheets = new Pages("sheets");
export const rulebook = new Pages("rulebook");
