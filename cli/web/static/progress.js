// The Progress tab: the report on an export or on the timer's solves, the drills, and the history.

import { $, $$, html, once, onSubmit, svg } from "./dom.js";
import { download, encode } from "./files.js";
import { forNow } from "./memory.js";
import { ask, complain, reporting, send } from "./server.js";
import { remember } from "./settings.js";
import { keepSolve, sendSolves } from "./solves.js";

const panel = $("#analysis");
const keeping = $("#keeping");
let source = null; // the export that is shown, while this page has it
let latest = 0; // of the requests for a report

/** An element from `[tag, attributes, ...children]`. */
function build(node, make = html) {
  if (typeof node === "string") return node;
  const [tag, attributes, ...children] = node;
  const maker = tag === "svg" ? svg : make;
  return maker(tag, attributes, ...children.map((child) => build(child, maker)));
}

function table(header, rows) {
  const row = (tag, cells) => html("tr", {}, ...cells.map((cell) => html(tag, {}, cell)));
  const all = [row("th", header), ...rows.map((cells) => row("td", cells))];
  return html("div", { class: "wide" }, html("table", {}, ...all));
}

/** One of the history's own has a `key`, and can be deleted. */
function solveChip({ time, address, key }) {
  const remove = async () => {
    if (!confirm(`Delete the solve of ${time}?`)) return;
    await reporting(keeping, () => keepSolve({ key, remove: true }));
    open();
  };
  const button = html(
    "button",
    { class: "quiet", "aria-label": `Delete ${time}`, click: remove },
    "×",
  );
  return html("span", {}, html("a", { href: address }, time), ...(key ? [button] : []));
}

function showReport({ name, session, report, sessions = [], solves = [] }) {
  $("#report-title").textContent = name ?? (report ? "Your solves on this page" : "");
  $("#report").replaceChildren(...(report ? [build(report)] : []));
  $("#report-empty").hidden = Boolean(report);
  $("#report-close").hidden = !name;
  $("#latest").hidden = $("[data-to=latest]").hidden = !solves.length;
  $("#latest div").replaceChildren(...solves.map(solveChip));
  const list = $("#report-session");
  list.replaceChildren(
    list.options[0],
    ...sessions.map((one) => html("option", { value: one }, one)),
  );
  list.value = session ?? "";
  list.parentElement.hidden = sessions.length < 2;
}

/** An export's report is kept, so that Back and a reload need not read the file again. */
async function analyze(file, session = "") {
  const mine = (latest += 1);
  const fields = { cross: $("#report-cross").value, session, file: file && (await encode(file)) };
  const answer = { ...(await send("analysis", fields)), name: file?.name, session };
  if (mine !== latest) return;
  if (session) answer.sessions = [...$("#report-session").options].slice(1).map((one) => one.value);
  source = file;
  forNow.write("report", file ? answer : null);
  showReport(answer);
}

async function showStandings() {
  const { summary, tables, warning } = await ask("standings");
  $("#standings div").replaceChildren(
    html("p", { class: "muted" }, `${summary} ${warning}`),
    ...tables.flatMap(([name, header, rows]) => [html("h3", {}, name), table(header, rows)]),
  );
}

export async function open() {
  const kept = forNow.read("report");
  if (kept) showReport(kept);
  await reporting(keeping, () => sendSolves().finally(showStandings));
  if (!kept && !$("#progress").hidden) await reporting(panel, () => analyze(null));
}

function load(file) {
  return reporting(keeping, async () => {
    $("#loaded").textContent = "";
    $("#loaded").textContent = (await send("load", { file: await encode(file) })).message;
    $("#loaded").scrollIntoView({ block: "nearest" });
    open();
  });
}

/** A history is loaded, wherever it is given; anything else is an export. */
async function take(file) {
  if (!file) return;
  const start = await file
    .slice(0, 13)
    .text()
    .catch(() => "");
  await (start === "SQLite format" ? load(file) : reporting(panel, () => analyze(file)));
}

const pasted = (text) => new File([text], "Pasted solves");

$("#export").addEventListener("change", async ({ target }) => {
  await take(target.files[0]);
  target.value = "";
});
addEventListener("dragover", (event) => $("#progress").hidden || event.preventDefault());
addEventListener("drop", (event) => {
  if ($("#progress").hidden) return;
  event.preventDefault();
  take(event.dataTransfer.files[0]);
});
addEventListener("paste", (event) => {
  if ($("#progress").hidden) return;
  event.preventDefault();
  take(event.clipboardData.files[0] ?? pasted(event.clipboardData.getData("text")));
});
onSubmit($("#paste-form"), ({ text }) => take(pasted(text)));
$("#report-close").addEventListener("click", () => reporting(panel, () => analyze(null)));
remember($("#report-cross"));
for (const list of $$("select", panel)) {
  list.addEventListener("change", () => {
    if (forNow.read("report") && !source) complain(panel, "choose the file again to change this");
    else reporting(panel, () => analyze(source, $("#report-session").value));
  });
}
for (const button of $$("[data-download]", keeping)) {
  const kind = button.dataset.download;
  const save = () => reporting(keeping, async () => download(await send("download", { kind })));
  button.addEventListener("click", once(save));
}
$("#load").addEventListener("change", async ({ target }) => {
  if (target.files[0]) await load(target.files[0]);
  target.value = "";
});
for (const button of $$("[data-to]", panel)) {
  button.addEventListener("click", () => $(`#${button.dataset.to}`).scrollIntoView());
}
