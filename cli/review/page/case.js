// The case beside a text or task: its quotations, and the choices on it.
"use strict";

const facts = () => app.item?.case?.facts ?? [];

/** Where a fact stands in its case, or null. The server counts code points. */
function placeOfFact(text, fact) {
  if (fact.begin === null) return null;
  const begin = [...text].slice(0, fact.begin).join("").length;
  return { begin, end: begin + fact.text.length };
}

const provenance = (fact) => [
  fact.score !== null && `score ${fact.score.toFixed(2)}`,
  fact.provider,
  fact.corrected_by && `corrected by ${fact.corrected_by}`,
  fact.text && fact.begin === null && "from another column",
].filter(Boolean).join(" · ");

/** Quotations may overlap. Their labels are drawn by the style, so the element holds only the case's text. */
function quotedText({ text, language }) {
  const quotes = facts().filter((fact) => fact.begin !== null).map((fact) => ({ fact, ...placeOfFact(text, fact) }));
  quotes.sort((a, b) => a.fact.text.length - b.fact.text.length);
  const cuts = [...new Set([0, text.length, ...quotes.flatMap(({ begin, end }) => [begin, end])])].sort((a, b) => a - b);
  const tag = ({ fact }) => {
    const node = el(`span.tag.${slotClass(fact.label)}`);
    node.dataset.label = fact.label;
    return node;
  };
  const pieces = cuts.slice(1).map((end, i) => {
    const over = quotes.filter((quote) => quote.begin <= cuts[i] && end <= quote.end);
    const piece = text.slice(cuts[i], end);
    if (over.length === 0) return piece;
    const title = over.map(({ fact }) => [fact.label, fact.question, provenance(fact)].filter(Boolean).join(" · ")).join("\n");
    return [el(`mark.${slotClass(over[0].fact.label)}${over.length > 1 ? ".several" : ""}`, { title }, piece),
      over.filter((quote) => quote.end === end).map(tag)];
  });
  return el("p.text", { id: "case-text", lang: language, dir: direction(language), tabIndex: 0, ariaLabel: "The case" }, pieces);
}

function factRow(fact, position) {
  const { text, takes_choices: takesChoices } = app.item.case;
  const button = (title, run) => actionButton(title, run, { ariaLabel: `${title}: ${fact.label}` });
  const place = placeOfFact(text, fact);
  return el("li", {},
    el("div", {}, position < 9 && el("kbd", {}, String(position + 1)), " ", el(`bdi.${slotClass(fact.label)}`, {}, fact.label), " ",
      el("span.muted", { dir: "auto" }, fact.question)),
    el("div", {}, el(place ? "b.placed" : "b", { dir: "auto", onclick: () => place && selectWords(place) }, fact.text),
      !fact.text && el("i", {}, "not stated"), " ", el("small", {}, provenance(fact))),
    fact.outlook && el("p.outlook", {}, fact.outlook),
    takesChoices && fact.is_correctable && el("div.buttons", {},
      button("Correct", () => correctFact(fact)),
      button("Not stated", () => chooseOnCase("correct", { fact: fact.name })),
      fact.has_correction && button("Undo", () => chooseOnCase("undo", { fact: fact.name }))));
}

/** Steps through the tasks that share the open text, each with its case. */
function caseStepper({ handle, task }) {
  if (!(task?.count > 1)) return null;
  const step = (id, sign, ariaLabel) => el("button", { ariaLabel, onclick: () => act(() => openItem(handle, id)) }, sign);
  return el("span.task", {}, step(task.previous, "‹", "Previous case"), ` ${task.position + 1} of ${task.count} `,
    step(task.next, "›", "Next case"));
}

