// The form in which a reviewer writes a task from a case.
"use strict";

function caseForm(item) {
  const saved = item.history.findLast((decision) => decision.action === "write" && !decision.undone)?.details ?? {};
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
