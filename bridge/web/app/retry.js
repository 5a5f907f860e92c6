// One module lost on a weak link would leave the page blank, so the page loads again. Players' reloads are spread out.
addEventListener("error", ({ target }) => {
  if (target instanceof HTMLScriptElement) setTimeout(() => location.reload(), 1000 + 2000 * Math.random());
}, true);
