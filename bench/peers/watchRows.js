// Runs in the page before its own scripts. Gives the moment after the frame that painted the last
// row, and the compressed size of whatever had been asked for by then.
globalThis.watchRows = (lastName) =>
  new Promise((resolve, reject) => {
    function report(milliseconds) {
      const files = performance.getEntriesByType('resource');
      const asked = files.filter(({ startTime }) => startTime < milliseconds);
      const size = (some) => some.reduce((sum, file) => sum + file.encodedBodySize, 0) / 1000;
      const scripts = asked.filter(({ name }) => new URL(name).pathname.endsWith('.js'));
      return { milliseconds, script: size(scripts), all: size(asked), requests: asked.length };
    }
    setTimeout(() => reject(new Error('No rows after a minute.')), 60_000);
    new MutationObserver((_, observer) => {
      const rows = [...document.querySelectorAll('tbody tr:last-child')];
      if (!rows.some((row) => row.textContent.includes(lastName))) return;
      observer.disconnect();
      // A message that a frame's callback posts is the first task after that frame is painted.
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => {
          const milliseconds = performance.now();
          // A file is listed only once it has arrived.
          setTimeout(() => resolve(report(milliseconds)), 400);
        };
        port2.postMessage(null);
      });
    }).observe(document, { subtree: true, childList: true, characterData: true });
  });
