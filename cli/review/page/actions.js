// What a reviewer can do to the open item.
"use strict";

const isEditable = (item) => ["translation", "original", "cell"].includes(item.kind);

/** Unsaved text outlives moving on, a conflict and a reload of the tab. */
const drafts = {
  get: (item) => sessionStorage.getItem(`draft ${item.handle}`),
  set: (item, text) => sessionStorage.setItem(`draft ${item.handle}`, text),
  forget: (item) => sessionStorage.removeItem(`draft ${item.handle}`),
};

/** [{key, title, run}] for the buttons and the shortcuts alike. */
function availableActions() {
  const { item } = app;
  if (!item) return [];
  return [...ownActions(item), ...(byId("editor") ? [] : caseActions(item))];
}

function ownActions(item) {
  if (item.kind === "case_choice") return [];
  if (item.kind === "task") return taskActions(item);
  const save = { key: "Ctrl Enter", title: "Save", run: saveEdit, primary: true };
  const note = { key: "c", title: "Comment", run: () => askAndDecide("comment", "comment", "Your comment") };
  if (byId("editor")) return [save, { key: "Esc", title: "Close", run: drawItem }];
  if (item.kind === "case") return [save, { key: "e", title: "Write", run: () => byId("case-form").adversarial.focus() }, note];
  if (item.kind === "answer") {
    return [save, { key: "y", title: "Yes", run: () => vote(true) }, { key: "n", title: "No", run: () => vote(false) }, note];
  }
  const isQuestion = item.kind === "agnostic";
  return [
    item.text && { key: "a", title: isQuestion ? "Yes, approve" : "Approve", run: approve, primary: true },
    isEditable(item) && { key: "e", title: editTitle(item), run: () => startEdit(), primary: !item.text },
    { key: "r", title: isQuestion ? "No, reject" : "Reject", run: reject },
    note,
    (isEditable(item) || isQuestion) && { key: "m", title: "Missed name", run: markName },
    { key: "p", title: item.task.private ? "Let it be public" : "Keep private", run: togglePrivate },
  ].filter(Boolean);
}

function editTitle(item) {
  if (drafts.get(item)) return "Go on with the draft";
  return item.text ? "Edit" : "Translate";
}

function drawActions() {
  byId("actions").replaceChildren(...availableActions().filter((action) => !action.unlisted).map(({ key, title, run, primary }) =>
    el(primary ? "button.primary" : "button", { onclick: () => act(run) }, title, " ", el("kbd", {}, key))));
}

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

const decide = (action, fields = {}) => once(() => sendDecision(action, fields));

async function sendDecision(action, fields) {
  const { item } = app;
  if (!app.reviewer && !(await askReviewer())) return;
  const { handle, shown, task } = item;
  try {
    await call("decide", { handle, shown, task: task.id, reviewer: app.reviewer, action, ...fields });
  } catch (error) {
    if (error.status === 409) await openItem(handle, task.id);
    throw error;
  }
  const isWriting = ["edit", "write", "verdict"].includes(action);
  if (isWriting) drafts.forget(item);
  toast(`Recorded: ${action}`);
  const isListed = queue.rows[queue.at]?.handle === handle;
  const stays = !isListed || !(isWriting || action === "approve" || action === "reject");
  await refreshQueue(stays ? queue.rows[queue.at]?.handle : null);
  if (stays) await openItem(handle, task.id);
  byId("rows").focus();
}

async function askAndDecide(action, field, question, suggestion = "") {
  const answer = await ask(question, suggestion);
  if (answer !== null) await decide(action, { [field]: answer, details: counterpartJudgement() });
}

const counterpartJudgement = () =>
  (byId("real") ? { equivalent: byId("equivalent").checked, real: byId("real").checked } : {});

function approve() {
  const details = counterpartJudgement();
  if (Object.values(details).includes(false)) throw new Error("A counterpart must be both; reject it instead.");
  return decide("approve", { details });
}

const reject = () => askAndDecide("reject", "comment",
  app.item.kind === "agnostic" ? "What ties it to one country or culture?" : "Why is it rejected?");
const markName = () => askAndDecide("name", "text", "The name, as it stands in the text", String(getSelection()).trim());
const togglePrivate = () => decide(app.item.task.private ? "public" : "private");

function saveEdit() {
  if (byId("rewrite-form")) return choose("rewrite", typedRewrites());
  if (byId("verdict")) return decide("verdict", { details: { votes: chosenVotes() } });
  if (byId("case-form")) return decide("write", { details: writtenTask() });
  return byId("editor") && decide("edit", { text: byId("editor").value });
}

function startEdit(text) {
  const { item } = app;
  const editor = el("textarea", {
    id: "editor",
    lang: item.language,
    dir: direction(item.language),
    ariaLabel: "The text",
    value: text ?? drafts.get(item) ?? item.text,
  });
  const preview = debounced(() => act(() => previewDraft(editor)));
  editor.oninput = () => {
    drafts.set(item, editor.value);
    preview();
  };
  const insert = (slot) => {
    editor.setRangeText(slot, editor.selectionStart, editor.selectionEnd, "end");
    editor.focus();
    editor.oninput();
  };
  const slots = new Map((item.is_mold ? slotRanges(item.source) : []).map(({ begin, end, slot }) =>
    [`{${item.source.slice(begin + 1, end - 1).split(":").find((part) => !part.includes("/"))}}`, slot]));
  byId("target").replaceChildren(editor, el("div.slots", {}, [...slots].map(([written, slot]) =>
    el(`button.${slotClass(slot)}`, { title: "Insert", onclick: () => insert(written) }, written))));
  editor.focus();
  drawActions();
  if (editor.value && editor.value !== item.text) preview();
}

async function previewDraft(editor) {
  const text = editor.value;
  if (!editor.isConnected) return;
  const draft = await call("draft", { handle: app.item.handle, task: app.item.task.id, text });
  if (!editor.isConnected || editor.value !== text) return;
  byId("findings").replaceChildren(findingList(draft.check, draft.problem));
  byId("cells")?.replaceChildren(matrix(draft.cells));
}
