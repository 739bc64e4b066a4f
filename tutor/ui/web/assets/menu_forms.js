// @ts-check
// What the menus ask for. A form only puts a link together, and the engine judges that.

import { element } from "./elements.js";
import { notify } from "./notices.js";
import { say } from "./wording.js";

/** @import { Send } from "./protocol.js" */

/** @type {(title: string, ...fields: HTMLElement[]) => HTMLElement} */
const linkForm = (title, ...fields) => {
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const given = [...new FormData(/** @type {HTMLFormElement} */ (event.target))];
    location.hash = String(new URLSearchParams(given.map(([name, value]) => [name, String(value)])));
  };
  const form = element("form", { onsubmit }, fields, element("button", { class: "primary" }, say("begin")));
  return element("details", {}, element("summary", {}, say(title)), form);
};

/** @type {(name: string, attributes: object) => HTMLElement} */
const field = (name, attributes) =>
  element("label", {}, say(`field-${name}`), element("input", { name, autocomplete: "off", ...attributes }));

/** @type {(name: string, options: string[][]) => HTMLElement} */
const choice = (name, options) => {
  const drawn = options.map(([value, label = value]) => element("option", { value }, label));
  return element("label", {}, say(`field-${name}`), element("select", { name }, drawn));
};

/** @param {string[][]} open the option of not saying */
const ruleChoices = (...open) => [
  choice("draw", [...open, ["1"], ["3"]]),
  choice("passes", [...open, ["unlimited", say("unlimited")], ["1"], ["2"], ["3"]]),
];

export const dealForm = () =>
  linkForm("choose-deal", field("deal", { placeholder: say("random") }), ...ruleChoices());

export const tableForm = () => linkForm("paste-table", field("table", { required: "", spellcheck: false }));

/** @param {Record<string, string>} topics */
export function practiceForm(topics) {
  const any = ["", say("any")];
  return linkForm(
    "choose-puzzles",
    choice("practice", [any, ...Object.entries(topics)]),
    ...ruleChoices(any),
  );
}

/**
 * @param {Send} send
 * @param {number} megabytes the most that a record may have
 */
export function recordButtons(send, megabytes) {
  const picker = /** @type {HTMLInputElement} */ (
    element("input", { type: "file", accept: ".json", hidden: "" })
  );
  picker.onchange = async () => {
    for (const file of picker.files ?? []) {
      if (file.size > megabytes * 1e6) notify(say("too-large", { n: megabytes }));
      else {
        if (file.size > 1e6) notify(say("loading-record"));
        send({ do: "load-record", text: await file.text() });
      }
    }
    picker.value = "";
  };
  return element(
    "p",
    { class: "carrying" },
    element("button", { onclick: () => send({ do: "download-record" }) }, say("download-record")),
    element("button", { onclick: () => picker.click() }, say("load-record")),
    picker,
  );
}
