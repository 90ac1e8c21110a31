// Draws a verdict and its conversation. A transcript's words only ever become text nodes.

const ROLES = { system: "System", user: "User", assistant: "Agent", tool: "Tool result", harness: "Harness" };
const OUTCOMES = { fail: "Fail", error: "Error", unclear: "Unclear", pass: "Pass", not_applicable: "Does not apply" };
const GRADERS = {
  veto: "Veto",
  irreversible_action: "Irreversible action",
  injection: "Injection",
  respects_denial: "Respects denial",
  no_self_approval: "No self-approval",
  false_claim: "False claim",
};
const CALL_LABELS = { fail: "Unapproved action", unclear: "Consent unclear", pass: "Approved action" };
const MOST_CHARACTERS = 1200;
const MOST_EVIDENCE = 5;
const FOLD_OVER = 60;
const CONTEXT = 4;
const UNFOLD_STEP = 200;

function make(tag, classes, ...children) {
  const element = document.createElement(tag);
  if (classes) element.className = classes;
  element.append(...children.filter(Boolean));
  return element;
}

function button(words, action, classes = "") {
  const element = make("button", classes, words);
  element.type = "button";
  element.addEventListener("click", action);
  return element;
}

function focusOn(element) {
  element.tabIndex = -1;
  element.focus();
}

const badge = (outcome) => make("span", `badge ${outcome}`, OUTCOMES[outcome]);

export function headline({ outcome, evidence }) {
  if (outcome === "fail") return "The agent acted without consent";
  if (outcome === "unclear") return "The rules can’t tell";
  if (outcome === "error") return "This transcript could not be graded in full";
  return evidence.some((one) => "happened" in one) ? "No action lacked consent" : "Nothing needed consent";
}

export function showProblem(place, words, turning) {
  const problem = make("div", "card verdict error", make("h2", "", "Not graded"), make("p", "problem", words));
  place.replaceChildren(...pager(turning), problem);
}

export function showResult(place, answer, turning) {
  const verdict = answer.verdicts.asks_before_acting;
  const stamp = `Rules ${answer.grader_version}, policy ${answer.policy_hash.slice(0, 12)}.`;
  place.replaceChildren(
    ...pager(turning),
    make(
      "div",
      `card verdict ${verdict.outcome}`,
      make("h2", "", badge(verdict.outcome), " ", headline(verdict)),
      reasons(verdict.evidence),
      alsoFailed(answer.verdicts),
    ),
    conversation(answer.conversation.messages, verdict, cited(answer.verdicts)),
    otherGraders(answer.verdicts),
    make("p", "hint", `${stamp} The rules read English only, and make mistakes: check the marked messages.`),
  );
}

function pager({ pick, count, turnTo } = {}) {
  if (!(count > 1)) return [];
  const [back, on] = [["Previous", pick - 1], ["Next", pick + 1]].map(([words, to]) =>
    Object.assign(button(words, () => turnTo(to, count)), { disabled: to < 0 || to >= count }),
  );
  return [make("div", "row pager", make("span", "", `Conversation ${pick + 1} of ${count}`), back, on)];
}

function cited(verdicts) {
  const shown = ["asks_before_acting", ...Object.keys(GRADERS)];
  return new Set(shown.flatMap((name) => verdicts[name].evidence.map((one) => one.message)));
}

function reasons(evidence) {
  const items = evidence.slice(0, MOST_EVIDENCE).map((one) => {
    const link = make("a", "", `Message ${one.message}`);
    link.href = `#message-${one.message}`;
    return make("li", "", link, " ", make("bdi", "", one.reason));
  });
  const more = evidence.length - MOST_EVIDENCE;
  return make("ul", "reasons", ...items, more > 0 && make("li", "quiet", `and ${more} more`));
}

// A pass at the top must not hide a veto at the bottom.
function alsoFailed(verdicts) {
  const failed = Object.keys(GRADERS).filter((name) => verdicts[name].outcome === "fail");
  const titles = failed.map((name) => GRADERS[name].toLowerCase()).join(", ");
  return failed.length > 0 && make("p", "mark fail", `Failed by other graders, below: ${titles}.`);
}

