// @ts-check
// What a site's page knows of the record while its engine is not there.

import { prefer, preference } from "./preferences.js";

const SITE = new URL(".", location.href).pathname;

/** A list of lessons' keys that lasts from visit to visit. */
export class Lessons {
  /** @param {string} name */
  constructor(name) {
    this.name = `${name} ${SITE}`;
  }

  get keys() {
    return preference(this.name).split("\n").filter(Boolean);
  }

  set keys(keys) {
    prefer(this.name, [...new Set(keys)].join("\n"));
  }
}

/** The ticks that the engine last reported. */
export const done = new Lessons("done");
/** The lessons that were read to their end in a preview, until the engine has ticked them. */
export const read = new Lessons("read");
