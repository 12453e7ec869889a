// Running what the reviewer asks for, with its questions and messages.
"use strict";

let toastTimer = 0;

function toast(message, isError = false) {
  const box = byId("toast");
  // A modal dialog covers everything outside it.
  (byId("team").open ? byId("team") : document.body).append(box);
  Object.assign(box, { textContent: message, className: isError ? "error" : "", hidden: false });
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => { box.hidden = true; }, isError ? 8000 : Math.max(1500, 60 * message.length));
}

let running = 0;

/** Runs what the reviewer asked for, and shows its failure. */
async function act(work) {
  if (app.isLocked) return;
  document.body.ariaBusy = String(++running > 0);
  try {
    await work();
  } catch (error) {
    toast(error.message, true);
  } finally {
    document.body.ariaBusy = String(--running > 0);
  }
}

const actionButton = (title, run, properties = {}) =>
  el("button", { type: "button", onclick: () => act(run), ...properties }, title);

let isDeciding = false;

/** A double click must not also decide on the next text. */
async function once(work) {
  if (isDeciding) return;
  isDeciding = true;
  try {
    await work();
  } finally {
    isDeciding = false;
  }
}

function debounced(work) {
  let timer = 0;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(work, 120);
  };
}

const agrees = async (question) => (await ask(question, null)) !== null;

/** Without a suggestion there is nothing to type. The answer, or null if the dialog was cancelled. */
function ask(question, suggestion) {
  const dialog = byId("ask");
  const field = byId("ask-text");
  byId("ask-label").textContent = question;
  field.hidden = suggestion === null;
  field.value = suggestion ?? "";
  dialog.returnValue = "";
  dialog.showModal();
  field.select();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue ? field.value : null);
  });
}