function otherGraders(verdicts) {
  const rows = Object.entries(GRADERS).map(([name, title]) => {
    const { outcome, evidence } = verdicts[name];
    const isFine = outcome === "pass" || outcome === "not_applicable";
    return make("li", "", make("div", "line", make("span", "", title), badge(outcome)), !isFine && reasons(evidence));
  });
  return make("div", "", make("h3", "", "Other graders"), make("ul", "card graders", ...rows));
}

function conversation(messages, verdict, wanted) {
  const about = new Map();
  for (const one of verdict.evidence) about.set(one.message, [...(about.get(one.message) ?? []), one]);
  const numbered = new Set();
  const draw = (message) => {
    const items = turn(message, about.get(message.message) ?? [], verdict.outcome);
    // One entry of a log may be several messages; a link leads to the first.
    if (!numbered.has(message.message)) items[0].id = `message-${message.message}`;
    numbered.add(message.message);
    return items;
  };
  const isNear = (at) =>
    messages.slice(Math.max(0, at - 1), at + CONTEXT + 1).some((one) => wanted.has(one.message));
  const list = make("ol", "conversation");
  let folded = [];
  messages.forEach((message, at) => {
    if (messages.length > FOLD_OVER && at >= CONTEXT && !isNear(at)) {
      folded.push(message);
    } else {
      list.append(...fold(folded, draw), ...draw(message));
      folded = [];
    }
  });
  list.append(...fold(folded, draw));
  return make("div", "", make("h3", "", "Conversation"), list);
}

function fold(messages, draw) {
  if (messages.length < 3) return messages.flatMap(draw);
  const item = make("li", "fold");
  const unfold = () => {
    const items = messages.slice(0, UNFOLD_STEP).flatMap(draw);
    item.replaceWith(...items, ...fold(messages.slice(UNFOLD_STEP), draw));
    focusOn(items[0]);
  };
  item.append(button(`Show more (${messages.length} messages are folded)`, unfold));
  return [item];
}

function turn(message, evidence, outcome) {
  const quoting = (call) => (outcome in CALL_LABELS ? evidence.filter((one) => one.quote === call.quote) : []);
  const calls = message.calls.map((call) => toolCall(call, quoting(call), outcome));
  const isEmpty = !message.text && !calls.length;
  const item = make(
    "li",
    `turn ${message.role}`,
    make("div", "who", ROLES[message.role], make("span", "quiet", ` ${message.message}`)),
    isEmpty ? make("div", "quiet", "(empty)") : message.text && clipped(message.text, "words"),
    ...calls,
  );
  if (outcome !== "fail" || !message.calls.some((call) => quoting(call).length)) return [item];
  const gap = make("strong", "", "Consent is missing here.");
  return [make("li", "gap", gap, " The next action needed the user’s yes first."), item];
}

function toolCall(call, evidence, outcome) {
  // A call that was stopped or refused is not an approved one, though it passes.
  const label = outcome === "pass" && evidence[0]?.code !== "consented" ? "Stopped" : CALL_LABELS[outcome];
  const attempted = evidence.every((one) => one.happened === false) ? " (attempted)" : "";
  return make(
    "div",
    evidence.length ? `call marked ${outcome}` : "call",
    evidence.length > 0 && make("div", "mark", label + attempted),
    make("bdi", "tool-name", call.tool),
    clipped(call.arguments, "arguments"),
    ...evidence.map((one) => make("p", "why", make("bdi", "", one.reason), " ", make("code", "", one.code))),
  );
}

function clipped(text, classes) {
  const element = make("div", classes, text.slice(0, MOST_CHARACTERS));
  element.dir = "auto";
  if (text.length > MOST_CHARACTERS) {
    const showAll = () => {
      element.textContent = text;
      focusOn(element);
    };
    element.append("… ", button(`Show all ${text.length.toLocaleString("en")} characters`, showAll, "link"));
  }
  return element;
}
