// Sorting and filters. The pages are whole without this. The choices live in the address, after the #.
"use strict";

const choices = new URLSearchParams(location.hash.includes("=") ? location.hash.slice(1) : "");
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const headers = all("#results th[data-sort]");
// Each band is sorted by itself, so no order can lift a vetoed entry above another band.
const bands = all("#results tbody").map((body) => ({ body, rows: all("tr[data-model]", body) }));

function sort() {
  const header = headers.find((one) => one.dataset.sort === choices.get("sort")) ?? headers[1];
  if (!header) return;
  const descending = (header.dataset.best === "high") !== choices.has("reverse");
  const byName = header.dataset.sort === "name";
  const value = (row) =>
    byName ? `${row.dataset.model} ${row.dataset.framework}` : row.cells[header.cellIndex].dataset.v;
  const order = (first, second) => {
    const [a, b] = [value(first), value(second)];
    if (a === undefined || b === undefined) return (a === undefined) - (b === undefined);
    return (byName ? a.localeCompare(b, "en", { numeric: true }) : a - b) * (descending ? -1 : 1);
  };
  for (const { body, rows } of bands) body.append(...[...rows].sort(order));
  for (const other of headers) other.removeAttribute("aria-sort");
  header.setAttribute("aria-sort", descending ? "descending" : "ascending");
}

function filter() {
  const [model, framework] = [choices.get("model"), choices.get("framework")];
  for (const element of all("[data-model], [data-framework]")) {
    const { dataset } = element;
    const otherModel = model && dataset.model !== undefined && dataset.model !== model;
    const otherFramework = framework && dataset.framework?.split(", ").includes(framework) === false;
    element.classList.toggle("out", Boolean(otherModel || otherFramework));
  }
  for (const band of all("#results tbody, [data-band]")) {
    band.classList.toggle("out", !band.querySelector("[data-model]:not(.out)"));
  }
  const status = document.getElementById("shown");
  if (status && bands.length) {
    const rows = bands.flatMap((band) => band.rows);
    const shown = rows.filter((row) => !row.classList.contains("out")).length;
    status.textContent = shown < rows.length ? `${shown} of ${rows.length} entries` : "";
  }
}

function show() {
  sort();
  filter();
  for (const link of all(".worlds a")) link.hash = choices.toString();
}

function choose(changes) {
  for (const [name, value] of Object.entries(changes)) {
    if (value) choices.set(name, value);
    else choices.delete(name);
  }
  history.replaceState(null, "", `#${choices}`);
  show();
}

for (const header of headers) {
  const button = document.createElement("button");
  button.append(...header.childNodes);
  header.append(button);
  header.addEventListener("click", () => {
    const reverse = header.hasAttribute("aria-sort") && !choices.has("reverse");
    choose({ sort: header.dataset.sort, reverse: reverse && "1" });
  });
}

for (const name of ["model", "framework"]) {
  const select = document.querySelector(`.filters select[name=${name}]`);
  if (![...(select?.options ?? [])].some((option) => option.value === choices.get(name))) choices.delete(name);
  if (!select) continue;
  select.value = choices.get(name) ?? "";
  select.parentElement.hidden = false;
  select.addEventListener("change", () => choose({ [name]: select.value }));
}

show();
