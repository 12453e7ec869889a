// Builds elements. Dataset text only ever becomes text nodes.
"use strict";

const byId = (id) => document.getElementById(id);

/** `el("p.note", {lang: "ko"}, child, ...)`; children that are false, null or "" are left out. */
function el(selector, properties = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = Object.assign(document.createElement(tag), properties);
  node.classList.add(...classes);
  node.append(...children.flat(Infinity).filter(Boolean));
  return node;
}

const label = (name) => name.replaceAll("_", " ");
const badge = (name) => el(`span.badge.${name}`, {}, label(name));
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

const isOpen = ({ status }) => status === "waiting" || status === "stale";

function statusBadge({ kind, status }) {
  const words = { case: { approved: "written", not_needed: "no task yet" }, answer: { approved: "judged" } };
  return el(`span.badge.${status}`, {}, words[kind]?.[status] ?? label(status));
}

function languageName(tag) {
  try {
    return new Intl.DisplayNames("en", { type: "language" }).of(tag);
  } catch {
    return tag;
  }
}

/** By language where it is known: a text may start with a slot or a Latin name. */
function direction(tag) {
  try {
    const { script } = new Intl.Locale(tag).maximize();
    return ["Arab", "Hebr", "Thaa", "Syrc", "Nkoo", "Adlm"].includes(script) ? "rtl" : "ltr";
  } catch {
    return "auto";
  }
}

/** Where a mold's slots stand: [{begin, end, slot}]. */
function slotRanges(mold) {
  return [...mold.matchAll(/\{\{|\}\}|\{([^{}]+)\}/g)].filter((match) => match[1]).map((match) => {
    const parts = match[1].split("?")[0].split(":");
    const name = parts.length > 1 && parts[0].includes("/") ? parts[1] : parts[0];
    return { begin: match.index, end: match.index + match[0].length, slot: name.split(".")[0] };
  });
}

/** Where a cell's fillers stand. The longer one wins: "20" is also a part of "€20". */
function fillerRanges(text, fillers) {
  const ranges = [];
  for (const [slot, filler] of Object.entries(fillers).sort(([, a], [, b]) => b.length - a.length)) {
    if (!filler) continue;
    const pattern = new RegExp(filler.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), "giu");
    for (const { index: begin, 0: found } of text.matchAll(pattern)) {
      const end = begin + found.length;
      if (!ranges.some((other) => other.begin < end && begin < other.end)) ranges.push({ begin, end, slot });
    }
  }
  return ranges;
}

/** Where findings point in one of the texts. Their spans count code points. */
function findingRanges(text, findings, side) {
  return findings.filter((finding) => finding[side]?.text).flatMap((finding) => {
    const span = finding[side];
    let begin = [...text].slice(0, span.begin).join("").length;
    if (!text.startsWith(span.text, begin)) begin = text.indexOf(span.text);
    return begin < 0 ? [] : [{ begin, end: begin + span.text.length, message: finding.message }];
  });
}

const slotColours = new Map();

function slotClass(slot) {
  if (!slotColours.has(slot)) slotColours.set(slot, slotColours.size % 6);
  return `slot.s${slotColours.get(slot)}`;
}

/** The text with its slots coloured and its findings marked. Ranges may overlap. */
function markedText(text, language, ranges) {
  const cuts = [...new Set([0, text.length, ...ranges.flatMap(({ begin, end }) => [begin, end])])];
  cuts.sort((a, b) => a - b);
  const pieces = cuts.slice(1).map((end, i) => {
    const over = ranges.filter((range) => range.begin <= cuts[i] && end <= range.end);
    const slot = over.find((range) => range.slot)?.slot;
    const title = over.map((range) => range.message).filter(Boolean).join("\n");
    let piece = text.slice(cuts[i], end);
    if (slot) piece = el(`bdi.${slotClass(slot)}`, { title: slot }, piece);
    return title ? el("mark", { title }, piece) : piece;
  });
  return el("p.text", { lang: language, dir: direction(language) }, pieces);
}

const moldText = (text, language, isMold) => markedText(text, language, isMold ? slotRanges(text) : []);

/** A word diff, by the longest common subsequence. */
function diffText(before, after, language) {
  const words = (text) => text.match(/[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}]|[\p{L}\p{M}\p{N}]+|[^]/gu) ?? [];
  const [a, b] = [words(before), words(after)];
  const paragraph = el("p.text", { lang: language, dir: direction(language) });
  if (a.length * b.length > 4e6) {
    paragraph.append(el("del", {}, before), el("ins", {}, after));
    return paragraph;
  }
  const common = Array.from({ length: a.length + 1 }, () => new Uint16Array(b.length + 1));
  for (let i = a.length - 1; i >= 0; i--) {
    for (let j = b.length - 1; j >= 0; j--) {
      common[i][j] = a[i] === b[j] ? common[i + 1][j + 1] + 1 : Math.max(common[i + 1][j], common[i][j + 1]);
    }
  }
  const add = (tag, word) => {
    if (paragraph.lastChild?.localName !== tag) paragraph.append(el(tag));
    paragraph.lastChild.append(word);
  };
  for (let i = 0, j = 0; i < a.length || j < b.length;) {
    if (a[i] === b[j]) {
      add("span", a[i++]);
      j++;
    } else if (j === b.length || (i < a.length && common[i + 1][j] >= common[i][j + 1])) {
      add("del", a[i++]);
    } else {
      add("ins", b[j++]);
    }
  }
  return paragraph;
}
