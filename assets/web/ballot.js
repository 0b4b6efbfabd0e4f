"use strict";
const all = (selector, within = document) => [...within.querySelectorAll(selector)];

// A form's answer as the trainer reads it, or what is still lacking.
function ballotOf(form) {
  const replies = [];
  for (const [index, part] of all("[data-part]", form).entries()) {
    const inputs = all(`[name=p${index}]`, form);
    const typed = inputs[0].type === "text";
    const values = typed
      ? inputs.map((input) => String(Number(input.value.replace(/[, ]/g, ""))))
      : inputs.filter((input) => input.checked).map((input) => input.value);
    const needed = Number(part.dataset.needed);
    if (typed ? inputs.every((input) => !input.value.trim()) : !values.length) {
      return { lacking: `${part.dataset.part}: ${typed ? "type an amount" : "choose"} first.` };
    }
    if (needed && values.length !== needed) return { lacking: `Choose exactly ${needed}.` };
    replies.push(values.join("."));
  }
  return { replies };
}

// "None" cannot go with any other choice, and nor can a seat, unless a tie has been declared for its half.
document.addEventListener("change", ({ target }) => {
  if (target.dataset.tie && !target.checked) {
    const tied = all(`[name=${target.dataset.tie}]:checked`, target.form);
    if (tied.length > 1) tied.forEach((seat) => (seat.checked = false));
  }
  if (target.type !== "checkbox" || !target.checked || !target.name) return;
  const isAlone = target.form.querySelector(`[data-tie=${target.name}]:not(:checked)`);
  for (const other of all(`[name=${target.name}]`, target.form)) {
    if (other !== target && (isAlone || [other.value, target.value].includes("none"))) other.checked = false;
  }
});

// Enter goes on to the next seat's amount, so that it never sends half of a payout.
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches(".amount input")) return;
  const amounts = all(".amount input", event.target.form);
  const next = amounts[amounts.indexOf(event.target) + 1];
  if (!next) return;
  event.preventDefault();
  next.focus();
});
