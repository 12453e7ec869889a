// A whole task: why it is held, its cells side by side, and the choices of `tasks import`.
"use strict";

const openTask = (handle) => openView("task", { handle }, (task) => present(task, drawTask));

const lineList = (lines) => el("ul.findings", {}, lines.map((line) => el("li", { dir: "auto" }, line)));

function drawTask() {
  const { item } = app;
  const listed = (title, lines) => lines.length > 0 && section(title, lineList(lines));
  const cellsOf = (key) => item.cells.map((cell) =>
    ({ ...cell, text: cell.texts[key] ?? "", problem: "Cannot be made yet", fillers: {} }));
  const keys = [...new Set(item.cells.flatMap((cell) => Object.keys(cell.texts)))];
  byId("item").replaceChildren(...[
    el("div.heading", {}, el("div.title", {}, el("h2", {}, item.key), statusBadge(item))),
    listed("Why", item.why),
    listed("Way out", item.ways_out),
    keys.length > 0 ? keys.map((key) => section(key, matrix(cellsOf(key)))) : markedText(item.text, item.language, []),
    listed("A model proposes", item.proposals),
    item.cultures.length > 0 && section(`Rewrite as plain prose, in ${languageName(item.language)}`, rewriteForm(item)),
    listed("History", item.history),
  ].flat().filter(Boolean));
  drawActions();
}

function rewriteForm(item) {
  const saved = JSON.parse(drafts.get(item) ?? "[]");
  const field = (culture, key) => {
    const value = saved.find((one) => one.culture === culture && one.key === key)?.text ?? "";
    const editor = el("textarea", { lang: item.language, dir: direction(item.language), ariaLabel: `${culture} ${key}`, value });
    Object.assign(editor.dataset, { culture, key });
    return textRow(key, `${culture} context`, editor);
  };
  const keep = () => drafts.set(item, JSON.stringify(typedRewrites()));
  return el("form.card", { id: "rewrite-form", oninput: keep },
    item.cultures.map((culture) => item.keys.map((key) => field(culture, key))));
}

const typedRewrites = () => [...byId("rewrite-form").elements].filter((editor) => editor.value.trim())
  .map((editor) => ({ ...editor.dataset, text: editor.value }));

function taskActions(item) {
  const hasMold = item.keys.length > 0;
  const canRewrite = item.cultures.length > 0;
  return [
    { key: "a", title: "Keep", run: () => choose("keep"), primary: true },
    hasMold && { key: "g", title: "Agnostic", run: () => choose("agnostic") },
    hasMold && { key: "d", title: "Drop", run: dropTask },
    canRewrite && { key: "e", title: "Rewrite", run: () => byId("rewrite-form").elements[0].focus() },
    canRewrite && { key: "Ctrl Enter", title: "Save the rewrite", run: saveEdit },
    item.history.length > 0 && { key: "u", title: "Undo all choices", run: () => choose("undo") },
  ].filter(Boolean);
}

async function dropTask() {
  const { pairs } = app.item;
  const named = pairs.length > 1 ? await ask("Drop it for which pairs?", pairs.join(", ")) : "";
  if (named !== null) await choose(`drop ${named}`);
}

const choose = (choice, rewrites = []) => once(async () => {
  const { item } = app;
  if (!(await hasName())) return;
  const send = () => callAbout(item, "choose", { handle: item.handle, shown: item.shown, choice, rewrites });
  await (rewrites.length > 0 ? drafts.decideWith(item, send) : send());
  noteForUndo("choice");
  toast(`Recorded: ${choice}`);
  await moveAfter(item, true);
});
