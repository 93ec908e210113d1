import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { importDirection } from './scripts/eslint/importDirection.js';

const tests = ['**/*.test.{ts,tsx}', 'tests/**', '*.config.ts'];

/** The ways in which a browser makes elements out of a string. */
const HTML_SINKS =
  /^(dangerouslySetInnerHTML|(inner|outer|insertAdjacent)HTML|(set|parse)HTML\w*|srcdoc|DOMParser|createContextualFragment)$/i;

export default defineConfig(
  { ignores: ['dist', '.data', '.scratch', '**/generated'] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    plugins: { rattan: { rules: { 'import-direction': importDirection } } },
    rules: {
      'rattan/import-direction': 'error',
      eqeqeq: 'error',
      'no-eval': 'error',
      'no-new-func': 'error',
    },
  },
  { files: ['**/*.js'], languageOptions: { globals: globals.node } },
  {
    files: ['bench/peers/**/*.{js,jsx}'],
    languageOptions: { globals: globals.browser, parserOptions: { ecmaFeatures: { jsx: true } } },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: tests,
    extends: [typescript.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  { files: ['src/{app,renderer}/**'], extends: [reactHooks.configs.flat.recommended] },
  {
    files: ['src/**'],
    ignores: tests,
    rules: {
      'no-restricted-syntax': [
        'error',
        ...[
          `:matches(Identifier, JSXIdentifier)[name=${HTML_SINKS}]`,
          `Literal[value=${HTML_SINKS}]`,
          'MemberExpression[object.name=document][property.name=/^write/]',
        ].map((selector) => ({
          selector,
          message: 'Draw text as text. Nothing may be read as HTML.',
        })),
      ],
    },
  },
  {
    files: tests,
    rules: {
      'rattan/import-direction': 'off',
      '@typescript-eslint/no-non-null-assertion': 'off',
      'no-restricted-properties': [
        'error',
        { object: 'vi', property: 'mock', message: 'Test files share modules. Use vi.spyOn.' },
      ],
    },
  },
);
