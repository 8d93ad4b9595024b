// Added to the page by `serve --pack`, and never built into a site. It reloads after each build,
// and shows what is wrong while the pack does not build.

const note = document.createElement("p");
Object.assign(note, { id: "faults", className: "plain", role: "alert", hidden: true });
Object.assign(note.style, { whiteSpace: "pre-wrap", maxHeight: "80%", overflow: "auto" });
document.body.append(note);

setInterval(async () => {
  const news = await fetch("news.json", { cache: "no-store" }).then((reply) => reply.json(), () => null);
  if (!news) return;
  if (news.builds !== {{builds}}) location.reload();
  note.hidden = !news.faults;
  if (note.textContent !== news.faults) note.textContent = news.faults;
}, 500);
