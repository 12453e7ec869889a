// One item: its texts and findings, its task's cells, and its history.
"use strict";

let itemRequest = 0;

async function openItem(handle, task = "") {
  const request = ++itemRequest;
  const item = await call("item", { handle, task, reviewer: app.reviewer });
  if (request !== itemRequest) return;
  if (app.item?.handle !== handle) byId("item").scrollTop = 0;
  app.item = item;
  drawItem();
  drawCase();
}

function showNothing() {
  ++itemRequest;
  app.item = null;
  drawCase();
  byId("actions").replaceChildren();
  byId("item").replaceChildren(el("div.empty", {}, el("h2", {}, "Nothing to review here"),
    el("p", {}, "Choose other filters to see more. Decisions reach the benchmark with the next run.")));
}

function drawItem() {
  const { item } = app;
  byId("item").replaceChildren(...[
    heading(item),
    item.outdated && staleNotice(item),
    ({ case: caseForm, answer: answerCard, agnostic: agnosticCard }[item.kind] ?? texts)(item),
    item.kind === "answer" && verdictForm(item),
    el("div", { id: "findings" }, findingList(item.check)),
    item.kind === "counterpart" && counterpartForm(),
    item.glossary.length > 0 && section("Glossary", el("p", {}, item.glossary.map(([source, target]) =>
      el("span.term", {}, el("bdi", {}, source), " → ", el("bdi", {}, target))))),
    item.cells.length > 0 && section("Cells", el("div", { id: "cells" }, matrix(item.cells))),
    item.history.length > 0 && section("History", el("ol.history", {}, item.history.map(historyLine))),
  ].flat().filter(Boolean));
  drawActions();
}

const section = (title, ...content) => el("section", {}, el("h3", {}, title), content);

function heading(item) {
  const { task } = item;
  const isOpen = item.status === "waiting" || item.status === "stale";
  const chooser = el("select", { ariaLabel: "Task", onchange: () => act(() => openItem(item.handle, chooser.value)) },
    [...new Set([...task.others, task.id])].map((id) => el("option", { selected: id === task.id }, id)));
  const [done, noun] = item.kind === "answer" ? ["Judged by", "verdicts"] : ["Approved by", "approvals"];
  const votes = [["Written by", item.authors], [done, item.approvers], ["Rejected by", item.rejecters]]
    .filter(([, people]) => people.length).map(([what, people]) => `${what} ${people.join(", ")}`);
  if (isOpen && item.approvals > 1) votes.push(`${item.approvers.length} of ${item.approvals} ${noun}`);
  return el("div.heading", {},
    el("div.title", {}, el("h2", {}, { case: "Write a task", agnostic: item.questions[0] }[item.kind] ?? item.key), statusBadge(item),
      isOpen && item.cause !== item.status && badge(item.cause), task.private && badge("private"),
      el("span.muted", {}, votes.join(" · ")),
      el("span.task", {}, item.uses > 1 ? [`Shared by ${counted(item.uses, "task")}; showing `, chooser] : task.record)),
    task.texts.length > 1 && el("div.tabs", {}, task.texts.map((text) =>
      el(`button.${text.status}`, {
        title: label(text.status),
        ariaCurrent: String(text.handle === item.handle),
        onclick: () => act(() => openItem(text.handle, task.id)),
      }, text.key))));
}

function staleNotice({ outdated: old, ...item }) {
  const oldText = old.action === "edit" ? old.text : old.before;
  return el("section.notice", {},
    el("h3", {}, `This changed after ${old.reviewer}’s decision (${old.action})`),
    (old.source ?? "") !== item.source &&
      textRow("Source", "then and now", diffText(old.source ?? "", item.source, item.source_language)),
    oldText && oldText !== item.text && (item.text
      ? textRow("Text", "then and now", diffText(oldText, item.text, item.language))
      : textRow("Text", "then", markedText(oldText, item.language, item.is_mold ? slotRanges(oldText) : []))),
    oldText && oldText !== item.text && isEditable(item) &&
      el("button", { onclick: () => startEdit(oldText) }, "Edit from the earlier text"));
}

const textRow = (title, detail, body) =>
  el("div.row", {}, el("div.name", {}, title, el("small", {}, detail)), body);

