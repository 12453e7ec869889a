// The page's fixed controls, and start-up.
"use strict";

function switchTheme() {
  const root = document.documentElement;
  root.dataset.theme = getComputedStyle(root).colorScheme === "dark" ? "light" : "dark";
  localStorage.setItem("theme", root.dataset.theme);
}

byId("kind").addEventListener("input", () => fitFiltersToKind(byId("kind").value === "case" ? "" : byId("status").value));
byId("filters").addEventListener("input", debounced(() => act(applyFilters)));
byId("previous").onclick = () => act(() => turnPage(-1));
byId("next").onclick = () => act(() => turnPage(1));
byId("copy-link").onclick = () => act(copyLink);
byId("show-team").onclick = () => act(showTeam);
byId("apply").onclick = () => act(() => watchApplying({ start: true }, true));
byId("team").onclose = () => {
  document.body.append(byId("toast"));
  byId("rows").focus();
};
byId("theme").onclick = switchTheme;
byId("show-help").onclick = () => byId("help").showModal();
document.documentElement.dataset.theme = localStorage.getItem("theme") ?? "";

addEventListener("hashchange", () => {
  // A personal link may be someone else's, and it opens a locked page, so all starts afresh.
  if (addressFields().has("key") || app.isLocked) location.reload();
  else act(followAddress);
});

act(async () => {
  await signIn().catch((error) => {
    lock("The page cannot start", `${error.message} Open your link again to retry.`);
    return never;
  });
  offerOwnFilters();
  await hasName();
  await followAddress();
  // Only a list of texts brings the languages and their progress.
  if (!listsTexts()) drawProgress((await call("queue", { take: false })).progress);
  await drafts.send();
});
