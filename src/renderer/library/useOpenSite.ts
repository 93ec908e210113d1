import { useEffect, useState } from 'react';
import type { Site } from '../../contract/page/site.ts';
import { matchLanguage } from '../../contract/text/matchLanguage.ts';
import { refreshReads } from '../data/readQuery.ts';
import { ownerOf } from '../shell/access/followSession.ts';
import { openSite, type OpenSite } from '../shell/site/openSite.ts';
import type { Embedding } from './Embedding.ts';
import { readOptions } from './readOptions.tsx';
import type { SiteOptions } from './SiteOptions.ts';
import { useLatest } from './useLatest.ts';

interface Options extends SiteOptions {
  language?: string | undefined;
}

interface Outcome {
  identity: string;
  /** Undefined if it failed. */
  opened?: OpenSite;
}

/** Opens a site for as long as the component lives, and keeps it in the wanted language. */
export function useOpenSite(options: Options): Pick<Embedding, 'opened' | 'retry'> {
  const { site, profile, getToken, language } = options;
  const latest = useLatest(options);
  const [attempt, setAttempt] = useState(0);
  const [outcome, setOutcome] = useState<Outcome>();
  // Objects and functions written in place are new at each render, which must restart nothing.
  const identity = JSON.stringify([site, profile, getToken !== undefined, attempt]);

  useEffect(() => {
    let isWanted = true;
    start(latest).then(
      (opened) => isWanted && setOutcome({ identity, opened }),
      (error: unknown) => {
        if (!isWanted) return;
        console.error(error);
        setOutcome({ identity });
      },
    );
    return () => {
      isWanted = false;
    };
  }, [identity, latest]);

  const current = outcome?.identity === identity ? outcome : undefined;
  const opened = current?.opened;
  useEffect(() => opened && follow(opened), [opened]);
  useEffect(() => {
    if (!opened) return;
    const { site: fetched, toasts, translator } = opened.runtime;
    opened.files
      .speak(offered(fetched, language))
      .catch(() => toasts.show('danger', translator.t('call.unanswered')));
  }, [opened, language]);

  return { opened, retry: current && !opened ? () => setAttempt(attempt + 1) : undefined };
}

async function start(latest: () => Options): Promise<OpenSite> {
  const opened = await openSite(
    readOptions({
      ...latest(),
      getToken: latest().getToken && (() => latest().getToken?.()),
      onSignedOut: (reason) => latest().onSignedOut?.(reason),
    }),
  );
  const { site } = opened.runtime;
  const { speak } = opened.files;
  await speak(offered(site, latest().language)).catch(() => speak(site.defaultLanguage));
  return opened;
}

function offered({ languages, defaultLanguage }: Site, tag: string | undefined): string {
  return (tag === undefined ? undefined : matchLanguage(tag, languages)) ?? defaultLanguage;
}

/** What was loaded for one person is never shown to the next. Gives a function that stops. */
function follow({ runtime }: OpenSite): () => void {
  const { session, queries } = runtime;
  let owner = ownerOf(session.get());
  const stops = [
    session.subscribe(() => {
      const previous = owner;
      owner = ownerOf(session.get());
      if (owner === previous) void refreshReads(runtime);
      else queries.clear();
    }),
    session.share(),
  ];
  return () => stops.forEach((stop) => stop());
}
