// The page's own screens: errors, notices, and the live region. All text is set as text.

import { byId, site, wording } from "./site.js";

const ANNOUNCEMENTS_KEPT = 6;
const failed = () => document.documentElement.dataset.scene === "error";

let noteFirstScene;
export const firstScene = new Promise((resolve) => (noteFirstScene = resolve));

export function showScene(name) {
  noteFirstScene();
  if (!failed()) document.documentElement.dataset.scene = name;
}

function showDialog({ title, message, detail = "", copyLabel = "", fatal = false }) {
  if (failed()) return;
  byId("dialog-title").textContent = title;
  byId("message").textContent = message;
  byId("detail").value = detail;
  byId("copy").textContent = copyLabel;
  byId("detail").hidden = byId("copy").hidden = !detail;
  byId("retry").hidden = !fatal;
  byId("close").hidden = fatal;
  if (!byId("dialog").open) byId("dialog").showModal();
  byId(fatal ? "retry" : "close").focus();
}

// The first error stays: those after it are only its consequences.
export function showError(message, detail) {
  showDialog({ title: wording("stopped"), message, detail, copyLabel: wording("copy_report"), fatal: true });
  document.documentElement.dataset.scene = "error";
}

export function showNotice(title, message, link) {
  showDialog({ title, message, detail: link, copyLabel: wording("copy_link") });
}

export function announce(text) {
  const region = byId("announcements");
  region.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (region.childElementCount > ANNOUNCEMENTS_KEPT) region.firstElementChild.remove();
}

// The old way, because it answers at once and works in frames and on plain HTTP.
export function copyText(text) {
  const write = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
  };
  // Safari copies only when something is selected, or when this event is cancelled.
  const allow = (event) => event.preventDefault();
  addEventListener("beforecopy", allow);
  addEventListener("copy", write);
  const copied = document.execCommand("copy");
  removeEventListener("copy", write);
  removeEventListener("beforecopy", allow);
  return copied;
}

function labelButtons() {
  for (const id of ["retry", "close", "waiting-back"]) byId(id).textContent = wording(id.replace("-", "_"));
}

// The game has the last word: it knows of a change in Settings, and of the languages that a pack brings.
export function showLanguage(tag, title, words) {
  document.documentElement.lang = tag;
  site.text = JSON.parse(words);
  labelButtons();
  if (!title) return;
  document.title = title;
  byId("canvas").setAttribute("aria-label", title);
}

export function watchDialog() {
  labelButtons();
  byId("waiting-back").onclick = () => byId("waiting").close();
  byId("retry").onclick = () => location.reload();
  byId("close").onclick = () => byId("dialog").close();
  byId("dialog").onclose = () => failed() && byId("dialog").showModal();
  byId("copy").onclick = () => {
    byId("detail").select();
    byId("copy").textContent = wording(copyText(byId("detail").value) ? "copied" : "selected");
  };
}
