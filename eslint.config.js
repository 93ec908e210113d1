import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { importDirection } from './scripts/eslint/importDirection.js';

const tests = ['**/*.test.{ts,tsx}', 'tests/**', '*.config.ts'];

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
