import { onDemand } from '../renderer/page/onDemand.ts';
import type { Registry } from '../renderer/runtime/Registry.ts';

/** The widgets and blocks that rattan.yaml lists. Each is fetched when a page first draws it. */
export const registry = {
  widgets: {
    imageCode: onDemand(async () => (await import('./signIn/ImageCode.tsx')).ImageCode),
    qrSignIn: onDemand(async () => (await import('./signIn/QrSignIn.tsx')).QrSignIn),
    packagePicker: onDemand(
      async () => (await import('./packages/PackagePicker.tsx')).PackagePicker,
    ),
    pageSource: onDemand(async () => (await import('./source/SourceWidget.tsx')).SourceWidget),
  },
  blocks: {
    difference: onDemand(async () => (await import('./difference/Difference.tsx')).Difference),
    pagePreview: onDemand(async () => (await import('./preview/PagePreview.tsx')).PagePreview),
  },
} satisfies Registry;
