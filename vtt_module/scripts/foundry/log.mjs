/** The module's own window: the connection, the clock, and everything that this seat may see. */

import { markStruck, renderCard } from "../shared/card.mjs";
import { runLine } from "./chat-input.mjs";
import { client, on } from "./connection.mjs";
import { onProblem } from "./diagnosis.mjs";
import { pickDisadvantage } from "./disadvantages.mjs";
import { hasGameAid } from "./game-aid.mjs";
import { loadEarlier, onEntry } from "./history.mjs";
import { LinkPanel } from "./link-panel.mjs";
import { logWindow } from "./log-window.mjs";
import { press } from "./say.mjs";
import { openScreen } from "./screen.mjs";
import { button, el, form, notify, row, t } from "./widgets.mjs";

/** @import { State } from "../shared/frames.d.ts" */

const cards = el("div", { className: "rollbridge-cards", role: "log" });
const scroller = el("div", { className: "rollbridge-scroller" });

export function keepLog() {
  const status = el("p", { className: "rollbridge-status", role: "status" }, t("log.connecting"));
  const present = el("div", { className: "rollbridge-present" });
  const earlier = button(t("log.earlier"), async () => (earlier.hidden = !await loadEarlier().catch(() => true)));
  scroller.append(el("div", {}, earlier, cards));
  logWindow().body.append(status, present, scroller, lineForm(), row(...tools()));

  onProblem((problem) => {
    status.textContent = problem || t("log.online", { name: client.welcome?.name });
    status.classList.toggle("rollbridge-problem", Boolean(problem));
    status.classList.toggle("rollbridge-online", !problem);
  });
  on("state", (state) => present.replaceChildren(...describe(state)));
  on("reset", () => {
    cards.replaceChildren();
    earlier.hidden = false;
  });
  onEntry((entry, arrival) => {
    markStruck(cards, entry.strikes);
    cards[arrival === "earlier" ? "prepend" : "append"](renderCard(entry, { onAction: press }));
  });
}

/** @param {State} state */
function describe({ clock, timers, conditions, gm }) {
  const items = [...timers, ...conditions].map(({ text, actions = [] }) => {
    return row(el("span", {}, text), ...actions.map((action) => button(action.label, () => press(action))));
  });
  const outlook = el("p", {}, gm?.area ? gm.outlook : "");
  return [el("strong", {}, [clock, gm?.area].filter(Boolean).join(" · ")), outlook, ...items];
}

function lineForm() {
  const input = el("input", { type: "text", required: true, placeholder: t("log.example"), ariaLabel: t("log.line") });
  return form(input, t("roll"), async () => {
    const line = input.value;
    input.value = "";
    if (!await runLine(line)) input.value ||= line;
  });
}

function tools() {
  const control = () => pickDisadvantage() || notify("info", t("control.none"));
  return [
    ...hasGameAid() ? [button(t("control.title"), control)] : [],
    ...game.user.isGM ? [button(t("screen.open"), openScreen), button(t("link.change"), () => new LinkPanel().open())] : [],
  ];
}
