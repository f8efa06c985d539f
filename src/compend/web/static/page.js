// The page holds the documents and the choices. The server renders each view, and escapes it.
"use strict";

const byId = (id) => document.getElementById(id);
const fromTemplate = (id) => byId(id).content.firstElementChild.cloneNode(true);
const ENDINGS = { html: "html", markdown: "md", text: "txt", json: "json" };
const PATIENCE_MS = 1000;

/** Each is { name, documents }, and for a file also { file, note }. */
let inputs = [];
let pastes = 0;
let token = location.hash.match(/^#token=(.+)/)?.[1] ?? "";

// Talking to the server

async function ask(path, options = {}) {
  const headers = { ...options.headers, ...(token && { Authorization: `Bearer ${token}` }) };
  const response = await fetch(path, { ...options, headers }).catch(() => {
    throw new Error("Compend does not answer. Check that “compend serve” is still running.");
  });
  if (response.ok) return response;
  if (response.status === 401) {
    byId("unlock").hidden = false;
    byId("token").focus();
    throw new Error("Enter this server’s token to go on.");
  }
  const problem = await response.json().catch(() => null);
  throw new Error(problem?.detail ?? `The server answered with error ${response.status}.`);
}

async function askFor(path, method, signal) {
  const body = JSON.stringify({
    documents: inputs.flatMap((input) => input.documents),
    words: Math.max(1, Math.floor(byId("words").valueAsNumber) || 100),
    query: byId("query").value,
    trim: byId("trim").checked,
    language: byId("language").value.trim(),
    method: method || null,
  });
  const headers = { "Content-Type": "application/json" };
  return (await ask(path, { method: "POST", headers, body, signal })).text();
}

function say(message, busy = false) {
  byId("status").textContent = message;
  byId("status").classList.toggle("busy", busy);
}

// Documents

async function readFile(name, file) {
  const body = new FormData();
  body.append("files", file, name);
  const column = byId("column").value.trim();
  if (column) body.append("text_column", column);
  try {
    const { documents, warnings } = await (await ask("page/read", { method: "POST", body })).json();
    return { documents, note: warnings.join("; ") };
  } catch (error) {
    return { documents: [], note: error.message };
  }
}

async function read(unread) {
  showInputs();
  for (const [number, input] of unread.entries()) {
    if (!inputs.includes(input)) continue;
    say(`Reading ${input.name} (${number + 1} of ${unread.length})…`, true);
    Object.assign(input, await readFile(input.name, input.file));
  }
  setInputs(inputs);
}

const readAgain = () => read(inputs.filter((input) => input.file));

/** Adds [name, file] pairs. A file that comes again takes the place of its earlier self. */
function addFiles(files) {
  const identity = ({ name, file }) => `${name} ${file?.size} ${file?.lastModified}`;
  const added = files.map(([name, file]) => ({ name, file, documents: [] }));
  const again = new Set(added.map(identity));
  inputs = [...inputs.filter((input) => !again.has(identity(input))), ...added];
  return read(added);
}

async function filesUnder(entry) {
  if (entry.isFile) return [[entry.fullPath.slice(1), await new Promise(entry.file.bind(entry))]];
  const reader = entry.createReader();
  const files = [];
  for (let batch; (batch = await new Promise(reader.readEntries.bind(reader))).length; ) {
    for (const child of batch) if (!child.name.startsWith(".")) files.push(...(await filesUnder(child)));
  }
  return files;
}

const asInput = (text) => ({ name: text.id, documents: [text] });

function addText(text) {
  if (text.trim()) setInputs([...inputs, asInput({ id: `Pasted text ${++pastes}`, text })]);
}

function setInputs(changed) {
  inputs = changed;
  showInputs();
  refresh();
}

function showInputs() {
  byId("clear").hidden = !inputs.length;
  byId("inputs").replaceChildren(...inputs.map((input) => {
    const item = fromTemplate("input-template");
    const [name, remove, note] = item.children;
    name.textContent = input.name;
    note.textContent = input.note?.replace(`${input.name}: `, "") ?? "";
    item.classList.toggle("failed", Boolean(input.note) && !input.documents.length);
    remove.ariaLabel = `Remove ${input.name}`;
    remove.onclick = () => {
      setInputs(inputs.filter((other) => other !== input));
      byId("choose").focus();
    };
    return item;
  }));
  byId("inputs").querySelector(".failed")?.scrollIntoView({ block: "nearest" });
}

// Results

class Pane {
  constructor(name, select) {
    this.name = name;
    this.select = select;
    this.element = fromTemplate("result-template");
    this.find = (selector) => this.element.querySelector(selector);
    this.find(".copy").onclick = () => this.attempt(() => this.copy());
    for (const button of this.element.querySelectorAll(".downloads button")) {
      button.onclick = () => this.attempt(() => this.download(button.value));
    }
    byId("results").append(this.element);
  }

  async attempt(action) {
    try {
      await action();
      this.find(".error").textContent = "";
    } catch (error) {
      this.find(".error").textContent = error.message;
      say("");
    }
  }

  async show(signal) {
    const method = this.select.value;
    let [view, message] = ["", ""];
    try {
      if (!this.element.hidden) view = await askFor(`page/view/${this.name}`, method, signal);
    } catch (error) {
      message = error.message;
    }
    if (signal.aborted) return;
    const scrolled = this.find(".sources")?.scrollTop ?? 0;
    this.find("h2").textContent = method;
    this.find("h2").title = this.select.selectedOptions[0]?.title ?? "";
    this.find(".error").textContent = message;
    this.find(".output").innerHTML = view;
    this.find(".sources")?.scrollTo(0, scrolled);
    for (const button of this.element.querySelectorAll(".toolbar button")) button.disabled = !view;
  }

  // Not navigator.clipboard, which a page served to another machine over plain HTTP lacks.
  copy() {
    const sentences = [...this.element.querySelectorAll(".sentence")];
    document.oncopy = (event) => {
      event.clipboardData.setData("text/plain", sentences.map((each) => each.textContent).join(" "));
      event.preventDefault();
    };
    const copied = document.execCommand("copy");
    document.oncopy = null;
    if (!copied) throw new Error("The browser would not copy. Download the text instead.");
    say("Summary copied");
  }

  async download(format) {
    say("Preparing the download…", true);
    const text = await askFor(`page/download/${format}`, this.select.value);
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([text]));
    link.download = `summary.${ENDINGS[format]}`;
    link.click();
    URL.revokeObjectURL(link.href);
    say(`Downloaded ${link.download}`);
  }
}

