"use strict";
// The page marks itself with no script. This adds saving, a name and the Copy button.
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const one = (selector, within = document) => within.querySelector(selector);
const { set, alphabet } = one("main").dataset;
const sections = all(".exercise");
const sheetList = one("#sheets select");
const nameField = one("#result input");
const said = one("#result [role=status]");

// A sheet is one person's answers. Each answer has a key of its own, so that no tab writes over another's.
const PREFIX = `lowball/${set}/`;
const saved = new Map();
let sheet = "1";

function load() {
  try {
    for (const [key, value] of Object.entries(localStorage)) {
      if (key.startsWith(PREFIX)) saved.set(key.slice(PREFIX.length), value);
    }
  } catch {
    one("#unsaved").hidden = false;
  }
}

function save(key, value) {
  saved.set(key, value);
  try {
    localStorage.setItem(PREFIX + key, value);
  } catch {
    one("#unsaved").hidden = false;
    said.textContent = "Your answers could not be saved, so copy your line before you close this page.";
  }
}

const sheets = () => [...saved.keys()].filter((key) => key.endsWith("/name")).map((key) => parseInt(key));
const nameOn = (number) => (saved.get(`${number}/name`) || "").trim();
const isChecked = (section) => one(".done", section).checked;
const tickOf = (input) => `${input.name}=${input.value}`;

function showAnswers() {
  for (const section of sections) {
    const ticks = saved.get(`${sheet}/${section.id}`)?.split(" ");
    if (ticks) all("input", section).forEach((input) => (input.checked = ticks.includes(tickOf(input))));
  }
  nameField.value = saved.get(`${sheet}/name`) || "";
  showSheets();
  showLine();
}

function showSheets() {
  const numbers = sheets().sort((first, second) => first - second);
  const title = (number) => (nameOn(number) ? `Sheet ${number}: ${nameOn(number)}` : `Sheet ${number}`);
  sheetList.replaceChildren(...numbers.map((number) => new Option(title(number), number)));
  sheetList.value = sheet;
}

function openSheet(number) {
  sheet = String(number);
  said.textContent = "";
  save("last", sheet);
  if (!saved.has(`${sheet}/name`)) save(`${sheet}/name`, "");
  all(".exercise input").forEach((input) => (input.checked = false));
  showAnswers();
  if (sections.some(isChecked)) (sections.find((section) => !isChecked(section)) || one("#result")).scrollIntoView();
  else scrollTo(0, 0);
}

// The same two characters as end a quiz code.
function withCheck(code) {
  const value = [...code].reduceRight((sum, character) => (sum * 32 + alphabet.indexOf(character)) % 1021, 0);
  const check = (value + code.length) % 1021;
  return code + alphabet[Math.floor(check / 32)] + alphabet[check % 32];
}

function showLine() {
  const isNamed = Boolean(nameOn(sheet)) && sections.every(isChecked);
  one("#line").hidden = false;
  one("#named").hidden = !isNamed;
  if (!isNamed) return;
  const score = all(".point").filter((point) => point.offsetParent).length;
  const code = withCheck(set + one("#code").innerText);
  one("#named").textContent = `Lowball: ${nameOn(sheet)} got ${score} of ${sections.length} [${code}]`;
  one("#line").hidden = true;
}

for (const section of sections) {
  one(".done", section).addEventListener("change", () => {
    load();
    const key = `${sheet}/${section.id}`;
    if (!saved.has(key)) save(key, all(":checked", section).map(tickOf).join(" "));
    showAnswers();
    one(".verdict", section).focus();
  });
}
nameField.addEventListener("input", () => {
  save(`${sheet}/name`, nameField.value);
  showSheets();
  showLine();
});
one("#copy").addEventListener("click", () => {
  getSelection().selectAllChildren(one(".line:not([hidden])"));
  said.textContent = document.execCommand("copy") ? "Copied." : "The line is selected: copy it from there.";
});
sheetList.addEventListener("change", () => openSheet(sheetList.value));
one("#sheets button").addEventListener("click", () => {
  load();
  const isBlank = (number) => !nameOn(number) && ![...saved.keys()].some((key) => key.startsWith(`${number}/q`));
  openSheet(sheets().find(isBlank) || Math.max(...sheets()) + 1);
});
addEventListener("storage", () => {
  load();
  showAnswers();
});

for (const added of [one("#sheets"), one("#copy"), nameField.parentElement]) added.hidden = false;
one("#unsaved").hidden = true;
one("#how").textContent = "Copy this line, and paste it into your group's chat.";
history.scrollRestoration = "manual";
load();
openSheet(saved.get("last") || sheet);