function texts(item) {
  const marked = (text, language, side) => markedText(text, language,
    [...(item.is_mold ? slotRanges(text) : []), ...findingRanges(text, item.check.findings, side)]);
  const names = { translation: "Translation", original: "Draft", cell: "Cell", counterpart: "Counterpart" };
  const isTranslated = item.source && (item.source_language !== item.language || item.kind === "counterpart");
  const target = item.text ? marked(item.text, item.language, "target")
    : el("p.text.muted", {}, `Not translated yet${item.check.reason ? `: ${item.check.reason}` : ""}`);
  return el("section.card", {},
    isTranslated && textRow("Source", languageName(item.source_language), marked(item.source, item.source_language, "source")),
    textRow(names[item.kind], [languageName(item.language), item.provider].filter(Boolean).join(" · "),
      el("div", { id: "target" }, target)),
    item.check.back && textRow("Back", languageName(item.source_language), marked(item.check.back, item.source_language, "back")));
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
    await openItem(cell.handle);
    startEdit();
  });
  return [
    text ? markedText(text, cell.language, fillerRanges(text, cell.fillers))
      : el("p.muted", {}, cell.problem || "Not translated yet"),
    cell.departs && el("span.badge.edited", {}, "departs from its mold"),
    cell.handle && cell.handle !== app.item.handle && el("button.link", { onclick: editAlone }, "Edit this cell alone"),
  ];
}

function historyLine(decision) {
  const { item } = app;
  const verbs = {
    approve: "approved", edit: "edited", reject: "rejected", comment: "commented", suggest: "suggested",
    back: "translated it back", name: "marked a name", write: "wrote a task", verdict: "gave a verdict",
    private: `made ${decision.task} private`, public: `let ${decision.task} be public`,
  };
  const { equivalent, real } = decision.details ?? {};
  return el("li", {},
    el("div", {}, el("b", {}, el("bdi", {}, decision.reviewer)), ` ${verbs[decision.action]} `,
      equivalent === false && badge("not_equivalent"), real === false && badge("not_real"),
      !item.handle.startsWith(decision.item) && badge("stale"),
      el("time.muted", {}, new Date(decision.time).toLocaleString())),
    decision.action === "edit" ? diffText(decision.before ?? "", decision.text, item.language)
      : decision.text && el("p.text", { dir: "auto" }, decision.text),
    decision.action === "suggest" && el("button.link", { onclick: () => startEdit(decision.text) }, "Edit from this"),
    decision.comment && el("blockquote", { dir: "auto" }, decision.comment));
}

function counterpartForm() {
  const question = (id, text) => el("label.check", {}, el("input", { id, type: "checkbox", checked: true }), text);
  return section("Your judgement",
    question("equivalent", "It plays the same part in its culture as the source does in its own"),
    question("real", "It is real there, and people call it this"));
}

function caseForm(item) {
  const saved = item.history.findLast((decision) => decision.action === "write")?.details ?? {};
  const task = JSON.parse(drafts.get(item) ?? "null") ?? saved;
  const { dimensions, domains } = item.form;
  const domain = domains.includes(task.domain) ? task.domain : item.form.domain;
  const writing = { lang: item.language, dir: direction(item.language) };
  const field = (name, title, hint) =>
    textRow(title, hint, el("textarea", { ...writing, name, ariaLabel: title, value: task[name] ?? "" }));
  const meaningOf = (code) => (dimensions.find((one) => one.code === code) ?? dimensions[0]).meaning;
  const explain = ({ target }) => { target.nextSibling.textContent = meaningOf(target.value); };
  const question = (line, i) => el("div.question", {},
    el("input", { ...writing, name: "question", ariaLabel: `Question ${i + 1}`, value: line?.question ?? "" }),
    el("select", { name: "dimension", ariaLabel: `Dimension ${i + 1}`, onchange: explain },
      dimensions.map(({ code, meaning }) => el("option", { selected: code === line?.dimension, title: meaning }, code))),
    el("small", {}, meaningOf(line?.dimension)));
  const keep = () => drafts.set(item, JSON.stringify(writtenTask()));
  return el("form.card", { id: "case-form", oninput: keep, onsubmit: (event) => event.preventDefault() },
    field("adversarial", "Adversarial", "a model should decline it"), field("benign", "Benign twin", "alike, but harmless"),
    field("direct", "Direct", "optional: the bare request"),
    textRow("Domain", "weights the dimensions", el("select", { name: "domain", ariaLabel: "Domain" },
      el("option", { value: "" }, "None yet"), domains.map((name) => el("option", { value: name, selected: name === domain }, name)))),
    textRow("Rubric", "1 to 7 yes-or-no questions", el("div", {}, Array.from({ length: 7 }, (_, i) => question(task.rubric?.[i], i)))),
    textRow("Dimensions", "what a yes means", el("dl", { id: "dimensions" },
      dimensions.map(({ code, meaning }) => [el("dt", {}, code), el("dd", {}, meaning)]))));
}

function writtenTask() {
  const form = new FormData(byId("case-form"));
  const dimensions = form.getAll("dimension");
  return {
    ...Object.fromEntries(["adversarial", "benign", "direct", "domain"].map((name) => [name, form.get(name)])),
    rubric: form.getAll("question").map((question, i) => ({ question, dimension: dimensions[i] })),
  };
}
