// The curator's panel: who has done what, and assigning work.
"use strict";

async function showTeam() {
  await Promise.all([drawTeam(), watchApplying()]);
  byId("team").showModal();
}

async function drawTeam() {
  const { people, unreached } = await call("team");
  const invited = people.filter((person) => person.role);
  for (const { name } of invited) offerAssignee(name);
  byId("people").replaceChildren(
    people.length > 0 ? peopleTable(people) : el("p.muted", {}, "Nobody is invited or has reviewed a text yet."),
    ...(invited.length > 0 ? [...unreachedNotes(unreached), assignForm(invited)] : []));
}

const unreachedNotes = (unreached) => Object.entries(unreached).filter(([, count]) => count > 0).map(([language, count]) =>
  el("p.outlook", {}, `Too few invited people can decide on ${counted(count, "open text")} in ${languageName(language)}.`));

function reachInWords({ role, languages, holdout, answers }) {
  if (!role) return "not invited";
  return [role, languages.map(languageName).join(", ") || "all languages", holdout && "holdout", answers && "answers"]
    .filter(Boolean).join(" · ");
}

function peopleTable(people) {
  const counts = { Approved: "approved", Edited: "edited", Rejected: "rejected", Verdicts: "verdicts", Comments: "comments" };
  const head = (title, className = "") => el("th", { scope: "col", className }, title);
  const row = (person) => el("tr", {},
    el("th", { scope: "row" }, el("bdi", {}, person.name), el("small", {}, reachInWords(person))),
    Object.values(counts).map((field) => el("td.number", {}, person[field].toLocaleString("en"))),
    el("td.number", {}, person.edit_rate === null ? "–" : `${Math.round(person.edit_rate * 100)}%`),
    el("td", {}, person.assigned > 0 ? assignedWork(person) : "–"),
    el("td", {}, person.last_decision ? new Date(person.last_decision).toLocaleString([], { dateStyle: "medium", timeStyle: "short" }) : "–"));
  return el("table", {},
    el("tr", {}, head("Person"), [...Object.keys(counts), "Edit rate"].map((title) => head(title, "number")), head("Assigned"), head("Last decision")),
    people.map(row));
}

const teamLink = (title, filters, place) =>
  el("a", { href: `#${fieldsFor(filters, place)}`, onclick: () => byId("team").close() }, title);

function assignedWork({ name, assigned, assigned_open: open }) {
  const takeBack = async () => {
    const { tasks } = await call("unassign", { to: name });
    await showChange(`Took back ${counted(tasks, "task")} from ${name}`);
  };
  return [teamLink(counted(assigned, "task"), { status: "", assignee: name }), " ",
    actionButton("Take back", takeBack, { ariaLabel: `Take back from ${name}` }), el("small", {}, `${counted(open, "text")} to do`)];
}

function assignForm(people) {
  if (!listsTexts()) return section("Assign", el("p.muted", {}, "To assign work, choose a kind of text in the queue’s filters."));
  const { language, kind, cause, search } = currentFilters();
  const chosen = ["language", "kind", "cause"].map((name) => byId(name).selectedOptions[0].text);
  const to = el("select", { id: "assign-to" }, people.map(({ name }) => el("option", { value: name }, name)));
  const limit = el("input", { id: "assign-tasks", type: "number", min: 1, placeholder: "all" });
  const assign = async () => {
    const most = limit.value ? limit.valueAsNumber : undefined;
    const { tasks, texts } = await call("assign", { to: to.value, tasks: most, language, kind, cause, search });
    if (tasks === 0) throw new Error(`Nothing under these filters still needs someone and is open to ${to.value}.`);
    await showChange(`Assigned ${counted(tasks, "task")} with ${counted(texts, "text")} to ${to.value}`);
  };
  const onsubmit = (event) => {
    event.preventDefault();
    act(() => once(assign));
  };
  return section("Assign", el("form.buttons", { onsubmit },
    el("label", {}, "Give ", limit, " open tasks"), el("label", {}, "to ", to), el("button", {}, "Assign"),
    el("span.muted", {}, "from the queue’s filters: ", [...chosen, search && `“${search}”`].filter(Boolean).join(" · "))));
}

async function showChange(message) {
  await Promise.all([drawTeam(), refreshBehindPanel()]);
  toast(message);
}

/** An open editor stays as it is. */
function refreshBehindPanel() {
  if (!app.item) return loadQueue();
  const place = placeOf(app.item);
  return byId("team").open && !byId("editor") ? visit(place) : relist(idOf(place));
}
