// The form: takes a transcript, sends it, and hands the answer to the view.
import { headline, showProblem, showResult } from "./view.js";

const [form, transcript, policy, key, file, result, status] = [
  "form", "transcript", "policy", "key", "file", "result", "status",
].map((id) => document.getElementById(id));
const placeholder = transcript.placeholder;

// A file is sent as it is, so that the service meets its encoding and compression, and a long one is quick.
let chosenFile = null;
let latest = null;

function useFile(chosen) {
  chosenFile = chosen;
  transcript.placeholder = chosen ? `Using the file ${chosen.name}. Type or paste here to replace it.` : placeholder;
  if (chosen) {
    transcript.value = "";
    grade();
  }
}

function askForKey() {
  document.getElementById("key-field").hidden = false;
}

async function send(pick, signal) {
  const query = new URLSearchParams({ conversation: true, store: false, pick });
  if (policy.value.trim()) query.set("policy", policy.value.trim());
  const headers = { "Content-Type": "application/octet-stream" };
  // A header can't carry other characters, and no key has them.
  if (key.value.trim()) headers.Authorization = `Bearer ${key.value.trim().replace(/[^!-~]/g, "?")}`;
  const body = chosenFile ?? transcript.value;
  const response = await fetch(`v1/grade?${query}`, { method: "POST", headers, body, signal });
  const foreign = { place: "service", cause: `answered ${response.status} ${response.statusText}` };
  return response.json().catch(() => ({ error: foreign }));
}

async function grade(pick = 0, count = 1) {
  latest?.abort();
  const { signal } = (latest = new AbortController());
  if (!chosenFile && !transcript.value.trim()) {
    return refuse("Paste a transcript, choose a file or pick an example.", transcript);
  }
  result.setAttribute("aria-busy", "true");
  status.textContent = "Grading…";
  const away = { error: { place: "service", cause: "can’t be reached, or the file can’t be read" } };
  const answer = await send(pick, signal).catch(() => away);
  if (signal.aborted) return;
  const turning = { pick, count: answer.conversations ?? count, turnTo: grade };
  const { error } = answer;
  if (error?.code === "no_key" || error?.code === "bad_key") {
    askForKey();
    refuse(error.code === "no_key" ? "This service needs an API key." : "That key is unknown or revoked.", key);
  } else if (error) {
    refuse(`${error.place.replace(/^body:/, "line ").replace(/^body/, "transcript")}: ${error.cause}`, result, turning);
  } else {
    showResult(result, answer, turning);
    finish(headline(answer.verdicts.asks_before_acting), result);
  }
}

function refuse(words, focus, turning) {
  showProblem(result, words, turning);
  finish(words, focus);
}

function finish(words, focus) {
  result.removeAttribute("aria-busy");
  status.textContent = words;
  focus.focus({ preventScroll: focus === result });
  if (focus === result && result.offsetTop > form.offsetTop + 100) result.scrollIntoView();
}

function offer(example) {
  const button = document.createElement("button");
  button.type = "button";
  button.textContent = example.title;
  button.addEventListener("click", () => {
    useFile(null);
    const lines = example.transcript.messages.map((message) => `  ${JSON.stringify(message)}`);
    transcript.value = `{"messages": [\n${lines.join(",\n")}\n]}`;
    grade();
  });
  return button;
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  grade();
});
form.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    grade();
  }
});
transcript.addEventListener("input", () => useFile(null));
document.getElementById("choose").addEventListener("click", () => file.click());
file.addEventListener("change", () => {
  if (file.files.length) useFile(file.files[0]);
  file.value = "";
});
for (const type of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(type, (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    transcript.classList.toggle("target", type === "dragover");
    if (type === "drop") useFile(event.dataTransfer.files[0]);
  });
}

const read = async (path) => (await fetch(path)).json();
read("readyz").then((ready) => ready.needs_key && askForKey(), () => {});
read("static/examples.json").then((examples) => document.getElementById("examples").append(...examples.map(offer)));
