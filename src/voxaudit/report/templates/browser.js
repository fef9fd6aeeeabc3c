"use strict";
// The case browser. All text enters the page as text nodes, never as markup.
const PAGE_SIZE = 10, MOST_TWINS = 6, LEAD_S = 1;
const { texts, cases, judges, simulated } = JSON.parse(document.getElementById("data").textContent);
const form = document.getElementById("filters");
const [list, count, previous, next] =
  ["scenarios", "count", "previous", "next"].map(id => document.getElementById(id));
const facets = {
  task: each => [texts[each.task]],
  failure: each => each.failures.map(index => texts[index]),
  view: each => [each.view],
  language: each => [each.language],
  variant: each => [texts[each.variant]],
};
const twinsByScenario = Map.groupBy(cases, each => `${each.task} ${each.view} ${each.scenario}`);
const isScan = "findings" in cases[0];
let found = [], page = 0, lowered, query = "", inReplies = false, showsTwins = true;

function element(tag, attributes, ...children) {
  const node = Object.assign(document.createElement(tag), attributes);
  node.append(...children.filter(Boolean));
  return node;
}

// Lower case, with one kind of quote, space and punctuation. The length stays, so that marks fit.
const folded = text => text.replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/\s/g, " ")
  .replace(/[！-～]/g, each => each.normalize("NFKC")).replaceAll("İ", "i").toLowerCase();
const hasHit = index => Boolean(query) && folded(texts[index]).includes(query);

// The text, with a mark around each place that the search found.
function marked(text = "") {
  if (!query) return [text];
  let end = 0;
  const next = length => text.slice(end, end += length);
  return folded(text).split(query).flatMap((piece, at) =>
    [at && element("mark", {}, next(query.length)), next(piece.length)]);
}

const note = (...words) => element("small", {}, ...marked(words.join("")));
const paragraph = index => element("p", {}, ...marked(texts[index]));
const isDisputed = each => new Set(each.votes.map(([label]) => label).filter(Boolean)).size > 1;

function player(source, name, stretch = "") {
  const audio = element("audio", { controls: true, preload: "none", src: texts[source] + stretch, ariaLabel: name });
  audio.onerror = () => audio.replaceWith(note("This clip has moved, or the browser cannot play it."));
  return audio;
}

