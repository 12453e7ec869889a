// What people have said about an item: its threads of comments, and its decisions.
"use strict";

const byLine = ({ reviewer, time }, ...deed) =>
  el("div", {}, el("b", {}, el("bdi", {}, reviewer)), " ", deed, el("time.muted", {}, new Date(time).toLocaleString()));

/** The one that the keys act on: that of the open row, or else the newest that is unresolved. */
const markedThread = ({ threads, thread }) => threads.find(({ id }) => id === thread) ?? threads.findLast((one) => !one.resolved_by);

function actionsOnThread({ id, resolved_by: resolvedBy }) {
  const answer = async () => {
    const comment = await ask("Your answer", "");
    if (comment !== null) await decide("comment", { thread: id, comment });
  };
  return [
    { key: "t", title: resolvedBy ? "Answer and reopen" : "Answer", run: answer, unlisted: true },
    !resolvedBy && { key: "s", title: "Resolve", run: () => decide("resolve", { thread: id }), unlisted: true },
  ].filter(Boolean);
}

const threadActions = (item) => (markedThread(item) ? actionsOnThread(markedThread(item)) : []);

function threadsSection(item) {
  const card = (thread) => {
    const isMarked = thread === markedThread(item);
    return el(thread.resolved_by ? "div.card.thread.settled" : "div.card.thread", { ariaCurrent: String(isMarked) },
      el("ol.history", {}, thread.comments.map((said) => el("li", {},
        byLine(said, said.action === "reject" && badge("rejected")), el("blockquote", { dir: "auto" }, said.comment)))),
      el("div.buttons", {},
        thread.resolved_by && el("span.badge.resolved", {}, "resolved by ", el("bdi", {}, thread.resolved_by)),
        actionsOnThread(thread).map(({ key, title, run }) => actionButton([title, " ", isMarked && keyLabel(key)], run))));
  };
  return item.threads.length > 0 && section("Comments", el("div", { id: "threads" }, item.threads.map(card)));
}

const isInThread = (item, decision) => item.threads.some(({ comments }) =>
  comments.some((said) => ["reviewer", "time", "comment"].every((field) => said[field] === decision[field])));

function historySection(item) {
  const isTalk = (decision) => decision.action === "resolve" || (decision.action === "comment" && isInThread(item, decision));
  const decisions = item.history.filter((decision) => !isTalk(decision));
  return decisions.length > 0 &&
    section("History", el("ol.history", { id: "history" }, decisions.map((decision) => historyLine(item, decision))));
}

function historyLine(item, decision) {
  const verbs = {
    approve: "approved", edit: "edited", reject: "rejected", comment: "commented", suggest: "suggested",
    back: "translated it back", name: "marked a name", write: "wrote a task", verdict: "gave a verdict",
    private: `made ${decision.task} private`, public: `let ${decision.task} be public`, undo: "took a decision back",
  };
  const { equivalent, real } = decision.details ?? {};
  const takeBack = () => undo({ noun: undoNouns[decision.action], decisions: [{ handle: item.handle, id: decision.id }], address: location.hash });
  const canEditFrom = isEditable(item) && (decision.action === "suggest" || (decision.action === "edit" && decision.undone));
  return el(decision.undone ? "li.taken-back" : "li", {},
    byLine(decision, el("span.deed", {}, verbs[decision.action]), " ",
      equivalent === false && badge("not_equivalent"), real === false && badge("not_real"),
      !item.handle.startsWith(decision.item) && badge("stale"), decision.undone && badge("undone")),
    decision.action === "edit" ? diffText(decision.before ?? "", decision.text, item.language)
      : decision.text && el("p.text", { dir: "auto" }, decision.text),
    decision.comment && !isInThread(item, decision) && el("blockquote", { dir: "auto" }, decision.comment),
    canEditFrom && actionButton("Edit from this", () => startEdit(decision.text), { className: "link" }),
    decision.can_undo && actionButton("Undo", takeBack, { className: "link" }));
}
