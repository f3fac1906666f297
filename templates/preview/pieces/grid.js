// One set's tiles. Of a large set only the rows near the view exist, so a save costs the same in any deck.

/** @import { PieceFacts, SetFacts } from "#api" */

import { el, fill, madeOnce, putInOrder } from "../common/dom.js";
import { kept } from "../common/state.js";
import { copiesOf, counted } from "../common/words.js";
import { Face } from "./faces.js";

const LARGE = 100;
const SPARE_ROWS = 2;

class Tile {
  face = new Face();
  name = el("span.name");
  count = el("span.count");
  root = el("button.tile", {}, this.face.root, el("span.label", {}, this.name, this.count));
  /** @type {PieceFacts | null} */
  piece = null;

  /** @param {(piece: PieceFacts) => void} onChoose */
  constructor(onChoose) {
    this.root.onclick = () => {
      if (this.piece) onChoose(this.piece);
    };
  }

  /**
   * @param {SetFacts} set
   * @param {PieceFacts} piece
   */
  show(set, piece) {
    if (this.piece?.name !== piece.name || this.piece.count !== piece.count) {
      this.root.title = piece.name;
      this.name.textContent = piece.name;
      this.count.textContent = piece.count === 1 ? "" : `×${piece.count}`;
      this.root.classList.toggle("unprinted", !piece.count);
    }
    this.piece = piece;
    this.face.show(set, piece, kept.flip);
  }
}

export class Grid {
  title = el("h2");
  grid = el("div.grid");
  root = el("div.group", {}, this.title, this.grid);
  /**
   * These are kept by each piece's identity, so that a save changes only the faces that differ.
   * @type {Map<number, Tile>}
   */
  tiles = new Map();
  /** @type {PieceFacts[]} */
  pieces = [];
  columns = 1;
  /** The pixels from one row to the next. */
  pitch = 0;

  /**
   * @param {HTMLElement} panel
   * @param {SetFacts} set
   * @param {(piece: PieceFacts) => void} onChoose
   */
  constructor(panel, set, onChoose) {
    this.panel = panel;
    this.set = set;
    this.onChoose = onChoose;
  }

  /**
   * @param {SetFacts} set
   * @param {PieceFacts[]} pieces
   */
  show(set, pieces) {
    this.set = set;
    this.pieces = pieces;
    const facts = `${counted(copiesOf(pieces), "piece")} of ${counted(pieces.length, "kind")}`;
    fill(this.title, set.title, el("small", {}, facts));
    this.root.hidden = !pieces.length;
    const margin = kept.bleed ? set.margin[0] : 0;
    this.grid.style.setProperty("--width", String(set.size[0] + 2 * margin));
  }

  get isLarge() {
    return this.pieces.length > LARGE;
  }

  get rows() {
    return Math.ceil(this.pieces.length / this.columns);
  }

  /** How far the first row lies below the top of the view. */
  get top() {
    return this.grid.getBoundingClientRect().top - this.panel.getBoundingClientRect().top;
  }

  /** Gives the grid the height of all its rows. A set's tiles are all of one size, so one of them will do. */
  measure() {
    if (this.isLarge) {
      const standing = this.pieces.filter((piece) => this.tiles.has(piece.identity));
      this.keepOnly(standing.length ? standing : this.pieces.slice(0, 1));
    } else {
      this.keepOnly(this.pieces);
      this.grid.style.height = "";
      this.grid.style.paddingTop = "";
    }
    const tile = this.grid.firstElementChild;
    if (!tile) return;
    const { gridTemplateColumns, rowGap } = getComputedStyle(this.grid);
    this.columns = gridTemplateColumns.split(" ").length;
    this.pitch = tile.getBoundingClientRect().height + parseFloat(rowGap);
    if (this.isLarge) this.grid.style.height = `${this.rows * this.pitch}px`;
  }

  /** Makes the tiles that are near the view, and drops the others. */
  follow() {
    if (!this.isLarge) return;
    /** @type {(y: number, spare: number) => number} */
    const rowAt = (y, spare) => Math.max(Math.min(Math.floor((y - this.top) / this.pitch) + spare, this.rows - 1), 0);
    const first = rowAt(0, -SPARE_ROWS);
    const last = rowAt(this.panel.clientHeight, SPARE_ROWS);
    this.keepOnly(this.pieces.slice(first * this.columns, (last + 1) * this.columns));
    this.grid.style.paddingTop = `${first * this.pitch}px`;
  }

  /** @param {PieceFacts[]} pieces */
  keepOnly(pieces) {
    const identities = new Set(pieces.map((piece) => piece.identity));
    for (const [identity, tile] of this.tiles) {
      if (identities.has(identity)) continue;
      tile.face.remove();
      tile.root.remove();
      this.tiles.delete(identity);
    }
    const roots = pieces.map((piece) => {
      const tile = madeOnce(this.tiles, piece.identity, () => new Tile(this.onChoose));
      tile.show(this.set, piece);
      return tile.root;
    });
    putInOrder(this.grid, roots);
  }

  /**
   * Says how far the row of a piece lies below the top of the view.
   * @param {number} index
   */
  topOf(index) {
    return this.top + Math.floor(index / this.columns) * this.pitch;
  }

  /** @param {PieceFacts} piece */
  focus(piece) {
    if (!this.tiles.has(piece.identity)) this.panel.scrollTop += this.topOf(this.pieces.indexOf(piece));
    this.follow();
    this.tiles.get(piece.identity)?.root.focus();
  }
}
