// Input waits here, oldest first, until the game's next frame takes it.

const queued = [];

export function report(kind, time, ...values) {
  queued.push([kind, time, ...values]);
}

export function takeReports() {
  return queued.length ? JSON.stringify(queued.splice(0)) : "";
}
