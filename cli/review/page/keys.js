// The keyboard.
"use strict";

/** Shift alone makes a letter a capital, whatever Caps Lock says. Without Latin letters, a key goes by its position. */
function keyOf({ key, code, shiftKey }) {
  const name = /^[^\x00-\x7f]$/.test(key) && code.startsWith("Key") ? code[3] : key;
  if (!/^[a-z]$/i.test(name)) return name;
  return shiftKey ? name.toUpperCase() : name.toLowerCase();
}

/** The button of the close match that Ctrl and a digit take. Windows reports AltGr as Ctrl and Alt. */
function matchButtonFor({ ctrlKey, altKey, code }) {
  const isChord = ctrlKey && !altKey && /^Digit[1-9]$/.test(code);
  return isChord ? document.querySelectorAll("#matches button")[code.at(-1) - 1] : null;
}

function commandFor(event) {
  // A key that an input method is using, Enter and Escape included, belongs to it.
  if (event.isComposing || event.keyCode === 229 || document.querySelector("dialog[open]")) return null;
  const key = keyOf(event);
  if (key === "Enter" && (event.ctrlKey || event.metaKey)) return saveEdit;
  if (key === "Escape" || (key === "Enter" && event.target.id === "search")) {
    return () => {
      if (byId("editor")) drawItem();
      byId("rows").focus();
    };
  }
  const match = matchButtonFor(event);
  if (match) return () => match.click();
  if (event.target.id === "case-text" && key.startsWith("Arrow")) return () => moveSelection(event);
  const isTyping = event.target.matches("textarea, select, input:not([type=checkbox], [type=radio])");
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return null;
  const inList = event.target.id === "rows";
  if (key === "j" || (inList && key === "ArrowDown")) return () => move(1);
  if (key === "k" || (inList && key === "ArrowUp")) return () => move(-1);
  if (key === "/") return () => byId("search").select();
  if (key === "?") return () => byId("help").showModal();
  // A held or hasty key must not decide on a text that is not on the screen yet.
  if (event.repeat || running > 0) return null;
  if (byId("verdict") && /^[1-9]$/.test(key)) return () => goToQuestion(key - 1);
  return availableActions().find((action) => action.key === key)?.run;
}

document.addEventListener("keydown", (event) => {
  const command = app.me && !app.isLocked && commandFor(event);
  if (!command) return;
  event.preventDefault();
  act(command);
});
