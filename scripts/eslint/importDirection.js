import { isBuiltin } from 'node:module';
import path from 'node:path';

const root = path.resolve(import.meta.dirname, '../..');

/** What each layer may import besides itself. `node` and `react` stand for those platforms. */
const allowed = {
  contract: [],
  plan: ['contract'],
  renderer: ['contract', 'react'],
  app: ['renderer', 'contract', 'react'],
  generators: ['contract', 'node'],
  server: ['generators', 'plan', 'contract', 'node'],
  cli: ['server', 'generators', 'plan', 'contract', 'node'],
};

function layerOf(file) {
  const [first, second] = path.relative(root, file).split(path.sep);
  return first === 'src' ? second : first;
}

function targetOf(specifier, importer) {
  if (specifier.startsWith('.')) return layerOf(path.resolve(path.dirname(importer), specifier));
  if (isBuiltin(specifier)) return 'node';
  return /^(react|primereact|@rjsf\/)/.test(specifier) ? 'react' : undefined;
}

/** Holds imports to the one-way order of the layers, as drawn in docs/architecture.md. */
export const importDirection = {
  meta: { type: 'problem', messages: { forbidden: '{{from}} may not import {{to}}.' } },
  create(context) {
    const from = layerOf(context.filename);
    if (!Object.hasOwn(allowed, from)) return {};

    const check = ({ source }) => {
      if (typeof source?.value !== 'string') return;
      const to = targetOf(source.value, context.filename);
      if (to === undefined || to === from || allowed[from].includes(to)) return;
      context.report({ node: source, messageId: 'forbidden', data: { from, to } });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};
