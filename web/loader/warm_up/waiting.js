// What there is to do while Python loads: the warm-up for a newcomer, and the offer of it for
// somebody who has followed a link or skipped it. Both arguments are promises.
function openWaiting(tables, records) {
  const WARM_UP = "#/ricochet/start", HOME = "#/home", TODAYS_MINI = "#/ricochet/daily/mini";
  const POLL_MS = 50;
  const BUSY_MS = 2000; // Python waits no longer than this for a swipe or a slide to end.
  const IDLE_MS = 4000, AFTER_WIN_MS = 1500; // A link that is ready opens after such a pause in play.

  const element = (id) => document.getElementById(id);
  const isBare = () => /^#?\/?$/.test(location.hash);
  const isAtWarmUp = () => location.hash.toLowerCase().replace(/\/$/, "") === WARM_UP;
  const hasLink = () => !isBare() && !isAtWarmUp() && location.hash !== HOME;
  const goTo = (address) => history.replaceState(null, "", address);
  const pause = () => new Promise((resolve) => setTimeout(resolve, POLL_MS));
  let game, screen, isLinkReady = false, isEnded = false, lastActive = 0;

  function onAction(name) {
    const isOver = ["skip", "next"].includes(name) && game.isOver();
    lastActive = performance.now();
    if (isOver || (isLinkReady && name === "next")) screen.close();
    if (!isOver) return;
    element("offer").hidden = name !== "skip";
    element("warmed-up").hidden = name === "skip";
    if (!hasLink()) goTo(name === "skip" ? HOME : TODAYS_MINI);
  }

  function followAddress() {
    if (isEnded) return;
    element("offer").hidden = !hasLink();
    element("warmed-up").hidden = true;
    if (isAtWarmUp() || (isBare() && game.isNewcomer())) screen.open();
    else screen.close();
  }

  const opened = Promise.all([tables, records]).then(([tables, saves]) => {
    game = openWarmUpGame(tables, saves);
    screen = openWarmUpScreen(tables, game, onAction);
    saves.onChange = (names) => names.length && screen.isOpen() && screen.show();
    element("offer").onclick = () => {
      screen.open();
      element("board").focus({ preventScroll: true });
    };
    element("open-link").onclick = screen.close;
    addEventListener("hashchange", followAddress);
    followAddress();
  });

  // A link is never opened under a moving finger, whose next swipe would count there.
  async function leaveForLink() {
    isLinkReady = true;
    lastActive = performance.now();
    element("open-link").hidden = false;
    if (!game.now().isWon) screen.show({ text: element("open-link").textContent });
    const isIdle = () => performance.now() - lastActive > (game.now().isWon ? AFTER_WIN_MS : IDLE_MS);
    while (screen.isOpen() && !isIdle()) await pause();
    element("open-link").hidden = true;
    screen.close();
  }

  return {
    hasLink,
    opened,
    // Python awaits this before it takes over.
    async goodMoment() {
      await opened;
      if (screen.isOpen() && hasLink()) await leaveForLink();
      const deadline = performance.now() + BUSY_MS;
      while (screen.isOpen() && screen.isBusy() && performance.now() < deadline) await pause();
    },
    // Python calls this in the same task that adds its own listeners, so no key is lost or doubled.
    handOver() {
      isEnded = true;
      if (screen.isOpen() && !hasLink()) goTo(WARM_UP);
      screen.close();
    },
    abandon() {
      isEnded = true;
      screen?.close();
    },
  };
}
