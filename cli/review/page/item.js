// One item: its texts and findings, and its task's cells.
"use strict";

function drawItem() {
  const { item } = app;
  byId("item").replaceChildren(...[
    heading(item),
    item.is_taken && takenNotice(item),
    item.outdated && staleNotice(item),
    ({ case: caseForm, answer: answerCard, agnostic: agnosticCard }[item.kind] ?? texts)(item),
    item.kind === "answer" && verdictForm(item),
    el("div", { id: "findings" }, findingList(item.check)),
    item.kind === "counterpart" && counterpartForm(),
    el("div", { id: "helps" }, item.glossary.length > 0 && section("Glossary",
      el("p", {}, item.glossary.map(([source, target]) => el("span.term", {}, termWords(source, target)))))),
    threadsSection(item),
    restOfTask(item),
    item.cells.length > 0 && section("Cells", el("div", { id: "cells" }, matrix(item.cells))),
    historySection(item),
  ].flat().filter(Boolean));
  drawActions();
}

const section = (title, ...content) => el("section", {}, el("h3", {}, title), content);
const termWords = (source, target) => [el("bdi", {}, source), " → ", el("bdi", {}, target)];

function heading(item) {
  const { task } = item;
  const chooser = el("select", { ariaLabel: "Task", onchange: () => act(() => openItem(item.handle, chooser.value)) },
    [...new Set([...task.others, task.id])].map((id) => el("option", { selected: id === task.id }, id)));
  const [done, noun] = item.kind === "answer" ? ["Judged by", "verdicts"] : ["Approved by", "approvals"];
  const votes = [["Written by", item.authors], [done, item.approvers], ["Rejected by", item.rejecters]]
    .filter(([, people]) => people.length).map(([what, people]) => `${what} ${people.join(", ")}`);
  if (isOpen(item) && item.approvals > 1) votes.push(`${item.approvers.length} of ${item.approvals} ${noun}`);
  return el("div.heading", {},
    el("div.title", {}, el("h2", {}, { case: "Write a task", agnostic: item.questions[0] }[item.kind] ?? item.key), statusBadge(item),
      isOpen(item) && item.cause !== item.status && badge(item.cause), task.private && badge("private"), peopleBadges(item),
      el("span.muted", {}, votes.join(" · ")),
      el("span.task", {}, item.uses > 1 ? [`Shared by ${counted(item.uses, "task")}; showing `, chooser] : task.record)),
    task.texts.length > 1 && el("div.tabs", {}, task.texts.map((text) =>
      el(`button.${text.status}`, {
        title: label(text.status),
        ariaCurrent: String(text.handle === item.handle),
        onclick: () => act(() => openItem(text.handle, task.id)),
      }, text.key))));
}

/** Who else has it open, and whom it is assigned to. */
function peopleBadges({ held_by: holders = [], assigned_to: assignees = [] }) {
  const named = (word, names, title) => names.length > 0 &&
    el("span.badge.person", { title }, `${word} `, el("bdi", {}, names.map((name) => (name === app.me.name ? "you" : name)).join(", ")));
  return [named("with", holders, "Open on their page"), named("for", assignees, "Assigned")];
}

function takenNotice(item) {
  const others = [...new Set([...item.held_by, ...item.assigned_to])].filter((name) => name !== app.me.name);
  return el("p.notice.taken", {}, el("bdi", {}, new Intl.ListFormat("en").format(others)), others.length === 1 ? " has" : " have", " this text. ",
    mayDecide(item) ? "As a curator you can still decide on it." : "You can read it and comment.");
}

function staleNotice({ outdated: old, ...item }) {
  const oldText = old.action === "edit" ? old.text : old.before;
  return el("section.notice", {},
    el("h3", {}, `This changed after ${old.reviewer}’s decision (${old.action})`),
    (old.source ?? "") !== item.source &&
      textRow("Source", "then and now", diffText(old.source ?? "", item.source, item.source_language)),
    oldText && oldText !== item.text && (item.text
      ? textRow("Text", "then and now", diffText(oldText, item.text, item.language))
      : textRow("Text", "then", moldText(oldText, item.language, item.is_mold))),
    oldText && oldText !== item.text && isEditable(item) &&
      el("button", { onclick: () => startEdit(oldText) }, "Edit from the earlier text"));
}

