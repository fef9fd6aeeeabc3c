const RATE_HZ = 16000;
const LONGEST_TAKE_MS = 55000, LONGEST_WAIT_MS = 180000;
const $ = (selector) => document.querySelector(selector);
const say = (text) => ($("#message").textContent = text);

const UNREACHABLE = "The recorder cannot be reached: it may have been stopped. Nothing is lost. " +
  "Keep this page open, and try again when the organiser has started it.";
// The takes that are not stored yet, by their line.
const unsent = new Map();
let reader, at, recorder, consent, isBusy = false;
// Sent with Begin, so that a second try gets the same reader.
let joining = newToken();

function newToken() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

async function call(path, options) {
  const signal = AbortSignal.timeout(LONGEST_WAIT_MS);
  const response = await fetch(path, { ...options, signal }).catch(() => Promise.reject(new Error(UNREACHABLE)));
  if (response.ok) return response.json();
  // What is not plain text comes from a proxy, and not from the recorder.
  const isOurs = response.headers.get("Content-Type")?.startsWith("text/plain");
  throw Object.assign(new Error(isOurs && await response.text() || UNREACHABLE), { status: response.status });
}

// One action at a time: until it has ended, no control does anything.
function on(selector, event, handle) {
  $(selector).addEventListener(event, async (happened) => {
    happened.preventDefault();
    if (isBusy) return;
    say("");
    try {
      // A form is read first, since disabled fields are left out of it.
      const work = handle(happened.target);
      isBusy = $("fieldset").disabled = true;
      await work;
    } catch (error) {
      say(error.message);
    } finally {
      isBusy = $("fieldset").disabled = false;
      (happened.target.checkVisibility() ? happened.target : $("#record")).focus();
    }
  });
}

function leave() {
  localStorage.removeItem("code");
  welcome();
}

function welcome() {
  recorder?.running.stream.getTracks().forEach((track) => track.stop());
  clearTimeout(recorder?.limit);
  reader = recorder = null;
  joining = newToken();
  unsent.clear();
  for (const form of document.forms) form.reset();
  $("#code").textContent = "";
  $("audio").removeAttribute("src");
  $("audio").load();
  $("#booth").hidden = true;
  $("#welcome").hidden = false;
}

function enter(state) {
  reader = state;
  localStorage.setItem("code", state.code);
  $("#resume").reset();
  $("#welcome").hidden = true;
  $("#booth").hidden = false;
  $("#code").textContent = state.code;
  const open = state.lines.findIndex((line, position) => !line.done || unsent.has(position));
  show(open < 0 ? state.lines.length - 1 : open);
  if (open < 0) say("All your lines are recorded. Thank you!");
}

function show(position) {
  at = position;
  const { lines, code, language } = reader, line = lines[at], take = unsent.get(at);
  const done = lines.filter((each) => each.done).length;
  $("#place").textContent = `Line ${at + 1} of ${lines.length}; ${done} recorded`;
  Object.assign($("progress"), { max: lines.length, value: done });
  Object.assign($("#line"), { textContent: line.text, lang: language });
  Object.assign($("#direction"), { textContent: line.direction, hidden: !line.direction });
  const sound = !recorder && (take ? URL.createObjectURL(take) : line.done && `readers/${code}/${at}`);
  $("audio").hidden = !sound;
  if (sound) $("audio").src = sound;
  $("#keep").hidden = !take || Boolean(recorder);
  $("#record").textContent = recorder ? "Stop" : sound ? "Record again" : "Record";
  $("#record").classList.toggle("live", Boolean(recorder));
  $("#back").disabled = Boolean(recorder) || at === 0;
  $("#next").disabled = Boolean(recorder) || at === lines.length - 1;
  $("#leave").disabled = $("#withdraw").disabled = Boolean(recorder);
}

