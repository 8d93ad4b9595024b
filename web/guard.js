// Old syntax on purpose: this has to run in the browsers that it turns away.
(function () {
  // A module with one `try` block, which compiles only where WebAssembly has exceptions.
  var TRY_BLOCK = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 8, 1, 6, 0, 6, 64, 25, 11, 11];
  var modern =
    window.WebAssembly &&
    window.DecompressionStream &&
    window.HTMLDialogElement &&
    window.PointerEvent &&
    WebAssembly.validate(new Uint8Array(TRY_BLOCK));
  if (modern) return;
  document.documentElement.setAttribute("data-scene", "error");
  document.getElementById("too-old").removeAttribute("hidden");
})();
