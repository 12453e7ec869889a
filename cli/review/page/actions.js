// What a reviewer can do to the open item.
"use strict";

/** A curator may decide on a text that others have. */
const mayDecide = (item) => !item.is_taken || app.me.is_curator;
const isEditable = (item) => ["translation", "original", "cell"].includes(item.kind) && mayDecide(item);

/** [{key, title, run}] for the buttons and the shortcuts alike. Those without a button here are `unlisted`. */
function availableActions() {
  const { item } = app;
  if (byId("editor")) return [saveAction, { key: "Esc", title: "Close", run: drawItem }];
  if (!item) return undoActions();
  if (item.kind === "case_choice") return caseActions(item);
  if (item.kind === "task") return [...taskActions(item), ...caseActions(item)];
  return [...ownActions(item), ...threadActions(item), ...caseActions(item), ...undoActions()];
}

const saveAction = { key: "Ctrl Enter", title: "Save", run: saveEdit, primary: true };

function ownActions(item) {
  const note = { key: "c", title: "Comment", run: () => askAndDecide("comment", "comment", "Your comment") };
  if (!mayDecide(item)) return [note];
  if (item.kind === "case") return [saveAction, { key: "e", title: "Write", run: () => byId("case-form").adversarial.focus() }, note];
  if (item.kind === "answer") {
    return [saveAction, { key: "y", title: "Yes", run: () => vote(true) }, { key: "n", title: "No", run: () => vote(false) }, note];
  }
  const isQuestion = item.kind === "agnostic";
  return [
    item.text && !item.is_own && { key: "a", title: isQuestion ? "Yes, approve" : "Approve", run: approve, primary: true },
    wholeTaskAction(item),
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

const keyLabel = (key) => el("kbd", {}, /^[A-Z]$/.test(key) ? `Shift ${key}` : key);

function drawActions() {
  byId("actions").replaceChildren(...availableActions().filter((action) => !action.unlisted).map(({ key, title, hint = "", run, primary }) =>
    actionButton([title, " ", keyLabel(key)], run, { title: hint, className: primary ? "primary" : "" })));
}

const placeOf = ({ handle, task, thread }) => ({ handle, task: task?.id, thread });

/** Where the item has changed or gone meanwhile, shows how it stands now. */
async function callAbout(item, name, request) {
  try {
    return await call(name, request);
  } catch (error) {
    // Not awaited: opening waits for the drafts' turn, which this call may have.
    if (error.status === 409 || error.status === 404) act(() => openPlace(placeOf(item)));
    throw error;
  }
}

const decide = (action, fields = {}) => once(async () => {
  const { item } = app;
  if (!(await hasName())) return;
  const send = () => callAbout(item, "decide", { handle: item.handle, shown: item.shown, task: item.task.id, action, ...fields });
  const isWriting = ["edit", "write", "verdict"].includes(action);
  const { decisions } = await (isWriting ? drafts.decideWith(item, send) : send());
  noteForUndo(action, decisions);
  toast(`Recorded: ${action}`);
  await moveAfter(item, isWriting || action === "approve" || action === "reject");
});

/** An item that was opened from outside the list stays on the screen. */
async function moveAfter(item, isDone) {
  const isListed = !queue.isAway && queue.rows[queue.at]?.handle === item.handle;
  await (isDone && isListed && byId("kind").value !== "comment" ? goOn(item) : visit(placeOf(item)));
  byId("rows").focus();
}

async function askAndDecide(action, field, question, suggestion = "") {
  const answer = await ask(question, suggestion);
  if (answer !== null) await decide(action, { [field]: answer, details: counterpartJudgement() });
}

const counterpartJudgement = () =>
  (byId("real") ? { equivalent: byId("equivalent").checked, real: byId("real").checked } : {});

function approvingJudgement() {
  const details = counterpartJudgement();
  if (Object.values(details).includes(false)) throw new Error("A counterpart must be both; reject it instead.");
  return details;
}

const leavesDraft = async (item) =>
  !drafts.get(item) || drafts.get(item) === item.text || agrees("You have a draft of this text. Approve the text without it?");

async function approve() {
  const details = approvingJudgement();
  if (await leavesDraft(app.item)) await decide("approve", { details });
}

const reject = () => askAndDecide("reject", "comment",
  app.item.kind === "agnostic" ? "What ties it to one country or culture?" : "Why is it rejected?");
const markName = () => askAndDecide("name", "text", "The name, as it stands in the text", String(getSelection()).trim());

async function togglePrivate() {
  const isSure = app.me.holdout || await agrees("Move this task, and those that are grouped with it, to the holdout? " +
    "You will no longer see it, and only someone who is invited to the holdout can take that back.");
  if (isSure) await decide(app.item.task.private ? "public" : "private");
}

function saveEdit() {
  if (byId("rewrite-form")) return choose("rewrite", typedRewrites());
  if (byId("verdict")) return decide("verdict", { details: { votes: chosenVotes() } });
  if (byId("case-form")) return decide("write", { details: writtenTask() });
  return byId("editor") && decide("edit", { text: byId("editor").value });
}
