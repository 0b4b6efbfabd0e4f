const main = document.querySelector("main");
const banner = document.getElementById("link");
const notice = document.getElementById("notice");
const room = location.pathname;
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
let seen = "";
let listening;
let isSending = false;
// For each form, what it has to send and the room has not yet answered.
const unsent = new Map();
// A voting form has data-counted once the room holds a vote from it, and data-edited while it shows an unsent choice.

async function ask(address, patience, options = {}, control = new AbortController()) {
  const timer = setTimeout(() => control.abort(), patience);
  try {
    return await fetch(room + address, { ...options, signal: control.signal });
  } finally {
    clearTimeout(timer);
  }
}

// Sleeps for so long, or until the phone is woken.
function rest(milliseconds) {
  const woken = new Promise((resolve) => listening.signal.addEventListener("abort", resolve));
  return Promise.race([sleep(milliseconds), woken]);
}

// Waits for news, for ever. Whatever goes wrong, it asks again.
async function listen() {
  for (;;) {
    listening = new AbortController();
    const began = performance.now();
    try {
      const response = await ask(`/now?seen=${banner.hidden ? seen : ""}`, 25000, {}, listening);
      if (response.status === 403) return location.reload();
      const { view, html } = await response.json();
      if (!response.ok) throw new Error(response.statusText);
      const wasAnswering = banner.hidden;
      banner.hidden = true;
      if (view !== seen) {
        show(view, html);
      } else if (wasAnswering && !listening.woken) {
        // The room keeps no place for somebody who has yet to join, nor for a second tab.
        await rest((view === "join" ? 10000 : 1000) - (performance.now() - began));
      }
    } catch {
      if (listening.woken) continue;
      banner.hidden = seen === "end";
      await sleep(1000);
    }
  }
}

function show(view, html) {
  const old = main.querySelector("form[data-vote]");
  if (old && "edited" in old.dataset) warn(old, "The vote closed before you had sent your choice.");
  main.innerHTML = html;
  if (view === "join" && seen) {
    tell(main.querySelector("form"), "The leader has removed you, or your name has gone to another phone.", true);
  }
  seen = view;
  scrollTo(0, 0);
  main.querySelector("h1, h2").focus({ preventScroll: true });
}

// A phone that was locked may hold a connection that has died without a word.
function wake() {
  if (document.hidden) return;
  listening.woken = true;
  listening.abort();
}

function tell(form, words, isFault) {
  const status = form.querySelector("[role=status]");
  status.textContent = words;
  status.className = isFault ? "wrong" : "right";
}

// A notice stays, whatever the wall goes on to, until it is dismissed.
function announce(words) {
  notice.querySelector("p").textContent = words;
  notice.hidden = false;
}

function warn(form, words) {
  const standing = "counted" in form.dataset ? " Your earlier vote stands." : "";
  announce(`Question ${form.dataset.number}: ${words}${standing}`);
}

// Sends one at a time, again and again until the room has answered.
async function sendAll() {
  isSending = true;
  while (unsent.size) {
    const [[form, fields]] = unsent;
    try {
      await send(form, fields);
    } catch {
      tell(form, "Not sent yet. Trying again…", true);
      await sleep(700);
    }
  }
  isSending = false;
}

async function send(form, fields) {
  const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(fields) };
  const response = await ask(`/${form.dataset.to}`, 5000, options);
  const { words } = await response.json();
  if (response.ok) form.dataset.counted = "";
  if (unsent.get(form) !== fields) return;
  if ([429, 503].includes(response.status)) {
    tell(form, words, true);
    return sleep(2000);
  }
  unsent.delete(form);
  if (!form.dataset.vote) {
    tell(form, words, !response.ok);
    if (response.ok) wake();
    else if (!form.isConnected) announce(words);
  } else if (!response.ok) {
    tell(form, "Not counted.", true);
    warn(form, words);
  } else if (!("edited" in form.dataset)) {
    tell(form, words, false);
  }
}

function submit(form) {
  const { replies, lacking } = ballotOf(form);
  if (lacking) return tell(form, "counted" in form.dataset ? `${lacking} Until then your earlier vote stands.` : lacking, true);
  const ballot = { vote: form.dataset.vote, ballot: replies.join("|") };
  unsent.set(form, form.dataset.vote ? ballot : Object.fromEntries(new FormData(form)));
  delete form.dataset.edited;
  tell(form, "Sending…", false);
  if (!isSending) sendAll();
}

// Once a vote has been given, a tap changes it. An amount is sent only when its typist says that it is whole.
function changed({ target, type }) {
  const form = target.form;
  const isTyped = target.type === "text";
  const isOnlyTheTieBox = target.dataset.tie && (target.checked || form.querySelector(`[name=${target.dataset.tie}]:checked`));
  if (!form.dataset.vote || isOnlyTheTieBox || type !== (isTyped ? "input" : "change")) return;
  form.dataset.edited = "";
  if (!isTyped && ("counted" in form.dataset || unsent.has(form))) {
    submit(form);
  } else {
    tell(form, "Not sent yet. Press Vote to send this.", true);
  }
}

main.addEventListener("submit", (event) => {
  event.preventDefault();
  submit(event.target);
});
// These come after the listener in ballot.js, which unticks whatever cannot go with a new choice.
document.addEventListener("input", changed);
document.addEventListener("change", changed);
notice.querySelector("button").addEventListener("click", () => (notice.hidden = true));
document.addEventListener("visibilitychange", wake);
addEventListener("online", wake);
listen();
