// The list on the left, its filters, and the progress bars.
"use strict";

const queue = { rows: [], total: 0, offset: 0, pageSize: 1, at: 0, request: 0 };
const filterNames = ["status", "language", "kind", "cause", "search"];

/** Loads the page at `queue.offset`; `choose(rows)` gives the position to open. */
async function loadQueue(choose = () => 0) {
  const request = ++queue.request;
  const filters = Object.fromEntries(filterNames.map((name) => [name, byId(name).value]));
  const page = await call("queue", { ...filters, offset: queue.offset, reviewer: app.reviewer });
  if (request !== queue.request) return;
  if (page.rows.length === 0 && queue.offset > 0) {
    queue.offset = Math.max(0, queue.offset - page.page_size);
    return loadQueue((rows) => rows.length - 1);
  }
  Object.assign(queue, { rows: page.rows, total: page.total, pageSize: page.page_size });
  drawQueue();
  if (page.progress) drawProgress(page.progress);
  await selectRow(Math.min(choose(page.rows), page.rows.length - 1));
}

function drawQueue() {
  byId("rows").replaceChildren(...queue.rows.map((row, position) => {
    const [text, language] = row.text ? [row.text, row.language] : [row.source, row.source_language];
    const isOpen = row.status === "waiting" || row.status === "stale";
    return el("li", { id: `row-${position}`, role: "option", onclick: () => act(() => selectRow(position)) },
      el("div.meta", {}, isOpen ? badge(row.cause) : statusBadge(row),
        el("span", {}, [row.language, !["translation", "agnostic", "case_choice"].includes(row.kind) && row.kind, row.key].filter(Boolean).join(" · ")),
        row.uses > 1 && el("span.uses", { title: "Tasks that share it" }, `×${row.uses}`)),
      markedText(text, language, row.is_mold ? slotRanges(text) : []));
  }));
  const last = queue.offset + queue.rows.length;
  byId("range").textContent = queue.total ? `${queue.offset + 1}–${last} of ${queue.total.toLocaleString("en")}` : "No texts";
  byId("previous").disabled = queue.offset === 0;
  byId("next").disabled = last >= queue.total;
}

function drawProgress({ languages }) {
  const bars = [];
  for (const [language, count] of Object.entries(languages)) {
    if (![...byId("language").options].some((option) => option.value === language)) {
      byId("language").append(el("option", { value: language }, languageName(language)));
    }
    const done = count.approved + count.rejected;
    const needed = done + count.waiting + count.stale;
    if (needed === 0) continue;
    bars.push(el("label", {}, languageName(language), el("progress", { max: needed, value: done }),
      el("span.muted", {}, `${done.toLocaleString("en")} of ${needed.toLocaleString("en")}`)));
  }
  byId("progress").replaceChildren(...bars);
}

async function selectRow(position) {
  byId(`row-${queue.at}`)?.removeAttribute("aria-selected");
  queue.at = Math.max(position, 0);
  const row = byId(`row-${queue.at}`);
  if (!row) return showNothing();
  row.ariaSelected = "true";
  row.scrollIntoView({ block: "nearest" });
  byId("rows").setAttribute("aria-activedescendant", row.id);
  const { kind, handle } = queue.rows[queue.at];
  await ({ task: openTask, case_choice: openChosenCase }[kind] ?? openItem)(handle);
}

async function turnPage(step) {
  const offset = queue.offset + step * queue.pageSize;
  if (offset < 0 || offset >= queue.total) return;
  queue.offset = offset;
  await loadQueue((rows) => (step > 0 ? 0 : rows.length - 1));
}

function move(step) {
  const position = queue.at + step;
  return position in queue.rows ? selectRow(position) : turnPage(step);
}

/** After a decision: stays on the text if it is still listed, or else takes the next one. */
function refreshQueue(handle) {
  const following = queue.rows[queue.at + 1]?.handle;
  return loadQueue((rows) => {
    const found = [handle, following].map((wanted) => rows.findIndex((row) => row.handle === wanted));
    return found.find((position) => position >= 0) ?? queue.at;
  });
}
