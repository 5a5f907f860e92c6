/** The GM's pane of players, requests, and what stands at present. */

import { standingSections } from "../clock/standing.mjs";
import { playersSection } from "./players.mjs";
import { requestsSection } from "./requests.mjs";

export function partyPane() {
  return [playersSection(), requestsSection(), ...standingSections()];
}
