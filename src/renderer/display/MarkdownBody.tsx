import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import ReactMarkdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { ownRoute } from '../../contract/page/ownRoute.ts';
import { Icon } from '../ui/Icon.tsx';
import './markdown.css';
import { OuterLink } from './OuterLink.tsx';
import { Picture } from './Picture.tsx';
import { RouteLink } from './RouteLink.tsx';

function Link({ href = '', children }: ComponentProps<'a'>): ReactNode {
  const Kind = ownRoute(href) ? RouteLink : OuterLink;
  return <Kind to={href}>{children}</Kind>;
}

function Image({ src, alt = '' }: ComponentProps<'img'>): ReactNode {
  return src ? <Picture url={src} alt={alt} /> : alt;
}

/** A task list's box can only be read, so it is a picture rather than an input. */
function TaskMark({ checked }: ComponentProps<'input'>): ReactNode {
  const { t } = useTranslation();
  return (
    <span role="img" aria-label={checked ? t('ui.yes') : t('ui.no')}>
      <Icon name={checked ? 'check-square' : 'stop'} />
    </span>
  );
}

// The page's title is its only first-level heading.
const components: Components = {
  h1: 'h2',
  h2: 'h3',
  h3: 'h4',
  h4: 'h5',
  h5: 'h6',
  a: Link,
  img: Image,
  input: TaskMark,
};

/** Addresses reach the page only through `Link` and `Image`, which do their own vetting. */
const asWritten = (url: string): string => url;

export function MarkdownBody({ source }: { source: string }): ReactNode {
  return (
    <div className="rt-markdown">
      <ReactMarkdown
        // A single tilde is how Chinese and Japanese write a range.
        remarkPlugins={[[remarkGfm, { singleTilde: false }]]}
        components={components}
        urlTransform={asWritten}
      >
        {source}
      </ReactMarkdown>
    </div>
  );
}
