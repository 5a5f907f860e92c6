/** The GM's screen. A player's page never loads it. */

import { areasPane } from "../clock/areas.mjs";
import { campaignButton, campaignStrip } from "../campaign/campaign.mjs";
import { clockControls, heldJump } from "../clock/clock.mjs";
import { commandLine } from "../log/command-line.mjs";
import { encounterBanner } from "../clock/encounter.mjs";
import { guide, showGuide } from "./guide.mjs";
import { logView } from "../log/log.mjs";
import { notices } from "./notices.mjs";
import { partyPane } from "../party/party.mjs";
import { quickRolls } from "../rolls/quick-rolls.mjs";
import { rollPane } from "../rolls/roll-pane.mjs";
import { on } from "./session.mjs";
import { showInvitation } from "../party/invitation.mjs";
import { showScreen } from "./screen.mjs";
import { tablesPane } from "../tables/tables.mjs";

export function show() {
  showScreen({
    panes: {
      log: [commandLine(), logView(quickRolls(), guide())],
      roll: rollPane(),
      tables: tablesPane(),
      areas: areasPane(),
      party: partyPane(),
    },
    strip: [campaignStrip(), heldJump()],
    bar: clockControls(),
    corner: [campaignButton()],
    showGuide,
  });
  notices.prepend(encounterBanner);
  on("done", (done) => done.kind === "invitation" && showInvitation(done));
}
