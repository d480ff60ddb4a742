// Steps through the passes, links matching lines, and keeps the position in the address.

const byId = (id) => document.getElementById(id);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const count = (number) => number.toLocaleString("en");

const data = JSON.parse(byId("data").textContent);
const STATES = ["agrees", "differs", "alone"];
const slider = byId("slider");
const painters = [() => all(".reading").forEach(paintReading)];
let position = 0; // in data.passes
let place = ""; // the id of the chosen row or section
let playing, remembering;

function readingOf(track) {
  const readings = data.tracks[track];
  const packed = readings[readings.length > 1 ? position : 0];
  if (!packed) return null;
  const [run, octave, python = octave, ulps = 0, state = 0] = packed;
  return { run, octave: data.values[octave], python: data.values[python], ulps, state };
}

function span(className, text = "") {
  return Object.assign(document.createElement("span"), { className, textContent: text });
}

const matrix = (numbers) => numbers.split(";").map((row) => row.split(" "));

const rounded = (text) =>
  text.replace(/\d+\.\d+(e[-+]\d+)?/g, (digits) =>
    digits.length > 6 ? Number(digits).toPrecision(5) : digits,
  );

function paintValue(element, [caption, numbers], [, others], inFull) {
  element.replaceChildren();
  if (numbers) {
    const grid = span("numbers");
    const theirs = matrix(others);
    matrix(numbers).forEach((cells, i) => {
      const row = grid.appendChild(span(""));
      grid.style.setProperty("--columns", cells.length);
      cells.forEach((number, j) => {
        const other = theirs[i]?.[j] || number;
        row.append(span(number === other ? "" : "apart", inFull ? number : rounded(number)), " ");
      });
    });
    element.append(grid);
  }
  if (caption) element.append(span("caption", caption));
}

function distance({ ulps, state }) {
  if (STATES[state] === "alone") return "no match found";
  if (ulps === null) return STATES[state];
  return `${ulps < 1e6 ? count(ulps) : ulps.toExponential(1)} ${ulps === 1 ? "ulp" : "ulps"}`;
}

function paintReading(element) {
  const reading = readingOf(element.dataset.track);
  const [octave, python, run, ulps] = [".m .value", ".py .value", ".run", ".ulps"].map((part) =>
    element.querySelector(part),
  );
  const ours = reading?.octave ?? ["not run in this pass", ""];
  const theirs = reading?.python ?? ["", ""];
  const hidesFault = STATES[reading?.state] === "differs" && rounded(ours[1]) === rounded(theirs[1]);
  const inFull = hidesFault || byId("digits").checked || element.parentElement.id === place;
  const runs = Number(element.dataset.runs);
  element.dataset.state = reading ? STATES[reading.state] : "skipped";
  element.classList.toggle("exact", reading?.ulps === 0);
  element.classList.toggle("in-full", inFull);
  ulps.textContent = reading ? distance(reading) : "";
  // Where a line runs once in each pass, the slider already says which run this is.
  const isPlain = !reading || runs === 1 || reading.run === data.passes[position];
  run.textContent = isPlain ? "" : `run ${count(reading.run)} of ${count(runs)}`;
  paintValue(octave, ours, theirs, inFull);
  paintValue(python, theirs, ours, inFull);
}

function show(wanted) {
  position = Math.max(0, Math.min(wanted, data.passes.length - 1));
  slider.value = position;
  byId("pass").textContent = count(data.passes[position]);
  slider.setAttribute("aria-valuetext", `pass ${data.passes[position]}`);
  painters.forEach((paint) => paint());
}

function remember() {
  clearTimeout(remembering); // browsers limit how often the address may change
  const fields = { pass: data.passes[position], ...(place && { at: place }) };
  remembering = setTimeout(
    () => history.replaceState(null, "", `#${new URLSearchParams(fields)}`),
    100,
  );
}

function go(wanted) {
  show(wanted);
  remember();
}

function pause() {
  playing = clearInterval(playing);
  byId("play").textContent = "Play";
}

function play() {
  const last = data.passes.length - 1;
  if (position === last) go(0);
  byId("play").textContent = "Pause";
  // Most happens early on, so the stride grows.
  playing = setInterval(() => {
    go(position + 1 + Math.floor(position / 25));
    if (position === last) pause();
  }, 160);
}

function step(by) {
  pause();
  go(position + by);
}

function light(sources) {
  all(".lit").forEach((source) => source.classList.remove("lit"));
  for (const { dataset } of sources) {
    all(`[data-link="${dataset.link}"]`).forEach((source) => source.classList.add("lit"));
  }
}

const chosenSources = () => all(".chosen [data-link]");

function choose(element) {
  document.querySelector(".chosen")?.classList.remove("chosen");
  place = element.id;
  element.classList.toggle("chosen", element.matches(".row"));
  light(chosenSources());
  go(position);
}

function followAddress(fallback) {
  const hash = location.hash.slice(1);
  const fields = new URLSearchParams(hash.includes("=") ? hash : `at=${hash}`);
  const pass = Number(fields.get("pass")) || data.passes[position];
  show(data.passes.findLastIndex((kept) => kept <= pass));
  const target = byId(fields.get("at")) ?? fallback;
  if (!target) return hash && remember();
  target.closest("details")?.setAttribute("open", "");
  choose(target);
  target.focus({ preventScroll: true });
  target.scrollIntoView({ block: target.matches(".row") ? "center" : "start" });
}

function onKey(event) {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const sideways = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const upright = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (sideways) {
    step(sideways * (event.shiftKey ? 10 : 1));
  } else if (upright && event.target.matches(".row")) {
    const rows = all(".row").filter((row) => !row.closest("details:not([open])"));
    rows[rows.indexOf(event.target) + upright]?.focus();
  } else {
    return;
  }
  event.preventDefault();
}

function start() {
  slider.addEventListener("input", () => step(slider.valueAsNumber - position));
  byId("back").addEventListener("click", () => step(-1));
  byId("next").addEventListener("click", () => step(1));
  byId("play").addEventListener("click", () => (playing ? pause() : play()));
  byId("digits").addEventListener("change", () => show(position));
  addEventListener("keydown", onKey);
  addEventListener("hashchange", () => followAddress());
  addEventListener("focusin", ({ target }) => target.matches(".row") && choose(target));
  addEventListener("mouseover", ({ target }) => {
    const source = target.closest("[data-link]");
    light(source ? [source] : chosenSources());
  });
  position = data.passes.indexOf(data.opening);
  followAddress(document.querySelector(".divergent"));
}