const panes = [new Pane("first", byId("method")), new Pane("second", byId("rival"))];
let running = null;
let stale = false;

/** One round of requests at a time, so a dragged slider makes no queue. A slow round is dropped. */
async function refresh() {
  const empty = !inputs.some((input) => input.documents.length);
  byId("welcome").hidden = !empty;
  byId("results").hidden = empty;
  if (running) {
    stale = true;
    setTimeout(running.abort.bind(running), PATIENCE_MS);
    return;
  }
  if (empty) {
    for (const pane of panes) pane.find(".output").replaceChildren();
    return say(inputs.some((input) => input.note) ? "No file could be read" : "");
  }
  [running, stale] = [new AbortController(), false];
  panes[1].element.hidden = !byId("rival").value;
  byId("results").ariaBusy = true;
  say("Summarizing…", true);
  await Promise.all(panes.map((pane) => pane.show(running.signal)));
  running = null;
  if (stale) return refresh();
  byId("results").ariaBusy = false;
  say("");
}

async function listMethods() {
  const catalog = await (await ask("v1/methods")).json();
  for (const select of [byId("method"), byId("rival")]) {
    const groups = {};
    for (const { name, about } of catalog.methods) {
      const label = name.includes("+") ? `${name.split("+")[0]} with a similarity` : "Presets";
      groups[label] ??= Object.assign(document.createElement("optgroup"), { label });
      groups[label].append(Object.assign(new Option(name), { title: about }));
    }
    select.append(...Object.values(groups));
  }
  byId("method").value = catalog.default;
}

// Controls

byId("choose").onclick = () => byId("files").click();
byId("files").onchange = ({ target }) => {
  addFiles([...target.files].map((file) => [file.name, file]));
  target.value = "";
};
byId("clear").onclick = () => {
  setInputs([]);
  byId("choose").focus();
};
byId("paste").onclick = () => byId("pasting").showModal();
byId("pasted").form.onsubmit = ({ submitter, target }) => {
  if (submitter.value !== "add") return;
  addText(byId("pasted").value);
  target.reset();
};
byId("example").onclick = () =>
  ask("page/example")
    .then(async (response) => {
      setInputs((await response.json()).map(asInput));
      byId("length").focus();
    })
    .catch((error) => say(error.message));

document.onpaste = ({ target, clipboardData }) => {
  if (!target.closest("input, textarea")) addText(clipboardData.getData("text/plain"));
};
document.ondragover = (event) => {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  byId("drop").classList.add("over");
};
document.ondragleave = () => byId("drop").classList.remove("over");
document.ondrop = async (event) => {
  const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
  if (!items.length) return;
  event.preventDefault();
  byId("drop").classList.remove("over");
  const found = items.map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? filesUnder(entry) : [[file.name, file]];
  });
  addFiles((await Promise.all(found)).flat());
};

byId("choices").onsubmit = (event) => event.preventDefault();
byId("length").oninput = ({ target }) => {
  byId("words").value = target.value;
  refresh();
};
byId("words").oninput = ({ target }) => {
  byId("length").value = target.value;
  refresh();
};
let typing;
byId("query").oninput = () => {
  clearTimeout(typing);
  typing = setTimeout(refresh, 250);
};
for (const id of ["method", "rival", "trim", "language"]) byId(id).onchange = refresh;
byId("column").onchange = readAgain;
byId("unlock").onsubmit = (event) => {
  event.preventDefault();
  token = encodeURI(byId("token").value.trim());
  byId("unlock").hidden = true;
  readAgain();
};

byId("options").open = !matchMedia("(max-width: 46rem)").matches; // a phone needs the room
history.replaceState(null, "", location.pathname); // keep a token out of bookmarks and screenshots
listMethods().catch((error) => say(error.message));
