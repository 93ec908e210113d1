export interface Device {
  /** `app` means that there is no browser around the code. */
  platform: 'pc' | 'mobile' | 'tablet' | 'app';
  wechat: boolean;
}

/** What kind of device this is. Layout does not depend on it: that follows the window's width. */
export function detectDevice(browser?: Pick<Navigator, 'userAgent' | 'maxTouchPoints'>): Device {
  if (!browser?.userAgent) return { platform: 'app', wechat: false };
  const { userAgent, maxTouchPoints } = browser;
  const wechat = /MicroMessenger/i.test(userAgent);

  // An iPad calls itself a Mac, and an Android tablet is an Android that does not say "Mobile".
  const isIpad = /iPad/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
  if (isIpad || /Android(?!.*Mobile)/.test(userAgent)) return { platform: 'tablet', wechat };
  return { platform: /Mobi|iPhone/.test(userAgent) ? 'mobile' : 'pc', wechat };
}
