// What the build wrote into the page: the version and the names of the other files.

export const site = JSON.parse(document.getElementById("site").textContent);

export const byId = (id) => document.getElementById(id);