const textRow = (title, detail, body) =>
  el("div.row", {}, el("div.name", {}, title, el("small", {}, detail)), body);

const hasSource = (item) => Boolean(item.source) && (item.source_language !== item.language || item.kind === "counterpart");

/** The item's `source`, `target` or `back`, with the findings marked in it. */
function checkedText(item, findings, side) {
  const text = { source: item.source, target: item.text, back: item.check?.back }[side];
  return markedText(text, side === "target" ? item.language : item.source_language,
    [...(item.is_mold ? slotRanges(text) : []), ...findingRanges(text, findings, side)]);
}

function texts(item) {
  const marked = (side) => checkedText(item, item.check.findings, side);
  const names = { translation: "Translation", original: "Draft", cell: "Cell", counterpart: "Counterpart" };
  const target = item.text ? marked("target")
    : el("p.text.muted", {}, `Not translated yet${item.check.reason ? `: ${item.check.reason}` : ""}`);
  return el("section.card", {},
    hasSource(item) && textRow("Source", languageName(item.source_language), marked("source")),
    textRow(names[item.kind], [languageName(item.language), item.provider].filter(Boolean).join(" · "),
      el("div", { id: "target" }, target)),
    item.check.back && textRow("Back", languageName(item.source_language), marked("back")));
}

const agnosticCard = (item) => [
  el("p.muted", {}, "This task will be translated, but not adapted to any culture. Say no if it rests on one country’s " +
    "institutions, customs, money or units. If that is a name, mark it as a missed name."),
  el("section.card", {}, textRow("Task", languageName(item.language), markedText(item.text, item.language, []))),
];

function findingList({ findings }, problem = "") {
  return el("ul.findings", {}, problem && el("li.problem", { role: "alert" }, badge("refused"), problem),
    findings.map((finding) => el("li", {}, el("span.badge.flagged", {}, finding.kind), finding.message)));
}

/** Languages down, cultures across. A cell without a culture serves them all. */
function matrix(cells) {
  const distinct = (field) => [...new Set(cells.map((cell) => cell[field]))].filter(Boolean);
  const cultures = distinct("culture");
  const rowOf = (language) => {
    const own = cells.filter((cell) => cell.language === language);
    if (!own[0].culture) return el("td", { colSpan: cultures.length || 1 }, cellBody(own[0]));
    return cultures.map((culture) => {
      const cell = own.find((candidate) => candidate.culture === culture);
      return cell ? el("td", {}, cellBody(cell)) : el("td.none");
    });
  };
  return el("table", {},
    cultures.length > 0 && el("tr", {}, el("th"), cultures.map((culture) => el("th", { scope: "col" }, `${culture} context`))),
    distinct("language").map((language) => el(language === app.item.language ? "tr.own" : "tr", {},
      el("th", { scope: "row" }, languageName(language)), rowOf(language))));
}

function cellBody(cell) {
  const text = cell.departs ?? cell.text;
  const editAlone = () => act(async () => {
    await openItem(cell.handle, app.item.task.id);
    if (app.item && isEditable(app.item)) startEdit();
  });
  return [
    text ? markedText(text, cell.language, fillerRanges(text, cell.fillers))
      : el("p.muted", {}, cell.problem || "Not translated yet"),
    cell.departs && el("span.badge.edited", {}, "departs from its mold"),
    cell.handle && cell.handle !== app.item.handle && el("button.link", { onclick: editAlone }, "Edit this cell alone"),
  ];
}

function counterpartForm() {
  const question = (id, text) => el("label.check", {}, el("input", { id, type: "checkbox", checked: true }), text);
  return section("Your judgement",
    question("equivalent", "It plays the same part in its culture as the source does in its own"),
    question("real", "It is real there, and people call it this"));
}
