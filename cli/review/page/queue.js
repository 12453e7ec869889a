// The list on the left, and the progress bars.
"use strict";

/** While `isAway`, the open item is none of the rows, and `at` is the row to go on with. */
const queue = { rows: [], total: 0, elsewhere: 0, offset: 0, pageSize: 1, at: 0, isAway: false, request: 0 };

/** An item has a row for each of its threads. */
const idOf = (row) => row.thread ?? row.handle;

/** Where the first of these that is listed stands, or undefined. */
const positionOf = (ids) => ids.map((id) => queue.rows.findIndex((row) => idOf(row) === id)).find((position) => position >= 0);

/** Draws the page at `queue.offset` and returns it; null if a later request has overtaken this one. */
async function listRows(wish = { take: false }) {
  const request = ++queue.request;
  const page = await call("queue", { ...currentFilters(), offset: queue.offset, ...wish });
  if (request !== queue.request) return null;
  if (page.rows.length === 0 && queue.offset > 0) {
    queue.offset = Math.max(0, Math.min(queue.offset, page.total) - page.page_size);
    queue.at = page.page_size;
    return listRows({ ...wish, at: queue.at });
  }
  Object.assign(queue, { rows: page.rows, total: page.total, pageSize: page.page_size, elsewhere: page.elsewhere ?? 0 });
  drawQueue();
  if (page.progress) drawProgress(page.progress);
  return page;
}

/** Opens the row that the server has just held for this person, or else the first of `prefer`, or else the one `at`. */
async function loadQueue(prefer = [], at = 0) {
  queue.at = at;
  const page = await listRows({ prefer, at });
  if (page) await selectRow(page.at ?? positionOf(prefer) ?? queue.at);
}

/** Lists the rows anew, and leaves the open item as it is. Whether it was the latest to do so. */
async function relist(id) {
  const current = queue.rows.slice(queue.at).map(idOf);
  if (!(await listRows())) return false;
  const own = positionOf([id]);
  markRow(own ?? positionOf(current) ?? queue.at, own === undefined);
  return true;
}

/** Opens an item, whether or not it is listed. */
async function visit(place) {
  if (await relist(idOf(place))) await openPlace(place);
}

function markRow(position, isAway = false) {
  byId(`row-${queue.at}`)?.removeAttribute("aria-selected");
  byId("rows").removeAttribute("aria-activedescendant");
  Object.assign(queue, { at: Math.max(Math.min(position, queue.rows.length - 1), 0), isAway });
  const row = byId(`row-${queue.at}`);
  if (!row || isAway) return;
  row.ariaSelected = "true";
  row.scrollIntoView({ block: "nearest" });
  byId("rows").setAttribute("aria-activedescendant", row.id);
}

function selectRow(position) {
  markRow(position);
  return queue.rows.length > 0 ? openPlace(queue.rows[queue.at]) : showNothing();
}

function rowMeta(row) {
  const kind = !["translation", "agnostic", "case_choice", "comment"].includes(row.kind) && row.kind;
  const place = el("span.place", {}, [row.language, kind, row.key].filter(Boolean).join(" · "));
  if (row.kind === "comment") {
    return [badge(row.status), el("bdi.by", {}, row.reviewer), place, row.replies > 0 && el("span.uses", {}, counted(row.replies, "answer"))];
  }
  return [isOpen(row) ? badge(row.cause) : statusBadge(row), place, peopleBadges(row),
    row.uses > 1 && el("span.uses", { title: "Tasks that share it" }, `×${row.uses}`)];
}

function drawQueue() {
  byId("rows").replaceChildren(...queue.rows.map((row, position) => {
    const [text, language] = row.text ? [row.text, row.language] : [row.source, row.source_language];
    return el("li", { id: `row-${position}`, role: "option", onclick: () => act(() => selectRow(position)) },
      el("div.meta", {}, rowMeta(row)),
      row.kind === "comment" ? el("p.text", { dir: "auto" }, text) : moldText(text, language, row.is_mold));
  }));
  const last = queue.offset + queue.rows.length;
  byId("range").textContent = queue.total ? `${queue.offset + 1}–${last} of ${queue.total.toLocaleString("en")}` : "No texts";
  byId("previous").disabled = queue.offset === 0;
  byId("next").disabled = last >= queue.total;
}

function drawProgress({ languages }) {
  const bars = [];
  for (const [language, count] of Object.entries(languages)) {
    offer("language", language, languageName(language));
    const done = count.approved + count.rejected;
    const needed = done + count.waiting + count.stale;
    if (needed === 0) continue;
    bars.push(el("label", {}, languageName(language), el("progress", { max: needed, value: done }),
      el("span.muted", {}, `${done.toLocaleString("en")} of ${needed.toLocaleString("en")}`)));
  }
  byId("progress").replaceChildren(...bars);
}
