const RATE_HZ = 16000;
const LONGEST_TAKE_MS = 55000;
const $ = (selector) => document.querySelector(selector);
const say = (text) => ($("#message").textContent = text);

let reader, at, take, recorder;

async function call(path, options) {
  const response = await fetch(path, options);
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

function on(selector, event, handle) {
  $(selector).addEventListener(event, async (happened) => {
    happened.preventDefault();
    say("");
    try {
      await handle(happened.target);
    } catch (error) {
      say(error.message);
    }
  });
}

function welcome() {
  localStorage.removeItem("code");
  $("#join").reset();
  $("#booth").hidden = true;
  $("#welcome").hidden = false;
}

function enter(state) {
  reader = state;
  localStorage.setItem("code", state.code);
  $("#welcome").hidden = true;
  $("#booth").hidden = false;
  $("#code").textContent = state.code;
  const open = state.lines.findIndex((line) => !line.done);
  show(open < 0 ? state.lines.length - 1 : open);
  if (open < 0) say("All your lines are recorded. Thank you!");
}

function show(position) {
  at = position;
  take = null;
  const { lines } = reader;
  const done = lines.filter((line) => line.done).length;
  $("#place").textContent = `Line ${at + 1} of ${lines.length}; ${done} recorded`;
  Object.assign($("progress"), { max: lines.length, value: done });
  Object.assign($("#line"), { textContent: lines[at].text, lang: reader.language });
  offer(lines[at].done && `readers/${reader.code}/${at}`);
}

function offer(sound) {
  $("audio").hidden = !sound;
  if (sound) $("audio").src = sound;
  $("#keep").hidden = !take;
  $("#record").textContent = recorder ? "Stop" : sound ? "Record again" : "Record";
  $("#record").classList.toggle("live", Boolean(recorder));
  $("#back").disabled = Boolean(recorder) || at === 0;
  $("#next").disabled = Boolean(recorder) || at === reader.lines.length - 1;
  $("#leave").disabled = $("#withdraw").disabled = Boolean(recorder);
}

async function record() {
  if (recorder) return recorder.stop();
  if (!navigator.mediaDevices) throw new Error("A browser records only on localhost or over HTTPS.");
  // The browser's own clean-up would change the voice that is to be tested.
  const audio = { echoCancellation: false, noiseSuppression: false, autoGainControl: false };
  const microphone = await navigator.mediaDevices.getUserMedia({ audio });
  const running = (recorder = new MediaRecorder(microphone));
  const recorded = new Promise((resolve) => (running.ondataavailable = (event) => resolve(event.data)));
  running.start();
  const limit = setTimeout(() => running.stop(), LONGEST_TAKE_MS);
  take = null;
  offer(null);
  try {
    take = await asWav(await recorded);
  } finally {
    clearTimeout(limit);
    microphone.getTracks().forEach((track) => track.stop());
    recorder = null;
    offer(take && URL.createObjectURL(take));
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
on("#record", "click", record);
on("#keep", "click", async (button) => {
  button.hidden = true;
  say("Checking…");
  const state = await call(`readers/${reader.code}/${at}`, { method: "PUT", body: take });
  say("");
  enter(state);
});
on("#back", "click", () => show(at - 1));
on("#next", "click", () => show(at + 1));
on("#leave", "click", welcome);
on("#withdraw", "click", async () => {
  if (!confirm("Delete all your recordings?")) return;
  await call(`readers/${reader.code}`, { method: "DELETE" });
  welcome();
  say("Your recordings have been deleted.");
});

const about = await call("about");
$("#consent").textContent = about.consent;
$("[name=language]").append(...about.languages.map((code) => new Option({ en: "English", zh: "中文" }[code], code)));
await call(`readers/${localStorage.getItem("code")}`).then(enter, welcome);
