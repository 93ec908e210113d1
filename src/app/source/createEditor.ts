import { autocompletion, type CompletionSource } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { yaml } from '@codemirror/lang-yaml';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { lintGutter, setDiagnostics } from '@codemirror/lint';
import { Annotation, Compartment, EditorState, type Extension } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { components } from '../../contract/generated/api.ts';
import { findPlace, type Place } from './findPlace.ts';
import type { Suggestion } from './suggestAt.ts';

export type Problem = components['schemas']['PageProblem'];

/** What the editor asks of its owner. */
export interface Owner {
  onChange: (text: string) => void;
  onBlur: () => void;
  suggest: (place: Place) => Suggestion[];
}

export interface Settings {
  attributes: Record<string, string>;
  isReadOnly: boolean;
  /** CodeMirror's own words, each with its translation. */
  phrases: Record<string, string>;
}

export interface Editor {
  setText: (text: string) => void;
  configure: (settings: Settings) => void;
  showProblems: (problems: Problem[]) => void;
  goToLine: (line: number) => void;
  destroy: () => void;
}

const COLOURS = HighlightStyle.define([
  { tag: tags.propertyName, color: 'var(--rt-accent-text)' },
  { tag: tags.string, color: 'var(--rt-warning)' },
  { tag: [tags.comment, tags.punctuation], color: 'var(--rt-text-muted)' },
]);

/** Marks a change that the person did not make. */
const fromOutside = Annotation.define<boolean>();

/** CodeMirror, set up for pages. Tab is left to the browser, so the keyboard is never trapped. */
export function createEditor(parent: Element, doc: string, owner: () => Owner): Editor {
  const settings = new Compartment();
  const extensions: Extension = [
    [lineNumbers(), lintGutter()],
    [history(), keymap.of([...defaultKeymap, ...historyKeymap])],
    [yaml(), syntaxHighlighting(COLOURS)],
    autocompletion({ override: [completeWith(owner)], icons: false }),
    EditorView.domEventObservers({ blur: () => owner().onBlur() }),
    EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      const isHers = docChanged && !transactions.some((one) => one.annotation(fromOutside));
      if (isHers) owner().onChange(state.doc.toString());
    }),
    settings.of([]),
  ];
  const view = new EditorView({ parent, doc, extensions });
  const lineAt = (line: number): { from: number; to: number; text: string } =>
    view.state.doc.line(Math.min(line, view.state.doc.lines));

  return {
    setText(insert) {
      if (insert === view.state.doc.toString()) return;
      const changes = { from: 0, to: view.state.doc.length, insert };
      view.dispatch({ changes, annotations: fromOutside.of(true) });
    },
    configure({ attributes, isReadOnly, phrases }) {
      const effects = settings.reconfigure([
        EditorView.contentAttributes.of(attributes),
        EditorState.readOnly.of(isReadOnly),
        EditorState.phrases.of(phrases),
      ]);
      view.dispatch({ effects });
    },
    showProblems(problems) {
      const diagnostics = problems
        .filter(({ line }) => line > 0)
        .map(({ line, message }) => {
          const { to, text } = lineAt(line);
          return { from: to - text.trimStart().length, to, message, severity: 'error' as const };
        });
      view.dispatch(setDiagnostics(view.state, diagnostics));
    },
    goToLine(line) {
      view.dispatch({ selection: { anchor: lineAt(line).to }, scrollIntoView: true });
      view.focus();
    },
    destroy: () => view.destroy(),
  };
}

function completeWith(owner: () => Owner): CompletionSource {
  return ({ state, pos, explicit }) => {
    const place = findPlace(state.doc.toString(), pos);
    if (!place || (place.from === pos && !explicit)) return null;
    const colon = place.typing === 'key' && !place.hasColon ? ': ' : '';
    const options = owner()
      .suggest(place)
      .map((suggestion) => ({ ...suggestion, apply: suggestion.label + colon }));
    return { from: place.from, options, validFor: /^[\w./$-]+$/ };
  };
}
