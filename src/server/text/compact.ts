export { compact } from '../../contract/text/compact.ts';
