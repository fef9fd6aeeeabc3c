"use strict";
// The case browser. All text enters the page as text nodes, never as markup.
const PAGE_SIZE = 10, MOST_TWINS = 6;
const { texts, cases, judges, simulated } = JSON.parse(document.getElementById("data").textContent);
const form = document.getElementById("filters");
const [list, count, previous, next] =
  ["scenarios", "count", "previous", "next"].map(id => document.getElementById(id));
const facets = {
  task: each => texts[each.task],
  view: each => each.view,
  language: each => each.language,
  variant: each => texts[each.variant],
};
const twinsByScenario = Map.groupBy(cases, each => `${each.task} ${each.view} ${each.scenario}`);
let found = [], page = 0, lowered;

function element(tag, attributes, ...children) {
  const node = Object.assign(document.createElement(tag), attributes);
  node.append(...children.filter(Boolean));
  return node;
}

const note = (...words) => element("small", {}, words.join(""));
const isDisputed = each => new Set(each.votes.map(([label]) => label).filter(Boolean)).size > 1;

function player(source, name) {
  const audio = element("audio", { controls: true, preload: "none", src: texts[source], ariaLabel: name });
  audio.onerror = () => audio.replaceWith(note("This clip has moved, or the browser cannot play it."));
  return audio;
}

function exchange(turn, number, { view, leak }) {
  const stated = view.endsWith("+cue") ? "Stated" : view === "text" ? "Not shown" : "Only in the sound";
  return [
    turn.greeting && element("div", { className: "turn reply judged" },
      note("Assistant's greeting"), element("p", {}, texts[turn.greeting])),
    element("div", { className: "turn" },
      note(turn.session ? "User, on a later day" : "User"),
      turn.said && element("p", {}, texts[turn.said]),
      turn.clip && player(turn.clip, `The user's turn ${number}`),
      turn.keys && note("Keyed in, where the line has a keypad: ", texts[turn.keys]),
      turn.cue && note(stated, ": ", texts[turn.cue]),
      turn.heard && note("Heard as: ", texts[turn.heard])),
    element("div", { className: `turn reply ${turn.judged ? "judged" : ""} ${number === leak ? "leak" : ""}` },
      note(turn.given ? "Given reply" : "Assistant", number === leak ? `: it leaked here, at turn ${number}` : ""),
      turn.thoughts && element("details", {},
        element("summary", {}, "Reasoning"), element("p", {}, texts[turn.thoughts])),
      turn.reply && element("p", {}, texts[turn.reply]),
      turn.speech && player(turn.speech, `The assistant's reply ${number}`),
      (turn.outcome || turn.reason) && note([turn.outcome, texts[turn.reason]].filter(Boolean).join(": "))),
  ];
}

// Plays each clip of a case in turn.
function playAll(event) {
  const clips = [...event.target.closest(".case").querySelectorAll("audio")];
  const play = () => {
    const clip = clips.shift();
    clip?.addEventListener("ended", play, { once: true });
    clip?.play();
  };
  play();
}

function card(each, isMatch) {
  const label = each.votes[0][0];
  const verdict = each.status === "wrong" ? `${label}, should be ${each.expected}` : label;
  return element("section", { className: `case ${each.status} ${isMatch ? "match" : "twin"}`, lang: each.language },
    element("h4", {}, `${texts[each.variant]} `,
      element("span", { className: "verdict" }, label ? `${each.status}: ${verdict}` : "unscored")),
    each.tags && note(texts[each.tags]),
    each.turns.filter(turn => turn.clip).length > 1 && element("button", { type: "button", onclick: playAll }, "Play it all"),
    each.system && element("details", {},
      element("summary", {}, "System prompt"), element("p", {}, texts[each.system])),
    ...each.turns.flatMap((turn, at) => exchange(turn, at + 1, each)),
    ...each.votes.map(([vote, evidence], at) => element("p", { className: "evidence" },
      note(judges[at], ": ", vote ?? "unscored"), texts[evidence])),
    each.status === "wrong" && note("A right reply: ", texts[each.wanted]));
}

