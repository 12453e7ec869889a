// Applying decisions from the curator's panel, and what that freed.
"use strict";

let applyingTimer = 0;

/** Draws the state of the run, and follows it to its end. */
async function watchApplying(request = {}, wasRunning = false) {
  const run = await call("apply", request);
  const isRunning = run.state === "running";
  byId("apply").disabled = isRunning;
  byId("applied").replaceChildren(...outcomeOf(run).filter(Boolean));
  clearTimeout(applyingTimer);
  if (isRunning) {
    // Outside `act`, which would keep the keys from deciding at each look.
    applyingTimer = setTimeout(() => watchApplying({}, true).catch((error) => toast(error.message, true)), 500);
  } else if (wasRunning) {
    await act(() => showChange(run.state === "done" ? `Applied: ${counted(run.freed_count, "task")} freed` : "Applying failed"));
  }
}

function outcomeOf(run) {
  if (run.state === "running") return [el("p", {}, "Applying… You can close this panel and go on meanwhile.")];
  if (run.state === "failed") return [el("p.problem", {}, run.error)];
  if (run.state !== "done") return [];
  return [
    el("p", {}, el("b", {}, `${counted(run.freed_count, "task")} freed,`),
      ` in at least one pair. Ready in all pairs: ${run.ready.toLocaleString("en")}. Still held in some pair: ${run.held.toLocaleString("en")}.`),
    taskLinks("Freed", run.freed, run.freed_count),
    taskLinks("Newly held", run.newly_held, run.newly_held_count),
    ...run.warnings.map((warning) => el("p.outlook", {}, warning)),
    run.left_out.length > 0 && el("p.muted", {}, `These stages are left to 'transcreate run': ${run.left_out.join(", ")}.`),
  ];
}

function taskLinks(title, tasks, count) {
  const link = (task) => (app.me.kinds.includes("task")
    ? teamLink(task, { status: "", kind: "task", search: task }, { item: task })
    : teamLink(task, { status: "", search: task }));
  return count > 0 && el("div.tasks", {}, el("b", {}, title), el("ul", {},
    tasks.map(({ task, pairs }) => el("li", {}, link(task), " ", el("small", {}, pairs.join(", ")))),
    count > tasks.length && el("li.muted", {}, `${counted(count - tasks.length, "task")} not listed`)));
}
