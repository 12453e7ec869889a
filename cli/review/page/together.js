// Approving a task's texts together.
"use strict";

const approvableTexts = (item) => item.task.texts.filter((text) => text.can_approve);
const otherApprovableTexts = (item) => approvableTexts(item).filter((text) => text.handle !== item.handle);

function wholeTaskAction(item) {
  const count = approvableTexts(item).length;
  const unlisted = otherApprovableTexts(item).length === 0;
  const title = count > 1 ? `Approve all ${count}` : "Approve the other text";
  return count > 0 && { key: "A", title, hint: "The task’s texts that are shown here", run: approveTask, unlisted };
}

function restOfTask(item) {
  const row = (text) => el("div.row", {},
    el("div.name", {}, actionButton(text.key, () => openItem(text.handle, item.task.id), { className: "link" })),
    el("div.pair", {},
      hasSource(text) && checkedText(text, text.findings, "source"), checkedText(text, text.findings, "target"),
      text.findings.length > 0 && findingList(text)));
  const others = otherApprovableTexts(item);
  return others.length > 0 && mayDecide(item) &&
    el("section", { id: "rest" }, el("h3", {}, "Also to approve in this task"), el("div.card", {}, others.map(row)));
}

/** Scrolls on to the first text that is still below the screen. Whether there was one. */
function revealRest() {
  const pane = byId("item").getBoundingClientRect();
  const [top, bottom] = [Math.max(pane.top, 0), Math.min(pane.bottom, innerHeight)];
  const unseen = [...document.querySelectorAll("#rest .row")].find((row) => row.getBoundingClientRect().bottom > bottom + 1);
  unseen?.scrollIntoView({ block: unseen.getBoundingClientRect().top > top + 1 ? "start" : "end" });
  return Boolean(unseen);
}

const approveTask = () => once(async () => {
  const { item } = app;
  approvingJudgement();
  if (revealRest()) return toast("Read the rest of the task first, then press Shift+A again");
  if (!(await hasName()) || !(await leavesDraft(item))) return;
  const texts = approvableTexts(item).map(({ handle, shown }) => ({ handle, shown }));
  const { decisions } = await callAbout(item, "approve", { task: item.task.id, texts }).catch((error) => {
    byId("item").scrollTop = 0;
    throw error;
  });
  noteForUndo("task", decisions);
  toast(`Recorded: approve, for ${counted(decisions.length, "text")}`);
  await moveAfter(item, texts.some((text) => text.handle === item.handle));
});
