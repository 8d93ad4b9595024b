// Puts the page in the player's language before it is first painted. It runs twice: in the head, and after the markup.
// Old syntax on purpose, since a browser that is too old must be told so in its own language.
function chooseLanguage() {
  var site = JSON.parse(document.getElementById("site-settings").textContent);

  function chosen() {
    try {
      return JSON.parse(localStorage.getItem(site.id + "." + site.profile)).settings.language || "";
    } catch (error) {
      return "";
    }
  }

  // As `best_language` in game/content/languages.py.
  function best(wanted, offered) {
    for (var i = 0; i < wanted.length; i++) {
      var tag = wanted[i].toLowerCase();
      var language = tag.split("-")[0];
      if (language === "zh") tag = /-(hant|tw|hk|mo)\b/.test(tag) && !/-hans/.test(tag) ? "zh-hant" : "zh-hans";
      var kin = offered.filter(function (each) { return each.split("-")[0] === language; });
      var same = kin.filter(function (each) { return each.toLowerCase() === tag; });
      if (kin.length) return same[0] || kin[0];
    }
    return "en";
  }

  var wanted = [chosen()].concat(navigator.languages || navigator.language || []);
  var tag = best(wanted, ["en"].concat(Object.keys(site.languages)));
  var words = site.languages[tag];
  document.documentElement.lang = tag;
  if (!words) return;
  document.title = words.name;
  if (!document.body) return;
  document.getElementById("too-old").textContent = words.text.too_old.split("{name}").join(words.name);
  document.getElementById("progress").setAttribute("aria-label", words.text.loading);
  document.getElementById("canvas").setAttribute("aria-label", words.name);
  var logo = document.getElementById("logo");
  logo.setAttribute("aria-label", words.name);
  logo.firstChild.textContent = words.name;
  if (words.name !== site.name) logo.className = "subtitled";
}
