// The grids of all sets: which tile is the chosen one, and where the user is looking.

/** @import { PieceFacts, SetFacts } from "#api" */
/** @import { Entry } from "./filter.js" */

import { empty, fill, keepPlace, madeOnce } from "../common/dom.js";
import { kept } from "../common/state.js";
import { chosenOf, findAgain } from "./filter.js";
import { Grid } from "./grid.js";
import { inspect } from "./inspector.js";

/** @typedef {Entry & { grid: Grid }} Shown */
/** @typedef {{ grid: Grid, index: number, top: number }} Anchor A piece, and how far below the top of the view it is. */

/** @type {(grid: Grid, index: number) => Anchor} */
const anchorAt = (grid, index) => ({ grid, index, top: grid.topOf(index) });

/** @param {Grid} grid */
function topmostOf(grid) {
  const row = Math.max(Math.round(-grid.top / grid.pitch), 0);
  return anchorAt(grid, Math.min(row * grid.columns, grid.pieces.length - 1));
}

/**
 * Says how many pieces a key goes on. Past a set's first or last row, an arrow leads to the nearest of the next set.
 * @param {string} key
 * @param {Shown} from
 */
function stepOf(key, { grid: { columns, pieces }, piece }) {
  const index = pieces.indexOf(piece);
  /** @type {Partial<Record<string, number>>} */
  const steps = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -Math.min(columns, index + 1),
    ArrowDown: Math.min(columns, pieces.length - index),
    Home: -Infinity,
    End: Infinity,
  };
  return steps[key];
}

export class Gallery {
  nothing = empty("No piece matches", "Clear the search or the filter to see them all.");
  /** @type {Map<string, Grid>} */
  grids = new Map();
  /** @type {Shown[]} */
  shown = [];
  /** @type {Shown | undefined} */
  current;
  /**
   * The piece that the user is looking at, with the panel's measures at that time.
   * @type {{ anchor: Anchor | undefined, scrollTop: number, width: number } | null}
   */
  place = null;
  /** This changes whenever the tiles' size or the number of columns does. */
  layout = "";

  /** @param {HTMLElement} panel */
  constructor(panel) {
    this.panel = panel;
    this.backToPlace = keepPlace(panel);
    panel.onkeydown = (event) => this.moveByKey(event);
    panel.addEventListener("scroll", () => {
      this.follow();
      if (panel.scrollTop !== this.place?.scrollTop && panel.clientWidth === this.place?.width) this.notePlace();
    });
    new ResizeObserver(() => this.arrange(false)).observe(panel);
  }

  /**
   * @param {SetFacts[]} sets
   * @param {(set: SetFacts, piece: PieceFacts) => boolean} matches
   * @param {{ toTop: boolean, mayFindMore: boolean }} how
   */
  show(sets, matches, { toTop, mayFindMore }) {
    for (const [name, grid] of this.grids) {
      if (sets.some((set) => set.name === name)) continue;
      grid.keepOnly([]);
      this.grids.delete(name);
    }
    const grids = sets.map((set) => {
      const grid = madeOnce(this.grids, set.name, () => new Grid(this.panel, set, (piece) => this.clicked(piece)));
      const pieces = set.pieces.filter((piece) => matches(set, piece));
      grid.show(set, pieces);
      return grid;
    });
    this.shown = grids.flatMap((grid) => grid.pieces.map((piece) => ({ grid, set: grid.set, piece })));
    const roots = [...grids.map((grid) => grid.root), this.nothing];
    const { children } = this.panel;
    if (roots.length !== children.length || roots.some((root, i) => children[i] !== root)) fill(this.panel, roots);
    this.nothing.hidden = this.shown.length > 0 || mayFindMore;
    this.arrange(toTop);
    this.choose(findAgain(this.shown, kept.chosen));
    if (!this.place) this.notePlace();
  }

  /** @param {Shown | undefined} entry */
  choose(entry) {
    this.current = entry;
    if (entry) kept.chosen = chosenOf(entry);
    this.markChosen();
    inspect(entry);
  }

  /** The Tab key stops at the chosen tile, or at another if that one is too far out of view to exist. */
  markChosen() {
    const tiles = [...this.grids.values()].flatMap((grid) => [...grid.tiles.values()]);
    const chosen = this.current?.grid.tiles.get(this.current.piece.identity);
    const stop = chosen ?? tiles[Math.floor(tiles.length / 2)];
    for (const tile of tiles) {
      tile.root.tabIndex = tile === stop ? 0 : -1;
      tile.root.ariaCurrent = tile === chosen ? "true" : null;
    }
  }

  /** @param {PieceFacts} piece */
  clicked(piece) {
    this.choose(this.shown.find((entry) => entry.piece === piece));
    document.body.classList.add("inspecting");
    this.notePlace();
  }

  /** @param {KeyboardEvent} event */
  moveByKey(event) {
    const { shown } = this;
    const index = shown.findIndex(({ grid, piece }) => grid.tiles.get(piece.identity)?.root === event.target);
    if (index < 0 || event.altKey) return;
    const step = stepOf(event.key, shown[index]);
    if (!step) return;
    event.preventDefault();
    const next = shown[Math.max(Math.min(index + step, shown.length - 1), 0)];
    next.grid.focus(next.piece);
    this.choose(next);
    this.notePlace();
  }

  follow() {
    if (this.panel.hidden) return;
    for (const grid of this.grids.values()) grid.follow();
    this.markChosen();
  }

  /** The user is taken to look at the chosen piece if it is in view, or else at the first that is. */
  notePlace() {
    const { panel, current } = this;
    if (panel.hidden) return;
    const filled = [...this.grids.values()].filter((grid) => grid.pieces.length);
    const anchors = filled.map(topmostOf).sort((a, b) => a.top - b.top);
    if (current?.grid.pieces.includes(current.piece)) {
      anchors.unshift(anchorAt(current.grid, current.grid.pieces.indexOf(current.piece)));
    }
    const anchor = anchors.find(({ grid, top }) => top + grid.pitch / 2 > 0 && top < panel.clientHeight);
    this.place = { anchor, scrollTop: panel.scrollTop, width: panel.clientWidth };
  }

  /**
   * Says how far to scroll for the piece that was looked at to be where it was in the view, if it is still there.
   * @returns {number | undefined}
   */
  scrollToAnchor() {
    if (!this.place?.anchor) return undefined;
    const { grid, index, top } = this.place.anchor;
    if (!grid.root.isConnected || index >= grid.pieces.length) return undefined;
    const lowest = Math.max(this.panel.clientHeight - grid.pitch, 0);
    const inView = Math.min(Math.max(top, -grid.pitch / 4), lowest);
    return Math.round(this.panel.scrollTop + grid.topOf(index) - inView);
  }

  /**
   * When the tiles change size, as by a zoom, the piece that was looked at stays where it is in the view.
   * @param {boolean} toTop
   */
  arrange(toTop) {
    const { panel } = this;
    if (panel.hidden) return;
    const grids = [...this.grids.values()];
    for (const grid of grids) grid.measure();
    const layout = JSON.stringify(grids.map((grid) => [grid.columns, Math.round(grid.pitch)]));
    const isResized = layout !== this.layout;
    this.layout = layout;
    if (toTop) {
      this.backToPlace(0);
      this.place = null;
    } else {
      this.backToPlace(isResized ? this.scrollToAnchor() : undefined);
      if (!isResized && panel.scrollTop !== this.place?.scrollTop) this.notePlace();
      else if (this.place) this.place = { ...this.place, scrollTop: panel.scrollTop, width: panel.clientWidth };
    }
    this.follow();
  }
}
