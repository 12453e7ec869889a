// The server's calls, dialogs, the keyboard, and start-up.
"use strict";

const app = { reviewer: localStorage.getItem("reviewer") ?? "", item: null };

async function call(name, body) {
  const response = await fetch(`api/${name}${location.search}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  }).catch(() => {
    throw new Error("The server does not answer; nothing was saved. Is 'transcreate review' running?");
  });
  if (response.ok) return response.json();
  const isJson = response.headers.get("Content-Type") === "application/json";
  const message = isJson ? (await response.json()).error : await response.text();
  throw Object.assign(new Error(message || response.statusText), { status: response.status });
}

let toastTimer = 0;

function toast(message, isError = false) {
  Object.assign(byId("toast"), { textContent: message, className: isError ? "error" : "", hidden: false });
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => { byId("toast").hidden = true; }, isError ? 8000 : 1500);
}

let running = 0;

/** Runs what the reviewer asked for, and shows its failure. */
async function act(work) {
  document.body.ariaBusy = String(++running > 0);
  try {
    await work();
  } catch (error) {
    toast(error.message, true);
  } finally {
    document.body.ariaBusy = String(--running > 0);
  }
}

function debounced(work) {
  let timer = 0;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(work, 120);
  };
}

/** The answer, or null if the dialog was cancelled. */
function ask(question, suggestion) {
  const dialog = byId("ask");
  byId("ask-label").textContent = question;
  byId("ask-text").value = suggestion;
  dialog.returnValue = "";
  dialog.showModal();
  byId("ask-text").select();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue ? byId("ask-text").value : null);
  });
}

async function askReviewer() {
  const name = await ask("Your name, to be recorded with each decision", app.reviewer);
  if (name?.trim()) app.reviewer = name.trim();
  localStorage.setItem("reviewer", app.reviewer);
  byId("who").textContent = app.reviewer || "Who are you?";
  return app.reviewer;
}

function switchTheme() {
  const root = document.documentElement;
  root.dataset.theme = getComputedStyle(root).colorScheme === "dark" ? "light" : "dark";
  localStorage.setItem("theme", root.dataset.theme);
}

/** On a keyboard without Latin letters, a shortcut goes by the key's position. */
const keyOf = ({ key, code }) => (/^[^\x00-\x7f]$/.test(key) && code.startsWith("Key") ? code[3].toLowerCase() : key);

function commandFor(event) {
  // A key that an input method is using, Enter and Escape included, belongs to it.
  if (event.isComposing || event.keyCode === 229 || document.querySelector("dialog[open]")) return null;
  const key = keyOf(event);
  if (key === "Enter" && (event.ctrlKey || event.metaKey)) return saveEdit;
  if (key === "Escape" || (key === "Enter" && event.target.id === "search")) {
    return () => {
      if (byId("editor")) drawItem();
      byId("rows").focus();
    };
  }
  if (event.target.id === "case-text" && key.startsWith("Arrow")) return () => moveSelection(event);
  const isTyping = event.target.matches("textarea, select, input:not([type=checkbox], [type=radio])");
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return null;
  const inList = event.target.id === "rows";
  if (key === "j" || (inList && key === "ArrowDown")) return () => move(1);
  if (key === "k" || (inList && key === "ArrowUp")) return () => move(-1);
  if (key === "/") return () => byId("search").select();
  if (key === "?") return () => byId("help").showModal();
  // A held or hasty key must not decide on a text that is not on the screen yet.
  if (event.repeat || running > 0) return null;
  if (byId("verdict") && /^[1-9]$/.test(key)) return () => goToQuestion(key - 1);
  return availableActions().find((action) => action.key === key)?.run;
}

document.addEventListener("keydown", (event) => {
  const command = commandFor(event);
  if (!command) return;
  event.preventDefault();
  act(command);
});

function applyFilters() {
  queue.offset = 0;
  return loadQueue();
}

byId("kind").addEventListener("input", () => {
  if (byId("kind").value === "case") byId("status").value = "";
});
byId("filters").addEventListener("input", debounced(() => act(applyFilters)));
byId("previous").onclick = () => act(() => turnPage(-1));
byId("next").onclick = () => act(() => turnPage(1));
byId("who").onclick = () => act(() => askReviewer().then(applyFilters));
byId("theme").onclick = switchTheme;
byId("show-help").onclick = () => byId("help").showModal();
byId("who").textContent = app.reviewer;
document.documentElement.dataset.theme = localStorage.getItem("theme") ?? "";

act(async () => {
  if (!app.reviewer) await askReviewer();
  await loadQueue();
  byId("rows").focus();
});
