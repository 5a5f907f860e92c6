/** The seat's token: out of the address bar, and into this tab's history entry, which outlives a reload. */

import { recall, remember } from "./storage.mjs";

/** @returns {string | undefined} */
function take() {
  const found = location.hash.match(/[\w-]+/)?.[0] ?? history.state?.token ?? recall("token");
  history.replaceState({ token: found }, "", location.pathname + location.search);
  return found;
}

export let token = take();

// A link pasted into this tab changes only the fragment, so the browser loads nothing by itself.
addEventListener("popstate", () => take() !== token && location.reload());

/** Keep a token that proved good for a later visit. A tabletop that frames the page brings its own each time. */
export function keepToken() {
  if (parent === window) remember("token", token);
}

/** @param {string} fresh the token that this seat's link has from now on */
export function replaceToken(fresh) {
  token = fresh;
  history.replaceState({ token }, "");
  keepToken();
}

export function forgetToken() {
  if (recall("token") === token) remember("token", undefined);
}
