import { useEffect, useEffectEvent, useState } from 'react';

/** Wrapped, so that the same file chosen twice is two uploads. */
export interface Upload {
  file: File;
}

export interface UploadQueue {
  /** The first is being sent, and the others wait. */
  uploads: Upload[];
  /** Of the first, from 0 to 1. */
  progress: number;
  add: (files: File[]) => void;
  cancel: (upload: Upload) => void;
}

interface Handlers<Result> {
  send: (file: File, signal: AbortSignal, onProgress: (part: number) => void) => Promise<Result>;
  onDone: (file: File, result: Result) => void;
  onFailed: (file: File, error: unknown) => void;
}

/** Sends files one at a time, so that they arrive in the order chosen. */
export function useUploadQueue<Result>(handlers: Handlers<Result>): UploadQueue {
  const [uploads, setUploads] = useState<Upload[]>([]);
  const [progress, setProgress] = useState(0);
  const send = useEffectEvent(handlers.send);
  const onDone = useEffectEvent(handlers.onDone);
  const onFailed = useEffectEvent(handlers.onFailed);

  const first = uploads[0];
  useEffect(() => {
    if (!first) return undefined;
    const stop = new AbortController();
    function end(report: () => void): void {
      if (stop.signal.aborted) return;
      report();
      setUploads((all) => all.slice(1));
    }
    send(first.file, stop.signal, setProgress).then(
      (result) => end(() => onDone(first.file, result)),
      (error: unknown) => end(() => onFailed(first.file, error)),
    );
    return () => {
      stop.abort();
      setProgress(0);
    };
  }, [first]);

  return {
    uploads,
    progress,
    add: (files) => setUploads((all) => [...all, ...files.map((file) => ({ file }))]),
    cancel: (upload) => setUploads((all) => all.filter((other) => other !== upload)),
  };
}
