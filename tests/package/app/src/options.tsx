import type { CustomBlockProps, ShellOptions, WidgetProps } from 'rattan';
import 'rattan/style.css';
import { useState } from 'react';
import site from 'virtual:rattan';

function Stars({ id, value, onChange }: WidgetProps) {
  return (
    <button
      id={id}
      type="button"
      className="stars"
      onClick={() => onChange(Number(value ?? 0) + 1)}
    >
      {'★'.repeat(Number(value ?? 0)) || 'No stars'}
    </button>
  );
}

function Greeting({ values }: CustomBlockProps) {
  // A hook works only if Rattan draws this with the host's own React.
  const [word] = useState('Hello');
  return <p>{`${word}, ${String(values.name)}`}</p>;
}

export const options = {
  site,
  registry: { widgets: { stars: Stars }, blocks: { greeting: Greeting } },
  profile: { baseUrl: '/api' },
  getToken: () => Promise.resolve('from-the-host'),
} satisfies ShellOptions;
