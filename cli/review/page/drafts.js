// Unsaved text. It goes to the server as one types, and waits in the tab while that is down.
"use strict";

const drafts = (() => {
  const [typingPause, retryPause] = [300, 2000];
  /** By `keyFor`, the requests that the server has not taken yet. */
  const unsent = keptInTab("drafts", {});
  const keyFor = ({ kind, handle }) => `${kind} ${handle}`;
  let timer = 0;
  let failure = null;
  let lastTurn = Promise.resolve();

  /** Saves and decisions go one at a time, so that no save overtakes the decision on its text. */
  function inTurn(work) {
    const result = lastTurn.then(work);
    lastTurn = result.catch(() => {});
    return result;
  }

  function drop(item) {
    const { [keyFor(item)]: _, ...rest } = unsent.get();
    unsent.set(rest);
  }

  function sendAfter(pause) {
    timer ||= setTimeout(() => {
      timer = 0;
      send();
    }, pause);
  }

  async function sendAll() {
    let latest = null;
    for (const draft of Object.values(unsent.get())) {
      try {
        await call("save", draft);
        if (unsent.get()[keyFor(draft)]?.text === draft.text) drop(draft);
      } catch (error) {
        if (error.status === 404) drop(draft);
        else latest = error;
      }
    }
    failure = latest;
    if (failure?.isUnreachable) sendAfter(retryPause);
    drawState();
  }

  const send = () => inTurn(sendAll);
  const get = (item) => (unsent.get()[keyFor(item)]?.text ?? item.draft) || null;

  /** An empty text forgets the draft. */
  function set(item, text) {
    item.draft = text;
    unsent.set({ ...unsent.get(), [keyFor(item)]: { handle: item.handle, kind: item.kind, text } });
    sendAfter(typingPause);
    drawState();
  }

  /** Sends the decision that uses up the item's draft. If it is refused, the draft stays. */
  const decideWith = (item, sendDecision) => inTurn(async () => {
    await sendAll();
    const reply = await sendDecision();
    drop(item);
    item.draft = null;
    // Keys that are typed into the form from now on would start the draft again.
    byId("rows").focus();
    return reply;
  });

  function stateInWords() {
    if (failure?.isUnreachable) return "Draft kept in this tab until the server is back";
    if (failure) return `Draft kept in this tab only: ${failure.message}`;
    if (!app.item || !get(app.item)) return "";
    return keyFor(app.item) in unsent.get() ? "Saving the draft…" : "Draft saved";
  }

  function drawState() {
    if (!app.isLocked) Object.assign(byId("draft-state"), { textContent: stateInWords(), className: failure ? "outlook" : "muted" });
  }

  addEventListener("beforeunload", (event) => {
    if (failure && !app.isLocked) event.preventDefault();
  });

  return { get, set, send, decideWith, drawState };
})();
