/** The module's own window: the connection, the clock, and everything that this seat may see. */

import { timeLeft } from "../shared/time.mjs";
import { amend, drawCard } from "./chat-cards.mjs";
import { runLine } from "./chat-input.mjs";
import { client } from "./connection.mjs";
import { onProblem } from "./diagnosis.mjs";
import { pickDisadvantage } from "./disadvantages.mjs";
import { loadEarlier, onEntry } from "./history.mjs";
import { LinkPanel } from "./link-panel.mjs";
import { logWindow } from "./log-window.mjs";
import { act } from "./say.mjs";
import { openScreen } from "./screen.mjs";
import { actionButton, button, el, form, row, t } from "./widgets.mjs";

/** @import { State } from "../shared/frames.d.ts" */

const cards = el("div", { className: "rollbridge-cards", role: "log" });
const scroller = el("div", { className: "rollbridge-scroller" });

export function keepLog() {
  const status = el("p", { className: "rollbridge-status", role: "status" }, t("log.connecting"));
  const waiting = el("p", { className: "rollbridge-waiting" });
  const present = el("div", { className: "rollbridge-present" });
  const earlier = button(t("log.earlier"), async () => (earlier.hidden = !await loadEarlier().catch(() => true)));
  scroller.append(el("div", {}, earlier, cards));
  logWindow().body.append(status, waiting, present, scroller, lineForm(), row(...tools()));

  onProblem((problem) => {
    status.textContent = problem || t("log.online", { name: client.welcome?.name });
    status.classList.toggle("rollbridge-problem", Boolean(problem));
    status.classList.toggle("rollbridge-online", !problem);
  });
  client.on("state", (state) => present.replaceChildren(...describe(state)));
  client.on("waiting", (lines) => (waiting.textContent = lines.length ? t("log.waiting", { lines: lines.join("; ") }) : ""));
  client.on("reset", () => {
    cards.replaceChildren();
    earlier.hidden = false;
  });
  onEntry((entry, arrival) => {
    amend(cards, entry);
    cards[arrival === "earlier" ? "prepend" : "append"](drawCard(entry));
  });
}

/** @param {State} state */
function describe({ now, clock, timers, conditions, gm }) {
  const counted = timers.map((timer) => ({ ...timer, text: `${timer.text}: ${timeLeft(timer.ends - now, game.i18n.lang)}` }));
  const items = [...counted, ...conditions].map(({ text, actions }) => (
    row(el("span", {}, text), ...actions.map((action) => actionButton(action, act)))));
  const outlook = el("p", {}, gm?.area ? gm.outlook : "");
  return [el("strong", {}, [clock, gm?.area].filter(Boolean).join(" · ")), outlook, ...items];
}

function lineForm() {
  const input = el("input", { type: "text", required: true, placeholder: t("log.example"), ariaLabel: t("log.line") });
  return form(input, { label: t("roll") }, async () => {
    const line = input.value;
    input.value = "";
    const accepted = await runLine(line);
    if (!accepted) input.value ||= line;
    return accepted;
  });
}

function tools() {
  return [
    button(t("control.title"), pickDisadvantage),
    ...game.user.isGM ? [button(t("screen.open"), openScreen), button(t("link.change"), () => new LinkPanel().open())] : [],
  ];
}