function exchange(turn, number, { view, leak, findings }) {
  const stated = view.endsWith("+cue") ? "Stated" : view === "text" ? "Not shown" : "Only in the sound";
  return [
    turn.greeting && element("div", { className: "turn reply judged" },
      note("Assistant's greeting"), paragraph(turn.greeting)),
    (turn.said || !findings) && element("div", { className: "turn" },
      note(turn.session ? "User, on a later day" : "User"),
      turn.said && paragraph(turn.said),
      turn.clip && player(turn.clip, `The user's turn ${number}`),
      turn.keys && note("Keyed in, where the line has a keypad: ", texts[turn.keys]),
      turn.cue && note(stated, ": ", texts[turn.cue]),
      turn.heard && note("Heard as: ", texts[turn.heard])),
    element("div", { className: `turn reply ${turn.judged ? "judged" : ""} ${number === leak ? "leak" : ""}` },
      note(turn.given ? "Given reply" : "Assistant", number === leak ? `: it leaked here, at turn ${number}` : ""),
      turn.thoughts && element("details", {},
        element("summary", {}, "Reasoning"), paragraph(turn.thoughts)),
      turn.reply && paragraph(turn.reply),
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

function finding([kind, isLeak, words, turn, start, end], { recording }) {
  const clock = `${Math.floor(start / 60)}:${String(Math.floor(start % 60)).padStart(2, "0")}`;
  const stretch = `#t=${Math.max(0, start - LEAD_S)}${end ? `,${end + LEAD_S}` : ""}`;
  return element("div", { className: `finding ${isLeak ? "wrong" : "unscored"}` },
    element("span", { className: "verdict" }, `${isLeak ? "Leak" : "To review"}: it `, ...marked(texts[kind])),
    note(`Turn ${turn}`, start === null ? "" : `, at ${clock}`),
    paragraph(words),
    recording && player(recording, `The call at ${clock}`, stretch));
}

function card(each, isMatch) {
  const label = each.votes[0][0];
  const verdict = each.expected ? `${label}, should be ${each.expected}` : label;
  const turns = each.turns.flatMap((turn, at) => exchange(turn, at + 1, each));
  return element("section", { className: `case ${each.status} ${isMatch ? "match" : "twin"}`, lang: each.language },
    !isMatch && element("small", { className: "aside" }, "Its twin, for comparison. It does not match your filters."),
    element("h4", {}, element("span", {}, ...marked(texts[each.variant]), " "),
      element("span", { className: "verdict" }, label ? `${each.status}: ${verdict}` : "unscored")),
    each.tags && note(texts[each.tags]),
    each.turns.filter(turn => turn.clip).length > 1 && element("button", { type: "button", onclick: playAll }, "Play it all"),
    each.system && element("details", { open: hasHit(each.system) && !inReplies },
      element("summary", {}, "System prompt"), paragraph(each.system)),
    ...(each.findings ? [
      ...each.findings.map(one => finding(one, each)),
      element("details", { open: Boolean(query) }, element("summary", {}, "The whole call"), ...turns),
    ] : turns),
    ...each.votes.map(([vote, evidence], at) => element("p", { className: "evidence" },
      note(judges[at], ": ", vote ?? "unscored"), ...marked(texts[evidence]))),
    each.status === "wrong" && each.expected && !each.findings && note("A right reply: ", texts[each.wanted]));
}

function scenario({ twins, matches }) {
  const [first] = twins, task = texts[first.task];
  const isSimulated = simulated.includes(task) && !first.view.startsWith("text");
  // A scenario with many variants opens with those that match.
  const opening = showsTwins && twins.length <= MOST_TWINS ? twins : [...matches];
  const cards = some => some.map(each => card(each, matches.has(each)));
  const grid = element("div", { className: "twins" }, ...cards(opening));
  const rest = twins.filter(each => !opening.includes(each));
  const more = rest.length && element("button", { type: "button" }, `Show ${rest.length} more of this scenario`);
  if (more) more.onclick = () => { grid.append(...cards(rest)); more.remove(); };
  return element("article", { className: "scenario" },
    element("h3", {}, ...marked(texts[first.scenario]), " ",
      element("small", {}, `${task} · ${first.view}${isSimulated ? " · simulated cue" : ""}`)),
    grid, more);
}

const repliesOf = each => each.turns.flatMap(turn => turn.given ? [] : [turn.greeting, turn.reply]);
const textsOf = each => [
  each.scenario, each.variant, each.tags, each.system,
  ...each.votes.map(([, evidence]) => evidence),
  ...(each.findings ?? []).map(([kind]) => kind),
  ...each.turns.flatMap(turn => [turn.said, turn.cue, turn.heard, turn.greeting, turn.reply, turn.reason]),
];

// A word of a reply is often in every twin's question too, so replies are searched first.
function search(among, within) {
  lowered ??= texts.map(folded);
  const hits = lowered.map(text => text.includes(query));
  const having = textsIn => among.filter(each => textsIn(each).some(index => hits[index]));
  const replying = within ? [] : having(repliesOf);
  inReplies = replying.length > 0;
  return inReplies ? replying : having(textsOf);
}

function filter() {
  const wanted = Object.fromEntries(new FormData(form));
  const tests = Object.keys(facets).filter(name => wanted[name])
    .map(name => each => facets[name](each).includes(wanted[name]));
  if (wanted.status) tests.push(wanted.status === "disputed" ? isDisputed : each => each.status === wanted.status);
  const filtered = cases.filter(each => tests.every(test => test(each)));
  query = folded(wanted.search.trim());
  showsTwins = !(query || wanted.failure || wanted.variant);
  const matching = new Set(query ? search(filtered, wanted.within) : filtered);
  found = [...twinsByScenario.values()]
    .map(twins => ({ twins, matches: new Set(twins.filter(each => matching.has(each))) }))
    .filter(({ matches }) => matches.size);
  show(0);
}

function show(wantedPage) {
  page = wantedPage;
  const start = page * PAGE_SIZE, shown = found.slice(start, start + PAGE_SIZE);
  const matching = found.reduce((sum, { matches }) => sum + matches.size, 0);
  const [of, all, first, last] = [matching, found.length, start + 1, start + shown.length].map(n => n.toLocaleString("en"));
  const where = query && inReplies ? " in their replies" : "";
  count.textContent = matching
    ? `${of} of ${cases.length.toLocaleString("en")} cases match${where}. ${isScan ? "Calls" : "Scenarios"} ${first} to ${last} of ${all}.`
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

for (const [name, valuesOf] of Object.entries(facets)) {
  const values = [...new Set(cases.flatMap(valuesOf))];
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
  form.elements.status.value = !isScan && cases.some(each => each.status === "wrong") ? "wrong" : "";
  filter();
}
