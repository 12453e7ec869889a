// The server's calls, and who makes them.
"use strict";

const app = { me: null, reviewer: "", item: null, isLocked: false };

/** Tabs share the cookie, so none may go on under a name that another has just left. */
const otherTabs = new BroadcastChannel(location.pathname);
otherTabs.onmessage = () => location.reload();

const unreachable = () => Object.assign(
  new Error(`The server does not answer; nothing was saved. ${app.me?.invited ? "Try again in a moment." : "Is 'transcreate review' running?"}`), { isUnreachable: true });

/** What waits for a call on a locked page must never go on to draw. */
const never = new Promise(() => {});

async function call(name, body = {}) {
  if (app.isLocked) return never;
  const response = await fetch(`api/${name}${location.search}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ reviewer: app.reviewer, ...body }),
  }).catch(() => null);
  // With these a proxy says that the server behind it is down.
  if (!response || [502, 503, 504].includes(response.status)) throw unreachable();
  const type = response.headers.get("Content-Type") ?? "";
  const reply = type === "application/json" ? await response.json() : { error: type.startsWith("text/plain") && await response.text() };
  if (reply.signed_out) refuseEntry(response.status, reply.error);
  if (app.isLocked) return never;
  if (response.ok) return reply;
  const message = response.status === 413 ? "This is too long to be sent." : reply.error || `The server answered ${response.status}.`;
  throw Object.assign(new Error(message), { status: response.status });
}

function refuseEntry(status, reason) {
  if (status === 429) return lock("Too many failed attempts", reason);
  sessionStorage.clear();
  lock("You need a valid link", reason);
}

/** Takes every text off the screen. */
function lock(title, advice) {
  Object.assign(app, { isLocked: true, item: null });
  document.body.replaceChildren(el("div", { id: "locked", role: "alert" },
    el("h1", {}, "transcreate ", el("span", {}, "review")), el("h2", {}, title), el("p", {}, advice)));
  document.body.ariaBusy = "false";
}

/** Trades the key in the address for a cookie. */
async function enterByLink() {
  const fields = addressFields();
  const key = fields.get("key");
  if (key === null) return;
  fields.delete("key");
  history.replaceState(null, "", addressWith(fields));
  await call("enter", { key });
  otherTabs.postMessage("entered");
}

async function signIn() {
  await enterByLink();
  app.me = await call("me");
  app.reviewer = app.me.invited ? app.me.name : localStorage.getItem("reviewer") ?? "";
  drawPerson();
  // This also clears a page that nobody touches once its link is revoked.
  const showProgress = () => call("queue", { take: false }).then((page) => drawProgress(page.progress), () => {});
  if (app.me.invited) setInterval(showProgress, 30_000);
}

async function signOut() {
  await drafts.send();
  await call("leave");
  sessionStorage.clear();
  history.replaceState(null, "", addressWith(""));
  otherTabs.postMessage("left");
  lock("You have signed out", "To come back, open your personal link again.");
}

function drawPerson() {
  const { invited, is_curator: isCurator } = app.me;
  byId("person").replaceChildren(...(invited
    ? [el("span", { id: "who" }, el("bdi", {}, app.reviewer), el("small", {}, isCurator ? " curator" : " reviewer")),
      actionButton("Sign out", signOut)]
    : [actionButton(app.reviewer || "Who are you?", () => askReviewer().then(applyFilters), { id: "who", title: "Change the reviewer" })]));
  byId("show-team").hidden = !isCurator;
}

async function askReviewer() {
  const name = await ask("Your name, to be recorded with each decision", app.reviewer);
  if (name?.trim()) app.reviewer = name.trim();
  localStorage.setItem("reviewer", app.reviewer);
  drawPerson();
  return app.reviewer;
}

const hasName = async () => Boolean(app.reviewer || await askReviewer());

/** A value that outlives a reload of the tab, and that the next person to sign in does not get. */
function keptInTab(name, initial) {
  const key = () => `${location.pathname} ${name} ${app.reviewer}`;
  return {
    get: () => JSON.parse(sessionStorage.getItem(key())) ?? structuredClone(initial),
    set: (value) => sessionStorage.setItem(key(), JSON.stringify(value)),
  };
}
