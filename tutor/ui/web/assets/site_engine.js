// @ts-check
// The engine of a static site: previews at first, and then Python in a worker.

import { Previews } from "./previews.js";
import { Searcher } from "./searcher.js";

/** @import { Listener, Preferences, PageRequest, Site } from "./protocol.js" */

export class SiteEngine {
  #loaded = false;
  #inCharge = false;
  /** @type {Searcher | undefined} */
  #searcher;

  /**
   * @param {Site} site
   * @param {Listener} listener
   */
  constructor(site, listener) {
    this.site = site;
    this.listener = listener;
    this.previews = new Previews(site, listener);
    this.worker = this.#newWorker("visit");
    this.worker.onerror = () => this.previews.giveUp();
    this.worker.onmessage = ({ data }) => this.#hear(data);
    // A newer export has replaced the offline copy, so the page starts again with it at the same place.
    if (navigator.serviceWorker?.controller)
      navigator.serviceWorker.oncontrollerchange = () => location.reload();
  }

  /** @param {PageRequest & Preferences} request */
  async send(request) {
    this.#inCharge ||= this.#loaded && request.do === "open";
    if (this.#inCharge) return this.worker.postMessage({ request: JSON.stringify(request) });
    await this.previews.answer(request);
    this.#takeOver();
  }

  /** @param {"visit" | "searches"} role */
  #newWorker(role) {
    const { runtime, packed, course } = this.site;
    const worker = new Worker("worker.js", { type: "module" });
    worker.postMessage({ role, runtime, packed, course });
    return worker;
  }

  /** @param {{fetched?: true, loaded?: true, failed?: true, trouble?: string, screen?: string}} message */
  #hear({ fetched, loaded, failed, trouble, screen }) {
    if (failed) this.previews.giveUp();
    if (trouble) this.listener.trouble(trouble);
    if (fetched) this.#useTheCache();
    if (loaded) this.#begin();
    if (!screen) return;
    const { job, search, ...shown } = JSON.parse(screen);
    this.#searcher?.want(job, search);
    this.listener.show(shown);
  }

  // The second worker and the offline copy come only now, so that they find their files in the cache.
  #useTheCache() {
    const done = (/** @type {number} */ job, /** @type {string} */ result) =>
      this.worker.postMessage({ job, result });
    this.#searcher = new Searcher(() => this.#newWorker("searches"), done, this.listener);
    navigator.serviceWorker?.register("offline.js").catch(() => {});
  }

  #begin() {
    this.#loaded = true;
    this.#takeOver();
  }

  // No link leads into a variation, so a reader who is in one stays with the previews until they leave it.
  #takeOver() {
    if (this.#loaded && !this.#inCharge && !this.previews.aside) this.listener.ready();
  }
}
