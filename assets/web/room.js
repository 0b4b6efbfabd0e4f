const main = document.querySelector("main");
const banner = document.getElementById("link");
const room = location.pathname;
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
let seen = "";
let listening;
let unsent = null;
let sending = false;

async function ask(address, patience, options = {}, control = new AbortController()) {
  const timer = setTimeout(() => control.abort(), patience);
  try {
    return await fetch(room + address, { ...options, signal: control.signal });
  } finally {
    clearTimeout(timer);
  }
}

// Waits for news, for ever. Whatever goes wrong, it asks again.
async function listen() {
  for (;;) {
    listening = new AbortController();
    try {
      const response = await ask(`/now?seen=${banner.hidden ? seen : ""}`, 25000, {}, listening);
      if (response.status === 403) return location.reload();
      const { view, html } = await response.json();
      if (!response.ok) throw new Error(response.statusText);
      banner.hidden = true;
      if (view !== seen) {
        main.innerHTML = html;
        if (view === "join" && seen) tell(main.querySelector("form"), "The leader has removed you, or freed your name.", true);
        seen = view;
        scrollTo(0, 0);
        main.querySelector("h1, h2").focus({ preventScroll: true });
      }
    } catch {
      if (listening.woken) continue;
      banner.hidden = seen === "end";
      await sleep(1000);
    }
  }
}

// A phone that was locked may hold a connection that has died without a word.
function wake() {
  if (document.hidden) return;
  listening.woken = true;
  listening.abort();
}

function tell(form, words, isFault) {
  if (!form.isConnected) {
    if (isFault) main.prepend(Object.assign(document.createElement("p"), { className: "banner", role: "alert", textContent: words }));
    return;
  }
  const status = form.querySelector("[role=status]");
  status.textContent = words;
  status.className = isFault ? "wrong" : "right";
}

// One at a time and the latest last, again and again until the room has answered.
async function send() {
  sending = true;
  while (unsent) {
    const { form, fields } = unsent;
    try {
      const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(fields) };
      const response = await ask(`/${form.dataset.to}`, 5000, options);
      if (response.status === 429) throw new Error(response.statusText);
      const { words } = await response.json();
      if (unsent.fields !== fields) continue;
      if (response.status === 503) {
        if (form.isConnected) tell(form, words, true);
        await sleep(2000);
        continue;
      }
      unsent = null;
      tell(form, words, !response.ok);
    } catch {
      if (form.isConnected) tell(form, "Not sent yet. Trying again…", true);
      await sleep(700);
    }
  }
  sending = false;
}

main.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = event.target;
  const { replies, lacking } = ballotOf(form);
  if (lacking) return tell(form, lacking, true);
  const fields = form.dataset.vote ? { vote: form.dataset.vote, ballot: replies.join("|") } : Object.fromEntries(new FormData(form));
  unsent = { form, fields };
  tell(form, "Sending…", false);
  if (!sending) send();
});
main.addEventListener("input", ({ target }) => {
  if (target.form.dataset.vote) tell(target.form, "Press Vote to send this.", true);
});
document.addEventListener("visibilitychange", wake);
addEventListener("online", wake);
listen();
