// Questions for the game between frames. It answers by calling back, as pygbag drops return values.

let askGame = null;
let lastAnswer = "null";

export function attach(callback) {
  askGame = callback;
}

export function answer(json) {
  lastAnswer = json;
}

export function ask(question, argument = "") {
  lastAnswer = "null";
  askGame?.(question, argument);
  return JSON.parse(lastAnswer);
}