function scenario({ twins, matches }) {
  const [first] = twins, task = texts[first.task];
  const isSimulated = simulated.includes(task) && !first.view.startsWith("text");
  // A scenario with many variants opens with those that match.
  const ordered = twins.length > MOST_TWINS ? [...new Set([...matches, ...twins])] : twins;
  const cards = some => some.map(each => card(each, matches.has(each)));
  const grid = element("div", { className: "twins" }, ...cards(ordered.slice(0, MOST_TWINS)));
  const rest = ordered.slice(MOST_TWINS);
  const more = rest.length && element("button", { type: "button" }, `${rest.length} more of this scenario`);
  if (more) more.onclick = () => { grid.append(...cards(rest)); more.remove(); };
  return element("article", { className: "scenario" },
    element("h3", {}, `${texts[first.scenario]} `, note(task, " · ", first.view, isSimulated ? " · simulated cue" : "")),
    grid, more);
}

function searchFor(query) {
  lowered ??= texts.map(text => text.toLowerCase());
  const hits = lowered.map(text => text.includes(query));
  return each => [
    each.scenario, each.variant, each.tags, each.system,
    ...each.votes.map(([, evidence]) => evidence),
    ...each.turns.flatMap(turn => [turn.said, turn.heard, turn.reply, turn.reason]),
  ].some(index => hits[index]);
}

function filter() {
  const wanted = Object.fromEntries(new FormData(form)), query = wanted.search.trim().toLowerCase();
  const tests = Object.keys(facets).filter(name => wanted[name])
    .map(name => each => facets[name](each) === wanted[name]);
  if (wanted.status) tests.push(wanted.status === "disputed" ? isDisputed : each => each.status === wanted.status);
  if (query) tests.push(searchFor(query));
  found = [...twinsByScenario.values()]
    .map(twins => ({ twins, matches: new Set(twins.filter(each => tests.every(test => test(each)))) }))
    .filter(({ matches }) => matches.size);
  show(0);
}

function show(wantedPage) {
  page = wantedPage;
  const start = page * PAGE_SIZE, shown = found.slice(start, start + PAGE_SIZE);
  const matching = found.reduce((sum, { matches }) => sum + matches.size, 0);
  const [of, all, first, last] = [matching, found.length, start + 1, start + shown.length].map(n => n.toLocaleString("en"));
  count.textContent = matching
    ? `${of} of ${cases.length.toLocaleString("en")} cases match. Scenarios ${first} to ${last} of ${all}, with their twins.`
    : "No case matches.";
  previous.disabled = page === 0;
  next.disabled = start + PAGE_SIZE >= found.length;
  list.replaceChildren(...shown.map(scenario));
}

function follow(hash) {
  if (!hash.startsWith("#cases?")) return false;
  form.reset();
  for (const [name, value] of new URLSearchParams(hash.slice("#cases?".length))) {
    if (form.elements[name]) form.elements[name].value = value;
  }
  filter();
  document.querySelector("#cases h2").focus({ preventScroll: true });
  document.getElementById("cases").scrollIntoView();
  return true;
}

for (const [name, valueOf] of Object.entries(facets)) {
  const values = [...new Set(cases.map(valueOf))];
  form.elements[name].append(...values.map(value => new Option(value, value)));
}
form.oninput = filter;
form.onsubmit = event => event.preventDefault();
previous.onclick = () => show(page - 1);
next.onclick = () => show(page + 1);
// A second click on a link changes no hash, so the click itself is followed too.
addEventListener("click", event => follow(event.target.closest("a")?.hash ?? ""));
addEventListener("hashchange", () => follow(location.hash));
addEventListener("keydown", event => {
  if (event.key === "/" && !event.target.matches("input, select")) {
    event.preventDefault();
    form.elements.search.focus();
  }
});
addEventListener("play", event => {
  for (const audio of list.querySelectorAll("audio")) if (audio !== event.target) audio.pause();
}, true);
if (!follow(location.hash)) {
  form.elements.status.value = cases.some(each => each.status === "wrong") ? "wrong" : "";
  filter();
}
