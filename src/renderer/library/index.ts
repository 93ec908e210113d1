// What `import … from 'rattan'` gives. Every name here is a promise, so there are few.
import '../styles/tokens.css';
import '../styles/base.css';
import '../theme/fonts.css';
import './guest.css';

export type { CustomBlockProps, Registry } from '../runtime/Registry.ts';
export type { WidgetProps } from '../widgets/WidgetProps.ts';
export { mountShell, type ShellOptions } from './mountShell.ts';
export { RattanPage, type RattanPageProps } from './RattanPage.tsx';
export { RattanProvider, type RattanProviderProps } from './RattanProvider.tsx';
