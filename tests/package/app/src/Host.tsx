import { lazy, Suspense, useState } from 'react';

const Pages = lazy(() => import('./Pages.tsx'));
const Office = lazy(() => import('./Office.tsx'));

/** An application that knows nothing of Rattan until one of its buttons is pressed. */
export function Host() {
  const [shown, show] = useState(location.pathname.includes('/office/') ? 'office' : 'nothing');
  return (
    <>
      <header>
        <h1>The host</h1>
        <p>
          <a href="/">A link</a> <input aria-label="An input" />
          {/* Names that PrimeIcons and PrimeReact style, which a host may use too. */}
          <i className="pi pi-check" />
          <span className="p-component p-disabled p-hidden-accessible p-dialog" data-tone="info" />
        </p>
        {['nothing', 'pages', 'office'].map((name) => (
          <button key={name} onClick={() => show(name)}>
            Show {name}
          </button>
        ))}
      </header>
      <main>
        <Suspense>
          {shown === 'pages' && <Pages />}
          {shown === 'office' && <Office />}
        </Suspense>
      </main>
    </>
  );
}
