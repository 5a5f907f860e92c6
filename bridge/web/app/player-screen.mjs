/** A player's screen. */

import { commandLine } from "../log/command-line.mjs";
import { logView } from "../log/log.mjs";
import { playerStatus } from "../clock/standing.mjs";
import { prompts } from "../party/requests.mjs";
import { rollPane } from "../rolls/roll-pane.mjs";
import { showScreen } from "./screen.mjs";

export function show() {
  showScreen({
    panes: { roll: rollPane(), log: [commandLine(), logView(false, false)] },
    strip: [prompts(), playerStatus()],
  });
}
