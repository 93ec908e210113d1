/**
 * Runs in the previewed page: reloads it after a compilation, and shows the checker's errors.
 * It asks each second, as open streams would use up the browser's six connections in six tabs.
 */
export const LIVE_SCRIPT = `
const own = new URL(import.meta.url);
const panel = document.createElement('details');
const [heading, lines] = ['summary', 'pre'].map((name) => panel.appendChild(document.createElement(name)));
panel.id = 'rattan-problems';
panel.open = true;
panel.style.cssText =
  'position:fixed;inset:auto 0 0;z-index:2147483647;max-height:45vh;overflow:auto;padding:12px 16px;' +
  'background:#450a0a;color:#fee2e2;font:14px/1.5 system-ui,sans-serif';
lines.style.cssText = 'margin:8px 0 0;white-space:pre-wrap';
lines.setAttribute('role', 'alert');

async function follow() {
  const { version, problems } = await (await fetch(new URL('state', own))).json();
  if (version !== own.search.slice(1)) {
    location.reload();
    // She may choose to stay with her unsaved changes, and is then not asked again.
    own.search = version;
  }
  if (lines.textContent === problems.join('\\n')) return;
  heading.textContent = problems.length + (problems.length === 1 ? ' error' : ' errors') + ' in this project';
  lines.textContent = problems.join('\\n');
  if (problems.length > 0) document.body.append(panel);
  else panel.remove();
}

function next(wait) {
  setTimeout(() => follow().then(() => next(1000), () => next(3000)), wait);
}
next(0);
`;
