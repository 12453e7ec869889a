// Fetching what the main pane shows, and what it says when there is nothing.
"use strict";

let viewRequest = 0;

/** Calls `use` with the reply, or with null if it is gone or forbidden, unless something else was opened meanwhile. */
async function fetchView(name, request, use) {
  const own = ++viewRequest;
  // The reply holds the server's draft, which must be the newest.
  await drafts.send();
  const view = await call(name, request).catch((error) => {
    if (error.status !== 404) throw error;
    return null;
  });
  if (own === viewRequest) await use(view);
}

const openView = (name, request, show) => fetchView(name, request, (view) => (view ? show(view) : showMissing(request.handle)));

const openItem = (handle, task, thread) => openView("item", { handle, task }, (item) => showItem({ ...item, thread }));
const showItem = (item) => present(item, drawItem);

function openPlace({ handle, task, thread }) {
  const open = { task: openTask, case_choice: openChosenCase }[byId("kind").value] ?? openItem;
  return open(handle, task, thread);
}

function present(item, draw) {
  const isSame = app.item?.handle === item.handle && app.item.task?.id === item.task?.id;
  if (!isSame) byId("item").scrollTop = 0;
  app.item = item;
  draw();
  drawCase();
  drafts.drawState();
  noteAddress({ item: item.handle, task: item.task?.id, thread: item.thread });
}

function showMessage(title, advice) {
  ++viewRequest;
  app.item = null;
  drawCase();
  drawActions();
  drafts.drawState();
  byId("item").replaceChildren(el("div.empty", {}, el("h2", {}, title), el("p", {}, advice)));
}

function showNothing() {
  if (queue.elsewhere > 0) {
    showMessage("Others have the rest", `Colleagues have open or are assigned the ${counted(queue.elsewhere, "text")} ` +
      "left here. Press j to look again.");
  } else {
    showMessage("Nothing to review here", "Texts that you have decided on may still wait for other people. " +
      "Choose other filters to see more. Decisions reach the benchmark with the next run.");
  }
  noteAddress({});
}

async function showMissing(handle) {
  const reason = app.me.invited ? "It has changed or gone, it is private, or you are not invited to it." : "It has changed or gone.";
  showMessage("This item is not available", `${reason} Press j to go on with the queue.`);
  noteAddress({ item: handle });
  await relist(handle);
}
