// @ts-check
// A newer export waits in offline.js until the pupil goes from one screen to another.

export class Updates {
  #replaced = false; // the copy that this page came from
  #between = false;

  constructor() {
    const workers = navigator.serviceWorker;
    if (!workers?.controller) return;
    workers.oncontrollerchange = () => {
      this.#replaced = true;
      if (this.#between) location.reload();
    };
    addEventListener("hashchange", () => this.#change());
    this.#change();
  }

  keepCopy() {
    navigator.serviceWorker?.register("offline.js").catch(() => {});
  }

  async #change() {
    if (this.#replaced) return location.reload();
    const newer = (await navigator.serviceWorker.getRegistration())?.waiting;
    this.#between = Boolean(newer);
    newer?.postMessage("take over");
  }
}