async function startRecording() {
  if (!navigator.mediaDevices) throw new Error("A browser records only on localhost or over HTTPS.");
  // The browser's own clean-up would change the voice that is to be tested.
  const audio = { echoCancellation: false, noiseSuppression: false, autoGainControl: false };
  $("audio").pause();
  const stream = await navigator.mediaDevices.getUserMedia({ audio }).catch((error) => Promise.reject(
    new Error(`The microphone cannot be used (${error.message}). Allow it for this page, and try again.`)));
  const running = new MediaRecorder(stream);
  const recorded = new Promise((resolve) => (running.ondataavailable = (event) => resolve(event.data)));
  running.start();
  recorder = { running, recorded, limit: setTimeout(() => $("#record").click(), LONGEST_TAKE_MS) };
  show(at);
}

async function stopRecording() {
  const { running, recorded, limit } = recorder;
  clearTimeout(limit);
  running.stop();
  try {
    unsent.set(at, await asWav(await recorded));
  } finally {
    running.stream.getTracks().forEach((track) => track.stop());
    recorder = null;
    show(at);
  }
}

async function keep() {
  say("Checking…");
  try {
    const state = await call(`readers/${reader.code}/${at}`, { method: "PUT", body: unsent.get(at) });
    unsent.delete(at);
    say("");
    if (reader) enter(state);
  } catch (error) {
    // A take that was heard and refused would be refused again.
    if (error.status === 422) unsent.delete(at);
    if (reader) show(at);
    throw error;
  }
}

// Browsers record in formats of their own, which the server could not read without ffmpeg.
async function asWav(blob) {
  const decoded = await new OfflineAudioContext(1, 1, RATE_HZ).decodeAudioData(await blob.arrayBuffer());
  const pcm = Int16Array.from(decoded.getChannelData(0), (x) => 32767 * Math.max(-1, Math.min(1, x)));
  const words = (...values) => Uint32Array.from(values);
  const [pcmAndMono, twoBytesAnd16Bits] = [0x00010001, 0x00100002];
  const format = words(16, pcmAndMono, RATE_HZ, 2 * RATE_HZ, twoBytesAnd16Bits);
  const size = pcm.byteLength;
  return new Blob(["RIFF", words(36 + size), "WAVEfmt ", format, "data", words(size), pcm], { type: "audio/wav" });
}

on("#join", "submit", async (form) => {
  const body = new URLSearchParams([...new FormData(form), ["consent", consent], ["joining", joining]]);
  try {
    enter(await call("readers", { method: "POST", body }));
  } catch (error) {
    if (error.status === 412) await showConsent();
    throw error;
  }
});
on("#resume", "submit", async (form) => enter(await call(`readers/${encodeURIComponent(form.code.value)}`)));
on("#record", "click", () => (recorder ? stopRecording() : startRecording()));
on("#keep", "click", keep);
on("#back", "click", () => show(at - 1));
on("#next", "click", () => show(at + 1));
on("#leave", "click", () => {
  if (!unsent.size || confirm("A recording has not been kept yet. Leave without it?")) leave();
});
on("#withdraw", "click", async () => {
  if (!confirm("Delete all your recordings?")) return;
  await call(`readers/${reader.code}`, { method: "DELETE" });
  leave();
  say("Your recordings have been deleted.");
});

// The second click of a double click would undo the first, or land on the next screen.
addEventListener("click", (event) => {
  if (event.detail < 2 || event.target.matches("#back, #next, input, audio")) return;
  event.preventDefault();
  event.stopPropagation();
}, true);
addEventListener("beforeunload", (event) => (unsent.size || recorder) && event.preventDefault());
// When a reader leaves in one tab, or another begins there, no other tab stays theirs.
addEventListener("storage", () => reader && localStorage.getItem("code") !== reader.code && welcome());

async function showConsent() {
  const about = await call("about");
  $("#consent").textContent = consent = about.consent;
  $("[name=agrees]").checked = false;
  $("[name=language]").replaceChildren(...about.languages.map((code) => new Option({ en: "English", zh: "中文" }[code], code)));
}

try {
  await showConsent();
  const unknown = (error) => (error.status === 404 ? leave() : Promise.reject(error));
  await call(`readers/${localStorage.getItem("code")}`).then(enter, unknown);
} catch (error) {
  say(`${error.message} Then reload it.`);
}
