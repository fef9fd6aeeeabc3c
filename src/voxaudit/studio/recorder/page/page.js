const RATE_HZ = 16000;
const LONGEST_TAKE_MS = 55000;
const $ = (selector) => document.querySelector(selector);
const say = (text) => ($("#message").textContent = text);

const UNREACHABLE = "The recorder cannot be reached: it may have been stopped. Nothing is lost. " +
  "Keep this page open, and try again when the organiser has started it.";
// The takes that are not stored yet, by their line.
const unsent = new Map();
let reader, at, recorder, isBusy = false;

async function call(path, options) {
  const response = await fetch(path, options).catch(() => Promise.reject(new Error(UNREACHABLE)));
  if (response.ok) return response.json();
  throw Object.assign(new Error(await response.text()), { status: response.status });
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
      if (happened.target.checkVisibility()) happened.target.focus();
    }
  });
}

function welcome() {
  localStorage.removeItem("code");
  reader = null;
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
  const running = new MediaRecorder(await navigator.mediaDevices.getUserMedia({ audio }));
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
    enter(state);
  } catch (error) {
    // A take that was heard and refused would be refused again.
    if (error.status === 422) unsent.delete(at);
    show(at);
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
  enter(await call("readers", { method: "POST", body: new URLSearchParams(new FormData(form)) }));
});
on("#resume", "submit", async (form) => enter(await call(`readers/${encodeURIComponent(form.code.value)}`)));
on("#record", "click", () => (recorder ? stopRecording() : startRecording()));
on("#keep", "click", keep);
on("#back", "click", () => show(at - 1));
on("#next", "click", () => show(at + 1));
on("#leave", "click", () => {
  if (!unsent.size || confirm("A recording has not been kept yet. Leave without it?")) welcome();
});
on("#withdraw", "click", async () => {
  if (!confirm("Delete all your recordings?")) return;
  await call(`readers/${reader.code}`, { method: "DELETE" });
  welcome();
  say("Your recordings have been deleted.");
});

// The second click of a double click would undo the first, or land on the next screen.
addEventListener("click", (event) => {
  if (event.detail < 2 || event.target.matches("#back, #next, input, audio")) return;
  event.preventDefault();
  event.stopPropagation();
}, true);
addEventListener("beforeunload", (event) => unsent.size && event.preventDefault());

const about = await call("about");
$("#consent").textContent = about.consent;
$("[name=language]").append(...about.languages.map((code) => new Option({ en: "English", zh: "中文" }[code], code)));
await call(`readers/${localStorage.getItem("code")}`).then(enter, welcome);
