// The filters above the queue.
"use strict";

const defaultFilters = { status: "open", language: "", kind: "", cause: "", assignee: "", search: "" };
const filterNames = Object.keys(defaultFilters);

const textStatuses = {
  open: "For me to do", waiting: "Waiting", stale: "Stale", approved: "Approved", rejected: "Rejected",
  not_needed: "Not needed", "": "Everything",
};
const threadStatuses = { open: "Unresolved", resolved: "Resolved", "": "Everything" };

const currentFilters = () => Object.fromEntries(filterNames.map((name) => [name, byId(name).value]));

/** Whether the rows are texts, which people hold and are assigned. */
const listsTexts = () => !["task", "case_choice", "comment"].includes(byId("kind").value);
const listsWork = () => listsTexts() && byId("status").value === "open";

function offer(name, value, title) {
  const isOffered = [...byId(name).options].some((option) => option.value === value);
  if (!isOffered) byId(name).append(el("option", { value }, title));
}

function offerAssignee(name) {
  offer("assignee", name, `Assigned to ${name === app.me.name ? "me" : name}`);
  byId("assignee").hidden = false;
}

function offerOwnFilters() {
  for (const option of [...byId("kind").options]) {
    if (option.value && !app.me.kinds.includes(option.value)) option.remove();
  }
  if (app.me.invited) offerAssignee(app.me.name);
  fitFiltersToKind(defaultFilters.status);
}

function fitFiltersToKind(status) {
  const listsThreads = byId("kind").value === "comment";
  const statuses = listsThreads ? threadStatuses : textStatuses;
  byId("status").replaceChildren(...Object.entries(statuses).map(([value, title]) => el("option", { value }, title)));
  byId("status").value = Object.hasOwn(statuses, status) ? status : defaultFilters.status;
  byId("search").placeholder = `Search ${listsThreads ? "comments and names" : "texts and tasks"}  /`;
  for (const name of ["cause", "assignee"]) byId(name).disabled = !listsTexts();
}

/** A link may name a kind or a reason that is not on offer; all are listed then. */
function setFilters(filters) {
  if (filters.language) offer("language", filters.language, languageName(filters.language));
  if (filters.assignee) offerAssignee(filters.assignee);
  for (const name of filterNames) {
    byId(name).value = filters[name];
    if (byId(name).selectedIndex < 0) byId(name).selectedIndex = 0;
  }
  fitFiltersToKind(filters.status);
}

function applyFilters() {
  queue.offset = 0;
  return loadQueue();
}
