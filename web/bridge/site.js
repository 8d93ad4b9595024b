// What the build wrote into the page: the game's id, the version, the page's words and the other files' names.

export const byId = (id) => document.getElementById(id);

export const site = JSON.parse(byId("site-settings").textContent);

site.text = site.languages?.[document.documentElement.lang]?.text ?? site.text;

// One of the strings whose keys begin `page.`.
export const wording = (key, fields = {}) => site.text[key].replace(/\{(\w+)\}/g, (all, name) => fields[name] ?? all);
