// Old syntax on purpose: this has to run in the browsers that it turns away.
(function () {
  // One function with a vector local and a `try` block: valid only where WebAssembly has SIMD and exceptions.
  var HEADER = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0];
  var CODE = [10, 10, 1, 8, 1, 1, 123, 6, 64, 25, 11, 11];
  var modern =
    window.WebAssembly &&
    window.DecompressionStream &&
    window.HTMLDialogElement &&
    window.PointerEvent &&
    WebAssembly.validate(new Uint8Array(HEADER.concat(CODE)));
  if (modern) return;
  document.documentElement.setAttribute("data-scene", "error");
  document.getElementById("too-old").removeAttribute("hidden");
})();
