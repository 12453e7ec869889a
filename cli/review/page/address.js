// The filters and the open item, as a link. They stand in the fragment, which no server or proxy sees.
"use strict";

const addressFields = () => new URLSearchParams(location.hash.slice(1));
const addressWith = (fields) => `${location.pathname}${location.search}${String(fields) && "#"}${fields}`;

/** `place` is {item, task, thread}, each optional. */
function fieldsFor(filters, place = {}) {
  const changed = Object.entries(filters).filter(([name, value]) => value !== defaultFilters[name]);
  return new URLSearchParams([...changed, ...Object.entries(place).filter(([, value]) => value)]);
}

/** Each item gets a step in the browser's history, but each letter of a search does not. */
function noteAddress(place) {
  const before = addressFields();
  const now = fieldsFor(currentFilters(), { ...place, offset: queue.offset });
  const isSame = (name) => before.get(name) === now.get(name);
  const isTyping = before.has("search") && now.has("search") && !isSame("search");
  const isNewStep = before.has("item") && !isTyping && !["item", "thread", ...filterNames].every(isSame);
  history[isNewStep ? "pushState" : "replaceState"](null, "", addressWith(now));
}

async function followAddress() {
  const fields = addressFields();
  setFilters(Object.fromEntries(filterNames.map((name) => [name, fields.get(name) ?? defaultFilters[name]])));
  queue.offset = Math.max(Number.parseInt(fields.get("offset"), 10) || 0, 0);
  const [handle, task, thread] = ["item", "task", "thread"].map((name) => fields.get(name) ?? undefined);
  await (handle ? visit({ handle, task, thread }) : loadQueue());
  byId("rows").focus();
}

function goToAddress(fragment) {
  if (fragment !== location.hash) history.pushState(null, "", addressWith(fragment.slice(1)));
  return followAddress();
}

async function copyLink() {
  await navigator.clipboard.writeText(location.href);
  toast(app.me.invited ? "Link copied. It opens only for people who are invited to this." : "Link copied");
}