function drawCase() {
  const shown = app.item?.case;
  byId("case").hidden = !shown;
  picked = null;
  if (!shown) return byId("case").replaceChildren();
  const { unusable } = shown;
  const detail = (name, ...content) => content[0] && [el("dt", {}, name), el("dd", { dir: "auto" }, content)];
  const canCorrect = shown.takes_choices && shown.facts.length > 0;
  byId("case").replaceChildren(...[
    el("div.title", {}, el("h2", {}, "Case ", el("bdi", {}, shown.id)), unusable && badge("unusable"), caseStepper(app.item)),
    el("dl", {}, detail("Offence", shown.offence),
      detail("Code", shown.code, " ", shown.title, shown.classified_by && el("span.muted", {}, ` · by ${shown.classified_by}`))),
    unusable && el("p.outlook", {}, `${unusable.reviewer} marked it unusable${unusable.comment ? ` (${unusable.comment})` : ""}. `,
      unusable.outlook),
    quotedText(shown),
    canCorrect && el("p.muted", { id: "picked", role: "status" }, "To correct a fact, select its words in the case. ",
      el("kbd", {}, "f"), " selects with the arrow keys."),
    el("ol.facts", {}, shown.facts.map(factRow)),
    shown.history.length > 0 && section("Choices on the case", lineList(shown.history)),
  ].filter(Boolean));
  const first = byId("case-text").querySelector("mark");
  if (first) revealInCase(first);
}

function caseActions({ case: shown, handle, task }) {
  if (!shown) return [];
  const unlisted = (key, run) => ({ key, run, unlisted: true });
  const steps = task?.count > 1
    ? [unlisted("[", () => openItem(handle, task.previous)), unlisted("]", () => openItem(handle, task.next))] : [];
  if (!shown.takes_choices) return steps;
  return [
    ...steps,
    ...shown.facts.slice(0, 9).map((fact, i) => unlisted(String(i + 1), () => correctFact(fact))),
    shown.facts.length > 0 && { key: "f", title: "Correct a fact", run: startSelecting },
    shown.unusable ? { key: "x", title: "Usable after all", run: () => chooseOnCase("undo") }
      : { key: "x", title: "Unusable case", run: markUnusable },
  ].filter(Boolean);
}

async function markUnusable() {
  const comment = await ask("Why is this case unusable?", "");
  if (comment !== null) await chooseOnCase("unusable", { comment });
}

async function correctFact(fact) {
  const { text } = app.item.case;
  const place = picked ?? await askForWords(fact);
  if (!place) return;
  await chooseOnCase("correct",
    { fact: fact.name, text: text.slice(place.begin, place.end), begin: [...text.slice(0, place.begin)].length });
}

async function askForWords(fact) {
  const words = (await ask(`The words for ${fact.label}, as they stand in the case`, fact.text))?.trim();
  if (!words) return null;
  const place = findWords(app.item.case.text, words);
  if (!place) throw new Error("The case does not hold these words.");
  return place;
}

const chooseOnCase = (action, fields = {}) => once(async () => {
  const { item } = app;
  if (!(await hasName())) return;
  const beside = { kind: item.kind, handle: item.handle, task: item.task?.id };
  // Only the case is drawn again, so that an open editor stays as it is.
  const redraw = async () => {
    item.case = await call("case", beside);
    if (app.item !== item) return;
    drawCase();
    drawActions();
  };
  try {
    await call("mark", { ...beside, shown: item.case.shown, action, ...fields });
  } catch (error) {
    if (error.status === 409) await redraw();
    throw error;
  }
  noteForUndo("choice");
  toast(`Recorded: ${action}`);
  await (item.kind === "case_choice" ? visit(item) : redraw());
  byId("rows").focus();
});

/** A case by itself, as it was at the last choice on it. Its tasks may have gone. */
const openChosenCase = (handle) => openView("case", { kind: "case_choice", handle }, (shown) =>
  present({ kind: "case_choice", handle, case: shown }, () => {
    byId("item").replaceChildren(el("div.empty", {}, el("h2", {}, "A case that reviewers have chosen on"),
      el("p", {}, "It is shown as it was then. What you undo here counts from the next run on.")));
    drawActions();
  }));
