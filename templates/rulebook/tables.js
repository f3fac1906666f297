// A table that is wider than the screen gets a block for each row, in which a cell has its column's heading.

/**
 * @param {Element} table
 * @param {string} selector
 */
const cellsOf = (table, selector) =>
  [...table.querySelectorAll(selector)].filter((cell) => cell instanceof HTMLElement);

/** @param {Element} table */
function label(table) {
  const headings = cellsOf(table, ":scope > thead th, :scope > tbody > tr:first-child > th");
  const spans = headings.map((heading) => {
    const pictures = [...heading.querySelectorAll("[aria-label]")].map((picture) => picture.ariaLabel);
    // biome-ignore lint/performance/useDomNodeTextContent: a line break must part two words.
    return { box: heading.getBoundingClientRect(), words: heading.innerText.trim() || pictures.join(" ") };
  });
  for (const cell of cellsOf(table, ":scope > * > tr > td")) {
    const { left, right } = cell.getBoundingClientRect();
    const above = spans.filter(({ box, words }) => words && box.left < right - 2 && box.right > left + 2);
    if (above.length) cell.dataset.label = above.map(({ words }) => words).join(", ");
  }
}

function fitTables() {
  for (const table of document.querySelectorAll("main table")) {
    table.classList.remove("stacked");
    if (table.scrollWidth <= table.clientWidth + 1) continue;
    label(table);
    table.classList.add("stacked");
  }
}

document.fonts.ready.then(fitTables);
addEventListener("resize", fitTables);
