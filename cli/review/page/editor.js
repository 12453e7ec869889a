// Editing a text, with its checks as one types, close matches, terms and the guidelines.
"use strict";

function startEdit(text) {
  const { item } = app;
  const editor = el("textarea", {
    id: "editor",
    lang: item.language,
    dir: direction(item.language),
    ariaLabel: "The text",
    value: text ?? drafts.get(item) ?? item.text,
  });
  const preview = debounced(() => act(() => previewDraft(editor).catch(unlessUnreachable)));
  editor.oninput = () => {
    drafts.set(item, editor.value === item.text ? "" : editor.value);
    preview();
  };
  const slots = new Map((item.is_mold ? slotRanges(item.source) : []).map(({ begin, end, slot }) =>
    [`{${item.source.slice(begin + 1, end - 1).split(":").find((part) => !part.includes("/"))}}`, slot]));
  const inserter = (selector, text, content) => el(selector, { title: "Insert", onclick: () => insertText(text) }, content);
  byId("target").replaceChildren(editor, el("div.slots", {},
    [...slots].map(([written, slot]) => inserter(`button.${slotClass(slot)}`, written, written)),
    item.glossary.map(([source, target]) => inserter("button", target, termWords(source, target)))));
  byId("helps").replaceChildren();
  editor.focus();
  drawActions();
  if (editor.value && editor.value !== item.text) preview();
  act(() => addHelps(item, editor).catch(unlessUnreachable));
}

/** One can type on while the server is down; the draft's state says so. */
function unlessUnreachable(error) {
  if (!error.isUnreachable) throw error;
}

/** As if typed, so that Ctrl+Z takes it back; only this old call does that. */
function insertText(text) {
  byId("editor").focus();
  document.execCommand("insertText", false, text);
}

async function previewDraft(editor) {
  const text = editor.value;
  if (!editor.isConnected) return;
  const draft = await call("draft", { handle: app.item.handle, task: app.item.task.id, text });
  if (!editor.isConnected || editor.value !== text) return;
  byId("findings").replaceChildren(findingList(draft.check, draft.problem));
  byId("cells")?.replaceChildren(matrix(draft.cells));
}

async function addHelps(item, editor) {
  const { matches, guidelines } = await call("helps", { handle: item.handle });
  if (!editor.isConnected) return;
  if (matches.length > 0) {
    byId("helps").append(section("Close matches",
      el("div.card", { id: "matches" }, matches.map((match, position) => matchRow(item, match, position)))));
  }
  if (guidelines) byId("helps").append(guidelinesBox(guidelines));
}

function matchRow(item, match, position) {
  const take = () => {
    byId("editor").select();
    insertText(match.text);
  };
  return el("div.row", {},
    el("div", {}, diffText(match.source, item.source, item.source_language), moldText(match.text, item.language, match.is_mold)),
    el("div.take", {}, el("button", { onclick: take }, "Take ", position < 9 && keyLabel(`Ctrl ${position + 1}`)),
      el("small", {}, `${Math.floor(match.likeness * 100)}% alike`)));
}

/** The page's only markup from outside: the server makes it from Markdown, and lets no HTML of the file through. */
function guidelinesBox(html) {
  const body = el("div", { id: "guidelines", dir: "auto", innerHTML: html });
  for (const link of body.querySelectorAll("a")) {
    Object.assign(link, { target: "_blank", rel: "noreferrer" });
    // The project's other files are not served, and a link must run no script.
    if (!/^(https?|mailto):/i.test(link.getAttribute("href"))) link.removeAttribute("href");
  }
  const box = el("details", { open: localStorage.getItem("guidelines") !== "closed" }, el("summary", {}, "Guidelines"), body);
  box.ontoggle = () => localStorage.setItem("guidelines", box.open ? "open" : "closed");
  return box;
}
