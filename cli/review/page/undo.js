// Taking back one's own decisions.
"use strict";

/** [{noun, decisions, address}], oldest first. */
const undoable = keptInTab("undo", []);
const mostUndoable = 50;

const undoNouns = {
  approve: "approval", task: "approval of a task", edit: "edit", reject: "rejection", verdict: "verdict", write: "written task", name: "name",
};

/** After anything else, such as a comment, `u` must not reach past it to something older. */
function noteForUndo(action, decisions) {
  if (decisions?.length === 0) return;
  const noun = undoNouns[action];
  undoable.set(noun ? [...undoable.get(), { noun, decisions, address: location.hash }].slice(-mostUndoable) : []);
}

function undoActions() {
  const last = undoable.get().at(-1);
  return last ? [{ key: "u", title: `Undo ${last.noun}`, hint: "Takes back your last decision, and returns to its text", run: () => undo(last) }] : [];
}

function forgetUndoable(decisions) {
  const isKept = ({ id }) => !decisions.some((other) => other.id === id);
  undoable.set(undoable.get().map((step) => ({ ...step, decisions: step.decisions.filter(isKept) }))
    .filter((step) => step.decisions.length > 0));
}

/** It returns to the item also when the server refuses, since the reason is in its history. */
const undo = ({ noun, decisions, address }) => once(async () => {
  const refusal = await call("undo", { decisions }).then(() => null, (error) => error);
  if (refusal?.isUnreachable) throw refusal;
  forgetUndoable(decisions);
  await goToAddress(address);
  if (refusal) throw refusal;
  toast(`Undone: ${noun}`);
});
