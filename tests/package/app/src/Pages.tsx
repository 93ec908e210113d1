import { RattanPage, RattanProvider } from 'rattan';
import { useState } from 'react';
import { options } from './options.tsx';

/** Two providers side by side. The host keeps the first one's route. */
export default function Pages() {
  const [route, setRoute] = useState('/pets');
  return (
    <>
      <section aria-label="First">
        <output>{route}</output>
        <RattanProvider {...options} language="en-GB">
          <RattanPage route={route} onGo={setRoute} onQueryChange={setRoute} />
        </RattanProvider>
      </section>
      <section aria-label="Second">
        <RattanProvider {...options} language="ja" theme="dark" accent="#7c3aed">
          <RattanPage route="/pets/2" />
        </RattanProvider>
      </section>
    </>
  );
}
