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

/** @type {(name: string, options: string[][], chosen?: string) => HTMLElement} */
const choice = (name, options, chosen) => {
  const drawn = options.map(([value, label = value]) =>
    element("option", { value, selected: value === chosen ? "" : undefined }, label),
  );
  return element("label", {}, say(`field-${name}`), element("select", { name }, drawn));
};

/** @type {(name: string, values: string[], chosen?: string) => HTMLElement} The empty value is "open". */
const wordedChoice = (name, values, chosen) =>
  choice(
    name,
    values.map((value) => [value, say(`${name}-${value || "open"}`)]),
    chosen,
  );

/**
 * @param {Record<string, string>} chosen
 * @param {string[][]} open the option of not saying
 */
const ruleChoices = (chosen, ...open) => {
  const passes = [...new Set(["unlimited", "1", "2", "3", chosen.passes ?? "1"])];
  return [
    choice("draw", [...open, ["1"], ["3"]], chosen.draw),
    choice("passes", [...open, ...passes.map((n) => [n, n === "unlimited" ? say(n) : n])], chosen.passes),
    wordedChoice("take_back", ["true", "false"], chosen.take_back),
    wordedChoice("whole_runs", ["false", "true"], chosen.whole_runs),
  ];
};

/** @param {Record<string, string>} chosen the player's preferences */
export const dealForm = (chosen) =>
  linkForm(
    "choose-deal",
    field("deal", { placeholder: say("random") }),
    wordedChoice("difficulty", ["", "easy", "medium", "hard"], chosen.difficulty),
    ...ruleChoices(chosen),
    wordedChoice("score", ["", "standard", "vegas", "none"], chosen.score),
    element("input", { type: "hidden", name: "remember" }),
  );

export const tableForm = () => linkForm("paste-table", field("table", { required: "", spellcheck: false }));

/** @param {Record<string, string>} topics */
export function practiceForm(topics) {
  const any = ["", say("any")];
  return linkForm(
    "choose-puzzles",
    choice("practice", [any, ...Object.entries(topics)]),
    ...ruleChoices({}, any),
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
