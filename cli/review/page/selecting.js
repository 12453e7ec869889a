// Selecting words of the case, by mouse or keyboard. Places count UTF-16 units, as strings do.
"use strict";

/** {begin, end} or null. It outlives the browser's selection, which moving to a button may clear. */
let picked = null;

function pick(place) {
  picked = place;
  byId("picked")?.replaceChildren("Selected: ", el("b", { dir: "auto" }, app.item.case.text.slice(place.begin, place.end).slice(0, 200)),
    ". Press a fact’s number, or its Correct.");
}

document.addEventListener("selectionchange", () => {
  const box = byId("case-text");
  const selection = getSelection();
  if (!box || selection.isCollapsed || !selection.getRangeAt(0).intersectsNode(box)) return;
  const range = selection.getRangeAt(0);
  const offsetOf = (node, offset) => {
    const before = document.createRange();
    before.setStart(box, 0);
    before.setEnd(node, offset);
    return Math.min(String(before).length, box.textContent.length);
  };
  const place = { begin: offsetOf(range.startContainer, range.startOffset), end: offsetOf(range.endContainer, range.endOffset) };
  if (place.begin < place.end) pick(place);
});

/** Scrolls only the case's text, and only where the element or range is out of sight. */
function revealInCase(target) {
  const box = byId("case-text");
  const [frame, place] = [box.getBoundingClientRect(), target.getBoundingClientRect()];
  if (place.top < frame.top || place.bottom > frame.bottom) box.scrollTop += place.top - frame.top - frame.height / 3;
}

function selectWords(place) {
  const pointAt = (offset) => {
    const nodes = document.createTreeWalker(byId("case-text"), NodeFilter.SHOW_TEXT);
    while (nodes.nextNode() && offset > nodes.currentNode.length) offset -= nodes.currentNode.length;
    return [nodes.currentNode, offset];
  };
  getSelection().setBaseAndExtent(...pointAt(place.begin), ...pointAt(place.end));
  revealInCase(getSelection().getRangeAt(0));
  pick(place);
}

/** The places of a text's words, or of its characters. A sign such as $ is a word by itself. */
const segmentsOf = (text, granularity) => [...new Intl.Segmenter(undefined, { granularity }).segment(text)]
  .filter(({ segment }) => segment.trim())
  .map(({ index, segment }) => ({ begin: index, end: index + segment.length }));

/** Where these words first stand whole, or else where they stand at all; or null. */
function findWords(text, words) {
  const segments = segmentsOf(text, "word");
  const ends = new Set(segments.map(({ end }) => end));
  const begin = segments.find((word) => text.startsWith(words, word.begin) && ends.has(word.begin + words.length))?.begin
    ?? text.indexOf(words);
  return begin < 0 ? null : { begin, end: begin + words.length };
}

function startSelecting() {
  const { text } = app.item.case;
  const place = picked ?? facts().map((fact) => placeOfFact(text, fact)).find(Boolean) ?? segmentsOf(text, "word")[0];
  byId("case-text").focus();
  if (place) selectWords(place);
}

/** An arrow goes to another word. With Shift it moves only the selection's end; with Ctrl it goes by character. */
function moveSelection({ key, shiftKey, ctrlKey, altKey }) {
  if (!picked) return startSelecting();
  const wordsInALine = 8;
  const segments = segmentsOf(app.item.case.text, ctrlKey || altKey ? "grapheme" : "word");
  const isRightToLeft = getComputedStyle(byId("case-text")).direction === "rtl";
  const goesOn = key === "ArrowDown" || key === (isRightToLeft ? "ArrowLeft" : "ArrowRight");
  const edge = shiftKey ? "end" : "begin";
  const ahead = goesOn ? segments.filter((segment) => segment[edge] > picked[edge])
    : segments.filter((segment) => segment[edge] < picked[edge]).reverse();
  const next = ahead.slice(0, key === "ArrowUp" || key === "ArrowDown" ? wordsInALine : 1).at(-1);
  if (!next) return;
  if (!shiftKey) selectWords(next);
  else if (next.end > picked.begin) selectWords({ begin: picked.begin, end: next.end });
}
