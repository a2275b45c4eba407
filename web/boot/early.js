// What the title screen needs before Python: the last choices, the language, and Play.
import { build } from "./files.js";
import { wear } from "./skin.js";

const RIGHT_TO_LEFT = ["ar", "ur"];
const { body, documentElement: root } = document;
const settings = stored("ludo.settings");
const parameters = new Map(
  [...new URLSearchParams(location.search.toLowerCase())].map(([key, value]) => [key, value.trim()]),
);

export const language =
  [parameters.get("lang"), settings.language, ...navigator.languages]
    .map((tag) => String(tag).toLowerCase().split(/[-_]/)[0])
    .find((tag) => Object.keys(build.texts).includes(tag)) ?? "en";

export function translate(message, values = {}) {
  const text = build.texts[language][build.texts.en.indexOf(message)] || message;
  return text.replace(/\{(\w+)\}/g, (placeholder, name) => values[name] ?? placeholder);
}

export function applyLanguageAndTheme() {
  root.lang = language;
  root.dir = RIGHT_TO_LEFT.includes(language) ? "rtl" : "ltr";
  root.dataset.theme = ["light", "dark"].includes(settings.theme) ? settings.theme : "auto";
}

/** Opens the title screen, and notes a press of Play in `host` until `signal` says Python has it. */
export function openTitle(host, signal) {
  for (const element of document.querySelectorAll("#setup [data-t], #load-error [data-t]")) {
    element.dataset.t ||= element.textContent.trim().replace(/\s+/g, " ");
    if (language !== "en") element.textContent = translate(element.dataset.t);
  }
  wear(settings.skin).catch(() => {}); // Python tries again, and says so if that fails.
  body.toggleAttribute("data-saved", stored("ludo.game").over === false);
  body.toggleAttribute("data-autoplay", parameters.get("play") === "1");

  const form = document.getElementById("setup-form");
  for (const name of ["rules", "level"]) {
    const radios = [...form.querySelectorAll(`input[name=${name}]`)];
    for (const value of [settings[name], parameters.get(name)]) {
      const radio = radios.find((candidate) => candidate.value === value);
      if (radio) radio.checked = true;
    }
  }
  const notePress = (event) => {
    event.preventDefault();
    body.dataset.pressed = host.pressed = event.submitter?.value || "play";
  };
  form.addEventListener("submit", notePress, { signal });
  keepOpen(document.getElementById("setup"), signal);
}

/** Shows a dialog that Escape can't dismiss: until Python is there, nothing behind it works. */
export function keepOpen(dialog, signal) {
  const open = () => dialog.open || dialog.showModal();
  dialog.addEventListener("cancel", (event) => event.preventDefault(), { signal });
  dialog.addEventListener("close", open, { signal });
  open();
}

function stored(key) {
  try {
    return JSON.parse(localStorage.getItem(key)) ?? {};
  } catch {
    return {}; // Storage is denied or damaged. Python explains that later.
  }
}
