// Going on and back: through the rows, and through the items that left them when they were decided.
"use strict";

/** [{handle, task, next, filters}], oldest first. `next` is the handle that was opened after it, if any. */
let trail = [];

const filtersKey = () => JSON.stringify(currentFilters());

/** The newest item that has left this list and passes `test`. */
const findInTrail = (test) =>
  trail.findLast((left) => left.filters === filtersKey() && positionOf([left.handle]) === undefined && test(left));

/** After a decision that is done with the item. An invited person first finishes its task, which is held for them. */
async function goOn({ handle, task }) {
  const following = queue.rows.slice(queue.at + 1).map(idOf);
  const ofTask = app.me.invited && listsWork() ? task.texts.map(idOf).filter((other) => other !== handle) : [];
  await loadQueue([...following.filter((id) => ofTask.includes(id)), ...ofTask, ...following], queue.at);
  trail = trail.filter((left) => left.handle !== handle);
  trail.push({ handle, task: task?.id, next: app.item?.handle, filters: filtersKey() });
}

/** The item in the trail that comes before or after the open one. */
function neighbourInTrail(step) {
  const open = app.item?.handle;
  if (step < 0) return findInTrail((left) => left.next === open);
  const next = findInTrail((left) => left.handle === open)?.next;
  return findInTrail((left) => left.handle === next);
}

function move(step) {
  const left = neighbourInTrail(step);
  if (left) {
    markRow(queue.at, true);
    return openPlace(left);
  }
  if (queue.rows.length === 0) return step > 0 && loadQueue();
  const position = queue.isAway && step > 0 ? queue.at : queue.at + step;
  return position in queue.rows ? stepTo(position, step) : turnPage(step);
}

/** Opens that row, or the next free one where someone has taken or finished it since it was listed. */
async function stepTo(position, step) {
  const row = queue.rows[position];
  if (!row || !listsWork()) return selectRow(position);
  markRow(position);
  const ahead = step > 0 ? queue.rows.slice(position + 1) : queue.rows.slice(0, position).reverse();
  await fetchView("item", { handle: row.handle, task: row.task }, async (item) => {
    if (item && isOpen(item) && !item.is_taken) return showItem(item);
    if (!(await listRows())) return;
    const next = positionOf(ahead.map(idOf));
    await (next === undefined ? loadQueue([], position) : stepTo(next, step));
  });
}

async function turnPage(step) {
  const offset = queue.offset + step * queue.pageSize;
  if (offset < 0 || offset >= queue.total) return;
  queue.offset = offset;
  if (await listRows()) await stepTo(step > 0 ? 0 : queue.rows.length - 1, step);
}
