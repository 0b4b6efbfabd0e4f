const { set, alphabet } = document.querySelector("main").dataset;
const sections = all("section.exercise");
const result = document.getElementById("result");
const nameField = result.querySelector("input");
const line = result.querySelector("textarea");
const copy = document.getElementById("copy");
const HELPED = "helped";
const marks = [];
let kept = { name: "", replies: {} };

// Some viewers keep nothing. The page then works until it is closed.
function store(action) {
  try {
    action(localStorage);
  } catch {}
}

function keep() {
  store((storage) => storage.setItem(`lowball-${set}`, JSON.stringify(kept)));
  showResult();
}

function mark(index, replies) {
  const section = sections[index];
  const shown = section.querySelector(".verdict");
  const heading = shown.appendChild(document.createElement("h3"));
  section.querySelector("fieldset").disabled = true;
  section.querySelector("button").hidden = true;
  section.querySelector("[role=status]").textContent = "";
  kept.replies[index] = replies;
  if (replies === HELPED) {
    heading.textContent = "Looked up, and so not marked.";
    marks[index] = { right: false, code: alphabet[0].repeat(all("[data-part]", section).length) };
    return;
  }
  const lessons = replies.map((reply, part) => {
    for (const [place, input] of all(`[name=p${part}]`, section).entries()) {
      if (input.type === "text") input.value = reply.split(".")[place];
      else input.checked = reply.split(".").includes(input.value);
    }
    return section.querySelector(`[data-reply="${part}:${reply}"]`) || section.querySelector(`[data-reply="${part}:?"]`);
  });
  const right = lessons.every((lesson) => "right" in lesson.dataset);
  heading.textContent = `${right ? "Right" : "Not quite"}. ${shown.dataset.ruling}`;
  heading.className = right ? "right" : "wrong";
  shown.append(...lessons.map((lesson) => lesson.content.cloneNode(true)), ...all("details .note", section));
  section.querySelector("summary").textContent = "The whole working";
  marks[index] = { right, code: lessons.map((lesson) => lesson.dataset.character).join("") };
}

// The same two characters as end a quiz code.
function checked(code) {
  const value = [...code].reduceRight((sum, character) => (sum * 32 + alphabet.indexOf(character)) % 1021, 0);
  const check = (value + code.length) % 1021;
  return code + alphabet[Math.floor(check / 32)] + alphabet[check % 32];
}

function showResult() {
  const left = [...sections.keys()].filter((index) => !marks[index]).map((index) => index + 1);
  const score = `${marks.filter((each) => each.right).length} of ${sections.length}`;
  const name = kept.name.trim();
  result.querySelector("h2").textContent = left.length ? `Still to answer: ${left.join(", ")}` : `You got ${score}.`;
  result.querySelector("[role=status]").textContent = left.length || name ? "" : "Type your name to get your result line.";
  line.parentElement.hidden = copy.hidden = left.length > 0 || !name;
  line.value = `Lowball: ${name} got ${score} [${checked(set + marks.map((each) => each.code).join(""))}]`;
}

for (const [index, section] of sections.entries()) {
  section.addEventListener("submit", (event) => {
    event.preventDefault();
    const { replies, lacking } = ballotOf(event.target);
    if (lacking) {
      section.querySelector("[role=status]").textContent = lacking;
      return;
    }
    if (marks[index]) return;
    mark(index, replies);
    keep();
    section.querySelector(".verdict").focus();
  });
  section.querySelector("details").addEventListener("toggle", ({ target }) => {
    if (!target.open || marks[index]) return;
    mark(index, HELPED);
    keep();
  });
}
nameField.addEventListener("input", () => {
  kept.name = nameField.value;
  keep();
});
copy.addEventListener("click", () => {
  line.select();
  const words = document.execCommand("copy") ? "Copied." : "The line is selected: copy it from there.";
  result.querySelector("[role=status]").textContent = words;
});
document.getElementById("again").addEventListener("click", () => {
  if (!confirm("Clear your answers, and start again?")) return;
  store((storage) => storage.removeItem(`lowball-${set}`));
  all("form").forEach((form) => form.reset());
  location.reload();
});
store((storage) => (kept = JSON.parse(storage.getItem(`lowball-${set}`)) || kept));
for (const [index, replies] of Object.entries(kept.replies)) mark(index, replies);
nameField.value = kept.name;
showResult();
document.body.className = "live";
