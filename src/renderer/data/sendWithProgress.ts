/** `fetch`, by way of XMLHttpRequest, which alone tells how much of an upload has gone. */
export async function sendWithProgress(
  request: Request,
  onProgress: (fraction: number) => void,
): Promise<Response> {
  const body = await request.arrayBuffer();
  request.signal.throwIfAborted();

  return new Promise((resolve, reject) => {
    const xhr = new XMLHttpRequest();
    xhr.open(request.method, request.url);
    xhr.responseType = 'arraybuffer';
    request.headers.forEach((value, name) => xhr.setRequestHeader(name, value));
    request.signal.addEventListener('abort', () => xhr.abort());

    xhr.upload.onprogress = ({ loaded, total }) => onProgress(total > 0 ? loaded / total : 0);
    xhr.onerror = xhr.onabort = () => reject(new TypeError('The upload did not finish.'));
    xhr.onload = () => {
      const { status, statusText } = xhr;
      const headers = { 'Content-Type': xhr.getResponseHeader('Content-Type') ?? '' };
      const content = status === 204 ? null : (xhr.response as ArrayBuffer);
      resolve(new Response(content, { status, statusText, headers }));
    };
    xhr.send(body);
  });
}
